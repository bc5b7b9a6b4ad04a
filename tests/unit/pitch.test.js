import { describe, expect, test } from 'vitest';
import { NoteFinder } from '../../src/platform/sound/note-finder.ts';
import { MEMORY, pitchesIn } from './listening.js';
import {
  atLevel,
  inRoom,
  join,
  mix,
  NOISES,
  silence,
  tone,
  vibrato,
  voice,
  VOWELS,
} from './sounds.js';

const RUNS = Number(process.env.MINAMO_RUNS ?? 1);
const RATES = [16000, 44100, 48000];

/** Amplitudes, from the fundamental up. */
const TIMBRES = {
  'a sine': [1],
  'a sawtooth': Array.from({ length: 12 }, (_, k) => 1 / (k + 1)),
  'a buzz of equal harmonics': Array(12).fill(1),
  'a second harmonic 20 dB louder': [0.1, 1],
  'a third harmonic 14 dB louder': [0.2, 0.1, 1],
  'a missing fundamental': [0, 1, 0.8, 0.6],
  'harmonics 4 to 7 alone': [0, 0, 0, 1, 1, 1, 1],
};

function pitchesFrom(low, high, count) {
  return Array.from({ length: count }, (_, i) => low * (high / low) ** (i / (count - 1)));
}

function hearOnce(sound, rate) {
  const finder = new NoteFinder(rate, MEMORY);
  const { notes, level } = finder.find(sound.subarray(-finder.length));
  expect(notes.slice(1), `besides ${notes[0]?.pitch} Hz`).toEqual([]);
  return { level, ...notes[0] };
}

/** The one note of a single voice, every 50 ms. */
function notesIn(sound, rate) {
  const readings = pitchesIn(sound, rate);
  expect(readings.filter((pitches) => pitches.length > 1)).toEqual([]);
  return readings.map((pitches) => pitches[0]);
}

function expectNear(found, pitch, share, label = '') {
  expect(Math.abs(found / pitch - 1), `${found} for ${pitch} Hz ${label}`).toBeLessThan(share);
}

describe.each(RATES)('at %i samples a second', (rate) => {
  test.each(Object.keys(TIMBRES))('the fundamental of %s is found from 10 to 400 Hz', (timbre) => {
    pitchesFrom(10, 400, 13 * RUNS).forEach((pitch, seed) => {
      const sound = atLevel(-30, tone(rate, 0.7, pitch, TIMBRES[timbre], seed));
      expectNear(hearOnce(inRoom(sound, rate, seed), rate).pitch, pitch, 0.003);
    });
  });

  test('a whistle is found up to 2.5 kHz', () => {
    pitchesFrom(400, 2500, 13 * RUNS).forEach((pitch, seed) => {
      const sound = atLevel(-45, tone(rate, 0.7, pitch, [1, 0.05], seed));
      expectNear(hearOnce(inRoom(sound, rate, seed), rate).pitch, pitch, 0.003);
    });
  });

  test('the level of a note is right to 3 dB', () => {
    for (const pitch of pitchesFrom(10, 2000, 12)) {
      const { level } = hearOnce(atLevel(-40, tone(rate, 0.7, pitch)), rate);
      expect(Math.abs(level + 40), `${pitch} Hz`).toBeLessThan(3);
    }
  });

  test('silence, an offset and a faint hum have no pitch', () => {
    const quiet = silence(rate, 0.7);
    for (const sound of [quiet, quiet.map(() => 0.1), atLevel(-62, tone(rate, 0.7, 50))]) {
      const { pitch, level } = hearOnce(sound, rate);
      expect(pitch).toBeUndefined();
      expect(level).toBeLessThan(-60);
    }
  });

  test.each(Object.keys(NOISES))('%s noise never makes a note', { tags: 'slow' }, (kind) => {
    for (let run = 0; run < 8 * RUNS; run++) {
      const seed = rate + run;
      const notes = notesIn(atLevel(-20, NOISES[kind](rate, 2, seed)), rate);
      expect(notes.filter(Boolean), `seed ${seed}`).toEqual([]);
    }
  });
});

test('at 96 kHz, where the samples span half the time, the range starts at 20 Hz', () => {
  for (const pitch of pitchesFrom(20, 2500, 12)) {
    expectNear(hearOnce(atLevel(-30, tone(96000, 0.4, pitch)), 96000).pitch, pitch, 0.005);
  }
});

describe('a faint voice', () => {
  const rate = 16000;
  const sing = (seconds, pitch, vowel, seed) =>
    atLevel(-45, voice(rate, seconds, pitch, VOWELS[vowel], seed));

  test.each(Object.keys(VOWELS))('on "%s" with vibrato is caught soon, and held still', (vowel) => {
    pitchesFrom(80, 400, 6 * RUNS).forEach((pitch, seed) => {
      const notes = notesIn(inRoom(sing(3, vibrato(pitch, 0.03), vowel, seed), rate, seed), rate);
      const heard = notes.filter(Boolean);
      expect(notes.indexOf(heard[0]) / 20).toBeLessThan(0.5);
      expect(new Set(heard).size, `${pitch} Hz`).toBeLessThanOrEqual(3);
      expectNear(heard.at(-1), pitch, 0.01);
    });
  });

  test.each([
    ['rumble 10 dB louder', (seed) => atLevel(-35, NOISES.brown(rate, 2, seed))],
    ['mains hum', (seed) => atLevel(-61, tone(rate, 2, seed % 2 ? 50 : 60, [1, 0.3, 0.3]))],
  ])('is heard through %s', (_, background) => {
    pitchesFrom(100, 300, 6 * RUNS).forEach((pitch, seed) => {
      const notes = notesIn(mix(sing(2, pitch, 'oo', seed), background(seed)), rate);
      expectNear(notes.findLast(Boolean), pitch, 0.01);
    });
  });

  test.each([
    [100, 400],
    [400, 100],
  ])('gliding from %i to %i Hz in 3 s is followed within a quarter of a second', (from, to) => {
    const pitchAt = (time) => from * (to / from) ** (time / 3);
    const notes = notesIn(inRoom(sing(3, pitchAt, 'ah', 1), rate, 1), rate);
    expect(notes.filter(Boolean).length).toBeGreaterThan(50);
    notes.forEach((note, i) => {
      const delay = (i + 1) / 20 - (3 * Math.log(note / from)) / Math.log(to / from);
      expect(note ? Math.abs(delay) : 0).toBeLessThan(0.25);
    });
  });

  test('lands on each note of a tune, by leaps, semitones and less', () => {
    const tune = [131, 262, 247, 251, 196, 98];
    const sound = sing(1.5 * tune.length, (time) => tune[Math.floor(time / 1.5)], 'ah', 2);
    const notes = notesIn(inRoom(sound, rate, 2), rate);
    tune.forEach((pitch, i) => expectNear(notes[30 * i + 29], pitch, 0.01));
  });

  test('that stops leaves no other note behind', () => {
    const sound = join(sing(1, 150, 'ah', 3), silence(rate, 1));
    const notes = notesIn(inRoom(sound, rate, 3), rate);
    for (const note of notes.filter(Boolean)) expectNear(note, 150, 0.01);
    expect(notes.findLastIndex(Boolean) / 20).toBeLessThan(1.2);
  });
});
