import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { crc32 } from 'node:zlib';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { packHandIn } from '../../src/classroom/hand-in/hand-in.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { decode } from '../../src/classroom/transfer/decode.ts';
import {
  FRAME_TIME,
  FrameAssembler,
  framesOf,
  RepeatFilter,
} from '../../src/classroom/transfer/frames.ts';
import { packetFile, packetsInFile } from '../../src/classroom/transfer/packet-file.ts';
import {
  findPackets,
  joinPacket,
  kindOf,
  MAX_UNPACKED_BYTES,
  pack,
  PacketError,
  unpack,
} from '../../src/classroom/transfer/packet.ts';
import { inLanguage } from '../../src/core/text.ts';
import { finishedHandIn, photoOf } from './hand-ins.js';

const SEEDED = { seed: 23, numRuns: 40 };
const DATA = { name: '山田 <b>あき</b> 🌊', rows: [1.5, -2e-7] };
const PACKET = pack('hand-in', DATA);

/** Letters that hardly compress. */
function noise(length, seed = 1) {
  const next = () => (seed = (seed * 48271) % 2147483647);
  return Array.from({ length }, () => String.fromCharCode(35 + (next() % 56))).join('');
}

function refusalOf(message, kind = 'hand-in') {
  try {
    unpack(kind, message);
  } catch (error) {
    if (!(error instanceof PacketError)) throw error;
    return error.refusal;
  }
}

/** A packet of any bytes, with the right checksum. */
function packetOf(bytes) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  return joinPacket('MINAMO-HANDIN-1-', Buffer.concat([checksum, bytes]));
}

