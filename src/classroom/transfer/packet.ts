/**
 * A packet carries JSON from one device to another as text: `MINAMO-HANDIN-1-<body>-END`. The
 * words in front are its kind and version. The body is a CRC-32 followed by the deflated JSON that
 * it checks, written in letters and digits only, which no chat, mail or link alters.
 */
import { deflateSync, gzipSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { TranslatedError } from '../../core/text.ts';
import { text } from './strings.ts';

const LABELS = { 'hand-in': 'HANDIN', activity: 'ACTIVITY' } as const;
export type PacketKind = keyof typeof LABELS;

const VERSION = 1;
export const MAX_PACKED_BYTES = 64_000;
export const MAX_UNPACKED_BYTES = 512_000;
export const CHECKSUM_BYTES = 4;
/** Bytes that are inflated at a time. Deflate expands them at most about a thousandfold. */
const INFLATE_STEP = 64;

/** Every version must keep this header, so that an older release can say that it is too old. */
export const HEADER = /^MINAMO-([A-Z]{1,16})-(\d{1,4})-/;
const BEFORE_HEADER = new RegExp(`(?=${HEADER.source.slice(1).replace(/[()]/g, '')})`);
const END = '-END';
/** What copying may add anywhere: spaces, line ends, a reply's quote marks, and invisible characters. */
const PADDING = /[\s>|\p{C}]/gu;

/** Base 64 has two signs besides letters and digits. They are written as pairs that begin with Z. */
const ESCAPES: Record<string, string> = { Z: 'Za', '+': 'Zb', '/': 'Zc', '=': '' };
const UNESCAPES: Record<string, string> = { Za: 'Z', Zb: '+', Zc: '/' };

export type Refusal = 'foreign' | 'wrongKind' | 'newer' | 'cutShort' | 'damaged' | 'tooLarge';

/** Its message tells the user the cause. `found` is the kind of a packet of the wrong kind. */
export class PacketError extends TranslatedError {
  constructor(
    readonly refusal: Refusal,
    found: PacketKind = 'hand-in',
  ) {
    super(() => (refusal === 'wrongKind' ? text().wrongKind[found] : text().refusals[refusal]));
  }
}

/** The CRC-32, which gzip writes near its end. */
function checksumOf(bytes: Uint8Array): Uint8Array {
  return gzipSync(bytes, { level: 0 }).subarray(-8, -8 + CHECKSUM_BYTES);
}

export function isIntact(body: Uint8Array): boolean {
  return checksumOf(body.subarray(CHECKSUM_BYTES)).every((byte, i) => byte === body[i]);
}

/** Whether this release can read what follows the header. */
export function isKnown(header: string): boolean {
  return kindOf(header) !== undefined && Number(HEADER.exec(header)![2]) === VERSION;
}

export function joinPacket(header: string, body: Uint8Array): string {
  return header + btoa(strFromU8(body, true)).replace(/[Z+/=]/g, (sign) => ESCAPES[sign]) + END;
}

/** Takes apart one of the packets that `findPackets` gives. It throws a `PacketError`. */
export function splitPacket(packet: string): { header: string; body: Uint8Array } {
  const [header] = HEADER.exec(packet)!;
  if (!isKnown(header)) throw new PacketError('newer');
  if (!packet.endsWith(END)) throw new PacketError('cutShort');
  const base64 = packet
    .slice(header.length, -END.length)
    .replace(/Z.?/g, (pair) => UNESCAPES[pair] ?? '?');
  if (base64.length > Math.ceil((MAX_PACKED_BYTES * 4) / 3)) throw new PacketError('tooLarge');
  let body: Uint8Array;
  try {
    body = strToU8(atob(base64), true);
  } catch {
    throw new PacketError('damaged');
  }
  if (!isIntact(body)) throw new PacketError('damaged');
  return { header, body };
}

/** The same data always gives the same packet. It throws a `PacketError` if that could not be unpacked for its size. */
export function pack(kind: PacketKind, data: unknown): string {
  const json = strToU8(JSON.stringify(data));
  if (json.length > MAX_UNPACKED_BYTES) throw new PacketError('tooLarge');
  const deflated = deflateSync(json, { level: 9 });
  if (CHECKSUM_BYTES + deflated.length > MAX_PACKED_BYTES) throw new PacketError('tooLarge');
  const body = Uint8Array.from([...checksumOf(deflated), ...deflated]);
  return joinPacket(`MINAMO-${LABELS[kind]}-${VERSION}-`, body);
}

/** Every packet in a message, a link or a file's text, in order. Those that are damaged or cut short are included. */
export function findPackets(message: string): string[] {
  const parts = message.normalize('NFKC').replace(PADDING, '').split(BEFORE_HEADER);
  return parts
    .filter((part) => HEADER.test(part))
    .map((part) => {
      const end = part.indexOf(END, HEADER.exec(part)![0].length);
      return end < 0 ? part : part.slice(0, end + END.length);
    });
}

/** The kind of the first packet in a message, if it has one of a known kind. */
export function kindOf(message: string): PacketKind | undefined {
  const label = HEADER.exec(findPackets(message)[0] ?? '')?.[1];
  return (Object.keys(LABELS) as PacketKind[]).find((kind) => LABELS[kind] === label);
}

/** Inflates a little at a time, and stops as soon as the result is too large. */
function inflateWithinLimit(deflated: Uint8Array): Uint8Array {
  const result = new Uint8Array(MAX_UNPACKED_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length > result.length) throw new PacketError('tooLarge');
    result.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < deflated.length; at += INFLATE_STEP)
    inflater.push(deflated.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= deflated.length);
  return result.subarray(0, length);
}

/** The data of the first packet of this kind in a message. The caller must validate it. It throws a `PacketError`. */
export function unpack(kind: PacketKind, message: string): unknown {
  const packets = findPackets(message);
  if (packets.length === 0) throw new PacketError('foreign');
  const packet = packets.find((each) => kindOf(each) === kind);
  if (!packet) {
    const found = kindOf(packets[0]);
    throw new PacketError(found ? 'wrongKind' : 'newer', found);
  }
  const { body } = splitPacket(packet);
  try {
    return JSON.parse(strFromU8(inflateWithinLimit(body.subarray(CHECKSUM_BYTES))));
  } catch (error) {
    throw error instanceof PacketError ? error : new PacketError('damaged');
  }
}
