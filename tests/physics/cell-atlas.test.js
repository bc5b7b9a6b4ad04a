/** The atlas must agree with the cell's own thresholds, and its figures must form when they are stepped. */
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../../src/experiments/cell/atlas/picture.ts';
import { LIMITS } from '../../src/experiments/cell/atlas/source.ts';
import { describeEntry, describeSymmetry, noteOf } from '../../src/experiments/cell/atlas/words.ts';
import { atlasOf } from '../../src/physics/cell/atlas.ts';
import { growthRate } from '../../src/physics/cell/head-start.ts';
import { MAX_WAVELENGTHS, wavelengthsAcross } from '../../src/physics/cell/limits.ts';
import { vesselOf } from '../../src/physics/cell/model.ts';
import { cellThreshold, modeThreshold } from '../../src/physics/cell/threshold.ts';
import { powersOf } from '../../src/physics/cell/wave-stats.ts';
import { bessel } from '../../src/physics/numerics/bessel.ts';
import { OPENING_SEED } from '../../src/physics/numerics/hash.ts';
import { CellRun, cellWith, DEFAULTS } from './cell-run.js';

const vesselWith = (dish) => vesselOf({ ...DEFAULTS, ...dish });
const atlasFor = (dish, limits) => atlasOf(vesselWith(dish), { ...LIMITS, ...limits });

function firstAt({ basis }, { mode }) {
  const diameters = basis.orders[mode];
  return { diameters, overtone: mode - basis.firsts[diameters] };
}

describe.each(['sliding', 'pinned'])('up to 120 Hz in water with a %s edge', (edge) => {
  const atlas = atlasFor({ edge }, { highest: 120 });
  const { entries } = atlas;

  test('the ranges join up, and each holds its own frequency', () => {
    expect([entries[0].from, entries.at(-1).to]).toEqual([5, 120]);
    for (const { from, frequency, to } of entries)
      expect([from, frequency, to].toSorted((a, b) => a - b)).toEqual([from, frequency, to]);
    const gaps = entries.slice(1).map(({ from }, i) => from / entries[i].to);
    expect(gaps.filter((gap) => gap <= 1 || gap > 1.0011)).toEqual([]);
  });

  test('the cell wakes the listed mode first, at any frequency', () => {
    let dish;
    for (let exact = 5; exact < 120; exact *= 1.0071) {
      const frequency = Number(exact.toPrecision(4));
      if (!dish || frequency > 60) dish = cellWith({ edge, frequency });
      const entry = entries.find(({ to }) => to >= frequency);
      const threshold = cellThreshold(dish.modes, frequency);
      expect(entry, `${frequency} Hz`).toMatchObject(firstAt(dish.modes, threshold));
      if (frequency > 60) exact *= 1.03;
    }
  });

  test('an amplitude is over its onset, and wakes no other mode unless a rival is named', () => {
    const { modes } = cellWith({ edge, frequency: 5 });
    for (const { frequency, onset, amplitude, rival } of entries.filter(({ to }) => to < 60)) {
      const first = cellThreshold(modes, frequency);
      expect(onset).toBeCloseTo(first.amplitude, 6);
      expect(amplitude).toBeGreaterThan(1.05 * onset);
      const next = cellThreshold(modes, frequency, undefined, first.mode);
      const isClose = next.amplitude < 1.07 * onset;
      expect(rival?.diameters).toBe(isClose ? firstAt(modes, next).diameters : undefined);
      expect(isClose || amplitude < next.amplitude).toBe(true);
    }
  });

  test('a profile has an rms slope of 1, and a pinned one ends at zero', () => {
    for (const { profile, diameters: m } of entries) {
      const last = profile.length - 1;
      let square = 0;
      for (let i = 0; i < last; i++) {
        const [r, height] = [(i + 0.5) / last, (profile[i] + profile[i + 1]) / 2];
        const outward = last * (profile[i + 1] - profile[i]);
        square += ((m === 0 ? 2 : 1) * r * (outward ** 2 + ((m * height) / r) ** 2)) / last;
      }
      expect(Math.abs(Math.sqrt(square) - 1)).toBeLessThan(0.1);
      expect(Math.abs(profile[last]) < 1e-6).toBe(edge === 'pinned');
    }
  });
});