describe('a packet', () => {
  test('gives back any JSON, and has only letters, digits and single hyphens', () => {
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'binary' }), (data) => {
        const packet = pack('activity', data);
        expect(packet).toMatch(/^MINAMO-ACTIVITY-1-[A-Za-z\d]+-END$/);
        expect(JSON.stringify(unpack('activity', packet))).toBe(JSON.stringify(data));
      }),
      SEEDED,
    );
  });

  test('survives mail that wraps and quotes it at any width', () => {
    const marks = fc.constantFrom('\n', '\r\n> ', '\n> > ', '\n| ', '\u200b', '\u00ad', '\n＞　');
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 80 }), marks, (width, mark) => {
        const wrapped = PACKET.match(new RegExp(`.{1,${width}}`, 'g')).join(mark);
        const mail = `\ufeffDear Ms Ito, here is my MINAMO work: “${wrapped}”.\n-- \nAki -END`;
        expect(unpack('hand-in', mail)).toEqual(DATA);
      }),
      SEEDED,
    );
  });

  test('is found in a link, and among others of which one is cut short', () => {
    const activity = pack('activity', 1);
    const link = new URL(`https://school.test/#/lesson?${new URLSearchParams({ activity })}`).href;
    expect([kindOf(link), unpack('activity', link)]).toEqual(['activity', 1]);
    const paste = `${link} ${PACKET.slice(0, 40)}\nBen: ${PACKET}${pack('hand-in', 2)}`;
    const refusals = findPackets(paste).map((packet) => refusalOf(packet));
    expect(refusals).toEqual(['wrongKind', 'cutShort', undefined, undefined]);
  });

  test('is refused if any one character of its body is changed or lost, or if it is cut anywhere', () => {
    // The last character of base 64 has bits that hold nothing.
    for (let at = 'MINAMO-HANDIN-1-'.length; at < PACKET.length - 6; at++) {
      const [before, after] = [PACKET.slice(0, at), PACKET.slice(at + 1)];
      expect(refusalOf(before)).toBe('cutShort');
      for (const put of ['', '!', PACKET[at] === 'x' ? 'y' : 'x'])
        expect(refusalOf(before + put + after)).toBe('damaged');
    }
  });

  test.each([
    ['foreign', ''],
    ['foreign', 'https://school.test/#/dish'],
    ['wrongKind', pack('activity', DATA)],
    ['newer', PACKET.replace('-1-', '-2-')],
    ['newer', PACKET.replace('HANDIN', 'MARKS')],
    ['damaged', 'MINAMO-HANDIN-1--END'],
    ['damaged', packetOf(strToU8('not deflated'))],
    ['damaged', packetOf(deflateSync(strToU8('not JSON')))],
    ['tooLarge', `MINAMO-HANDIN-1-${'A'.repeat(90_000)}-END`],
  ])('is refused as %s (%#)', (refusal, message) => expect(refusalOf(message)).toBe(refusal));

  test('has a limit on its unpacked size, which is met before the rest is inflated', () => {
    const largest = 'a'.repeat(MAX_UNPACKED_BYTES - 2);
    expect(unpack('hand-in', pack('hand-in', largest))).toBe(largest);
    expect(() => pack('hand-in', `${largest}a`)).toThrow(/too large/);
    expect(() => pack('hand-in', noise(100_000))).toThrow(/too large/);
    // Inflating as far as its broken end would call it damaged.
    const broken = deflateSync(new Uint8Array(2 * MAX_UNPACKED_BYTES)).subarray(0, -20);
    expect(refusalOf(packetOf(broken))).toBe('tooLarge');
  });

  test('has a message of its own for each refusal, in each language', () => {
    const errors = ['foreign', 'wrongKind', 'newer', 'cutShort', 'damaged', 'tooLarge']
      .map((refusal) => new PacketError(refusal))
      .concat(new PacketError('wrongKind', 'activity'));
    const messages = ['en', 'ja'].flatMap((code) =>
      inLanguage(code, () => errors.map(({ message }) => message)),
    );
    expect(new Set(messages.filter(Boolean)).size).toBe(14);
  });

  test('is read from its file, also when that has been saved as UTF-16', async () => {
    const file = packetFile(PACKET, '../山田 あき: "Waves"');
    expect([file.name, file.type]).toEqual(['山田-あき-Waves.txt', 'text/plain']);
    const utf16 = () => Buffer.from(`\ufeff提出\r\n${PACKET}\r\n`, 'utf16le');
    for (const blob of [file, new Blob([utf16()]), new Blob([utf16().swap16()])])
      expect(await packetsInFile(blob)).toEqual([PACKET]);
    await expect(packetsInFile(new Blob(['a,b']))).rejects.toMatchObject({ refusal: 'foreign' });
    const video = new Blob([new Uint8Array(5e6)]);
    await expect(packetsInFile(video)).rejects.toMatchObject({ refusal: 'tooLarge' });
  });
});

