import { expect, test } from 'vitest';
import { Loudness } from '../../src/kits/liquid/audio/loudness.ts';
import { text } from '../../src/kits/liquid/audio/strings.ts';
import { foldDown, nearestNote } from '../../src/platform/sound/notes.ts';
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

test.each([
  [10, 10, 0],
  [400.5, 400, 0],
  [440, 220, 1],
  [801, 400, 1],
  [2000, 250, 3],
])('%f Hz shakes at %f Hz, %i octaves down', (pitch, frequency, octaves) => {
  expect(foldDown(pitch, 400)).toEqual({ frequency, octaves });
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
