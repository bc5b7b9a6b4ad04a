import { expect, test } from 'vitest';
import { Loudness } from '../../src/kits/liquid/audio/loudness.ts';
import { text } from '../../src/kits/liquid/audio/strings.ts';
import { nearestNote, octavesInto } from '../../src/platform/sound/notes.ts';
import { random } from './sounds.js';

/** The multiple after each 50 ms of a sound. */
function hear(loudness, seconds, level, isPitched) {
  return Array.from({ length: 20 * seconds }, () => loudness.update(level, isPitched, 0.05));
}

const settled = (level, isPitched) => hear(new Loudness(), 2, level, isPitched).at(-1);

test.each([
  [440, 'A4'],
  [261.6, 'C4'],
  [246.9, 'B3'],
  [270, 'C♯4'],
  [30, 'B0'],
  [10.3, 'E−1'],
])('%f Hz is called %s', (frequency, name) => {
  const { step, octave } = nearestNote(frequency);
  expect(text().noteName(step, octave)).toBe(name);
});

const DISH = { min: 5, max: 400 };
const CELL = { min: 70, max: 168 };

test.each([
  [10, DISH, 0],
  [392, DISH, 0],
  [400.5, DISH, -1],
  [440, DISH, -1],
  [801, DISH, -2],
  [2000, DISH, -3],
  [30, CELL, 2],
  [69, CELL, 1],
  [110, CELL, 0],
  [440, CELL, -2],
])('%f Hz is brought into %o by %i octaves', (pitch, range, octaves) => {
  expect(octavesInto(range, pitch) + 0).toBe(octaves);
});

test('a note that wavers across either end of the range leaps at most once, and stays in range', () => {
  const next = random(2);
  for (let run = 0; run < 200; run++) {
    const range = run % 2 ? DISH : CELL;
    const centre = [range.min, range.max, 2 * range.max][run % 3] * (1 + 0.03 * next());
    let octaves = octavesInto(range, centre);
    let leaps = 0;
    for (let reading = 0; reading < 50; reading++) {
      const pitch = centre * (1 + 0.035 * next());
      const earlier = octaves;
      octaves = octavesInto(range, pitch, earlier);
      if (octaves !== earlier) leaps++;
      expect(pitch * 2 ** octaves).toBeGreaterThanOrEqual(range.min);
      expect(pitch * 2 ** octaves).toBeLessThanOrEqual(range.max);
    }
    expect(leaps, `round ${centre} Hz`).toBeLessThanOrEqual(1);
  }
});

test('a note well inside the range is shaken as it is, whatever came before', () => {
  expect(octavesInto(DISH, 330, -1) + 0).toBe(0);
  expect(octavesInto(CELL, 100, 1) + 0).toBe(0);
});

test('a quiet note shakes below the threshold, and never with nothing', () => {
  for (const level of [-80, -59, -55, -51]) {
    expect(settled(level, true)).toBeGreaterThan(0.2);
    expect(settled(level, true)).toBeLessThan(0.9);
  }
});

test('a faint voice passes twice the threshold in a quarter of a second, and louder gives more', () => {
  expect(hear(new Loudness(), 0.25, -45, true).at(-1)).toBeGreaterThan(2);
  const multiples = [-55, -45, -30, -15].map((level) => settled(level, true));
  expect(multiples[0]).toBeLessThan(1);
  expect(multiples[1]).toBeLessThan(3);
  expect(multiples[2]).toBeGreaterThan(multiples[1] + 0.5);
  expect(multiples[3]).toBeGreaterThan(multiples[2] + 0.5);
});

test('the shaking holds through a breath, and dies in silence', () => {
  const loudness = new Loudness();
  const sung = hear(loudness, 1, -40, true).at(-1);
  expect(hear(loudness, 0.9, -80, false).at(-1)).toBe(sung);
  expect(hear(loudness, 1.5, -80, false).at(-1)).toBe(0);
});

test('a level that wavers by a decibel does not keep moving the amplitude', () => {
  const [loudness, next] = [new Loudness(), random(1)];
  hear(loudness, 1, -35, true);
  const multiples = Array.from({ length: 200 }, () => loudness.update(-35 + next(), true, 0.05));
  expect(new Set(multiples).size).toBeLessThanOrEqual(2);
});

test('loud noise raises waves, and the noise of a room does not', () => {
  expect(settled(-20, false)).toBeGreaterThan(2);
  expect(settled(-40, false)).toBe(0);
});