describe('frames', () => {
  const textsFrom = (frames, assembler = new FrameAssembler()) =>
    frames.flatMap((frame) => assembler.add(Uint8Array.from(frame)).text ?? []);
  const long = pack('hand-in', noise(2000));

  test('are one still code for a small packet, and never finer than version 12', () => {
    expect(textsFrom(framesOf(PACKET))).toEqual([PACKET]);
    for (const length of [380, 400, 420, 440, 890, 60_000]) {
      const [frame] = framesOf(pack('activity', noise(length)));
      expect(encode(frame, { maskPattern: 0 }).version).toBeLessThanOrEqual(12);
    }
  });

  test('of two students are assembled in any order, with repeats, and with one of each missed', () => {
    const mixed = fc.tuple(fc.nat(3000), fc.nat(99)).chain(([length, missed]) => {
      const packets = [1, 2].map((seed) => pack('hand-in', noise(500 + length, seed)));
      const seen = packets.map(framesOf).flatMap((all) => all.toSpliced(missed % all.length, 1));
      const order = fc.shuffledSubarray([...seen, ...seen], { minLength: 2 * seen.length });
      return fc.tuple(fc.constant(packets), order);
    });
    fc.assert(
      fc.property(mixed, ([packets, frames]) => {
        expect(new Set(textsFrom(frames))).toEqual(new Set(packets));
      }),
      SEEDED,
    );
  });

  test('report their progress, and a misread one costs only a round', () => {
    const frames = framesOf(long);
    const assembler = new FrameAssembler();
    const misread = frames[0].with(-1, frames[0].at(-1) ^ 1);
    const progress = { caught: 1, needed: frames.length - 1 };
    expect(assembler.add(Uint8Array.from(misread))).toMatchObject(progress);
    expect(textsFrom(frames.slice(1, -1), assembler)).toEqual([]);
    expect(textsFrom(frames.slice(1), assembler)).toEqual([long]);
  });

  test('that are not ours, are newer or are malformed come out as text that is refused', () => {
    const [frame] = framesOf(long);
    const newer = frame.with('MINAMO-HANDIN-'.length, '2'.charCodeAt(0));
    const texts = textsFrom([strToU8('https://school.test/波'), newer, frame.slice(0, 60)]);
    expect(texts[0]).toBe('https://school.test/波');
    expect(texts.map((each) => refusalOf(each))).toEqual(['foreign', 'newer', 'cutShort']);
    expect(textsFrom([strToU8(PACKET)])).toEqual([PACKET]);
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 12 }), (rest) => {
        const [text] = textsFrom([[...strToU8('MINAMO-HANDIN-1-'), ...rest]]);
        expect(refusalOf(text)).toBeDefined();
      }),
      SEEDED,
    );
  });

  test('of a code that is held in view are reported once, and again after it has been away', () => {
    const filter = new RepeatFilter();
    const times = [0, 100, 2000, 4000, 6000, 10_000];
    expect(times.filter((time) => filter.isNew('a', time))).toEqual([0, 10_000]);
    expect([filter.isNew('b', 10_100), filter.isNew('a', 10_200)]).toEqual([true, false]);
  });

  test('cannot flash more than three times a second, and keep their brightness', () => {
    expect(1000 / (2 * FRAME_TIME)).toBeLessThanOrEqual(3);
    const darkness = framesOf(long).map((frame, mask) => {
      const modules = encode(frame, { maskPattern: mask, border: 0 }).data.flat();
      return modules.filter(Boolean).length / modules.length;
    });
    expect(Math.max(...darkness) - Math.min(...darkness)).toBeLessThan(0.05);
  });

  test.each(LESSONS.map((lesson) => [lesson.number, lesson]))(
    'of lesson %i in Japanese are read in under three seconds, with three in ten missed',
    { tags: ['slow'] },
    (_, lesson) => {
      const frames = framesOf(packHandIn(finishedHandIn(lesson, 'ja')));
      let seed = 23;
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      const times = Array.from({ length: 100 }, (_, start) => {
        const assembler = new FrameAssembler();
        const read = (i) => assembler.add(Uint8Array.from(frames[i % frames.length])).text;
        let shown = 1;
        while (random() < 0.3 || !read(start + shown)) shown++;
        return shown * FRAME_TIME;
      });
      expect(times.sort((a, b) => a - b)[94]).toBeLessThan(3000);
    },
  );

  const read = async (frame, options) => {
    const grey = await photoOf(frame, options);
    const pixels = Uint32Array.from(grey, (value) => 0xff000000 | (value * 0x010101));
    return decode(pixels.buffer, 720);
  };

  test('are read from the pixels of their QR codes', async () => {
    const packet = pack('hand-in', noise(800));
    const codes = await Promise.all(framesOf(packet).map((frame) => read(frame, { mask: 0 })));
    expect(textsFrom(codes)).toContain(packet);
  });

  test.each([
    ['blurred', { blur: 2 }],
    ['tilted', { turn: 25, lean: 10 }],
    ['small', { fill: 0.33 }],
    ['small, blurred and tilted', { fill: 0.45, blur: 1, turn: -12, lean: 5 }],
  ])('are read in one round when %s', { tags: ['slow'] }, async (_, options) => {
    for (const mask of [0, 3, 6]) {
      const codes = await Promise.all(
        framesOf(long).map((each) => read(each, { ...options, mask })),
      );
      expect(textsFrom(codes.filter(Boolean))).toContain(long);
    }
  });
});