describe('in the opening dish', () => {
  const atlas = atlasFor({}, { highest: 120 });
  const star = atlas.entries.findLast(({ diameters }) => diameters === 5);

  test('ten petals have the shape J₅(kr), with k the third zero of J₅′', () => {
    const { profile, from, to } = star;
    expect([from < 111.7, to > 111.7]).toEqual([true, true]);
    const exact = (i) => bessel(5, (13.9872 * i) / (profile.length - 1)).value;
    const last = profile.length - 1;
    profile.forEach((height, i) =>
      expect(height / profile[last]).toBeCloseTo(exact(i) / exact(last), 3),
    );
  });

  test('their picture repeats ten times round the dish', () => {
    const [size, points] = [200, 360];
    const pixels = pictureOf(star, size, (slope) => [80 * slope, 0, 0, 255]);
    const round = Array.from({ length: points }, (_, i) => {
      const [x, y] = [Math.cos, Math.sin].map((wave) =>
        Math.floor(size * (0.5 + 0.23 * wave((2 * Math.PI * i) / points))),
      );
      return pixels[4 * (y * size + x)];
    });
    const changeOver = (turn) =>
      round.reduce((sum, value, i) => sum + Math.abs(value - round[(i + turn) % points]), 0);
    expect(changeOver(points / 10)).toBeLessThan(0.3 * changeOver(points / 20));
  });

  test('a card’s threshold is said to differ at any other frequency', () => {
    expect(describeEntry(star, star.frequency)).toMatch(/^From/);
    expect(describeEntry(star, 111)).toMatch(
      /^The threshold at 111 Hz differs .* 111\.\d Hz\. From/,
    );
  });

  test('five-fold is explained, with its frequencies', () => {
    expect(describeSymmetry(atlas, 5)).toMatch(
      /5 nodal diameters.* 10 petals\. To make it, shake this dish at (39|40)\.\d+ Hz, 7\d\.\d+ Hz or 111\.\d Hz\.$/,
    );
  });

  test('a symmetry that never wakes first is given the mode that beats it', () => {
    const { diameters, overtone, frequency, onset, winner } = atlas.nearMisses[0];
    const { modes } = cellWith({ frequency });
    const own = modeThreshold(modes, modes.basis.firsts[diameters] + overtone, frequency);
    expect(onset).toBeCloseTo(own.amplitude, 6);
    expect(winner).toMatchObject(firstAt(modes, cellThreshold(modes, frequency)));
    expect(describeSymmetry(atlas, diameters)).toMatch(
      /^In this dish, “22 petals” never .* closest at .* most similar pattern/,
    );
    expect(describeSymmetry(atlas, 30)).toMatch(
      /never has the lowest threshold up to 120 Hz\. The most similar/,
    );
  });
});

test.each([
  [110, 'A2'],
  [111.7, 'A2 +27 cents'],
  [64, 'C2 −38 cents'],
  [20, 'D♯0 +49 cents'],
  [5, 'too low to hear'],
])('%d Hz is %s', (frequency, note) => expect(noteOf(frequency)).toBe(note));

describe('whole atlases', { tags: ['slow'] }, () => {
  test('one ends where the waves become too short', () => {
    const dish = { width: 130, depth: 10 };
    const { to, entries } = atlasFor(dish);
    expect(entries.at(-1).to).toBe(to);
    expect(wavelengthsAcross(vesselWith(dish), to)).toBeCloseTo(MAX_WAVELENGTHS - 0.01, 1);
    expect(cellWith({ ...dish, frequency: to }).tones[0].threshold).toBeDefined();
  });

  test('one leaves out what the strongest shaking cannot wake', () => {
    expect(atlasFor({ liquid: 'olive-oil', width: 130, depth: 1 }).entries).toEqual([]);
    const { entries, to } = atlasFor({ liquid: 'oil-20', width: 20, depth: 5 });
    expect(entries.at(-1).to).toBeLessThan(0.9 * to);
    expect(Math.max(...entries.map(({ amplitude }) => amplitude))).toBeLessThanOrEqual(10);
  });

  /** Whether the entry's mode holds most of the power after growing by e⁶, and still does after half as long again. */
  function forms(dish, { frequency, amplitude, onset }) {
    const model = cellWith({ ...dish, frequency, amplitude });
    const { modes, tones } = model;
    const { mode } = tones[0].threshold;
    const rate = Math.max(
      growthRate(modes, mode, tones[0]),
      modes.dampings[mode] * (amplitude / onset - 1),
    );
    const run = new CellRun(model, { seed: OPENING_SEED });
    return [6, 3].every((growth) => {
      const powers = powersOf(modes, run.seconds(Math.min(growth / rate, 10 * growth)));
      return powers[mode] > 0.7 * powers.reduce((a, b) => a + b);
    });
  }

  test.each([
    ['water', {}],
    ['greasy, brim-full water', { width: 25, depth: 5, surface: 'film', edge: 'pinned' }],
    ['oil', { liquid: 'oil-5', width: 80, depth: 8 }],
    ['brim-full glycerol', { liquid: 'glycerol-60', width: 32, depth: 4, edge: 'pinned' }],
    ['shallow ethanol', { liquid: 'ethanol', width: 40, depth: 2 }],
  ])('in %s, nine in ten of the unmarked figures form from noise', (_, dish) => {
    const { entries } = atlasFor(dish, { highest: 260 });
    const sure = entries.filter(({ rival, isMixed }) => !rival && !isMixed);
    // Ten are spread evenly up to 260 Hz, since stepping more or higher ones would take minutes.
    const sample = Array.from(
      { length: 10 },
      (_, i) => sure[Math.floor(((i + 0.5) * sure.length) / 10)],
    );
    const failed = sample.filter((entry) => !forms(dish, entry)).map(({ frequency }) => frequency);
    expect(failed.length, `${failed.join(', ')} Hz`).toBeLessThanOrEqual(1);
  });
});
