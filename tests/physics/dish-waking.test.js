/** The stepped surface against the threshold that the app shows, and against the table of settled heights. */
import { expect, test } from 'vitest';
import { forEachWetCell } from '../../src/physics/surface/grid.ts';
import { feedingRate } from '../../src/physics/faraday/heights.ts';
import { grownSlope, grownSurface } from '../../src/physics/faraday/starts.ts';
import { removeMeanLevel, rmsHeight } from '../../src/physics/surface/surface.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { hash, signedNoise } from '../../src/physics/numerics/hash.ts';
// These thresholds and heights come from a weakly nonlinear model that is not in this repository. The law
// in faraday/heights.ts was fitted to these heights, so they are not an independent test of it.
import heights from '../fixtures/cell-heights.json';
import { dish, DishRun } from './dish-run.js';
import { relativeError } from './measure.js';

const SHAPES = ['round', 'square', 'hexagon', 'stadium'];
/** mm: what the steps' own noise keeps up just below a threshold. */
const NOISE = 1e-4;
/** With MINAMO_RUNS=10, all 200 dishes are stepped. Otherwise only the 20 that take least time. */
const STEPPED = 20 * Number(process.env.MINAMO_RUNS ?? 1);

/** The first 200 dishes of a seeded sequence that the shaker can wake. */
function seededDishes() {
  const models = [];
  for (let seed = 1; models.length < 200; seed++) {
    const share = (i) => (1 + signedNoise(hash(seed), i)) / 2;
    const between = (i, low, high) => Number((low * (high / low) ** share(i)).toPrecision(4));
    const model = dish({
      liquid: Object.keys(LIQUIDS)[seed % 7],
      shape: SHAPES[seed % 4],
      frequency: between(0, 8, 120),
      width: between(1, 30, 200),
      depth: between(2, 1, 30),
      surface: share(3) < 0.2 ? 'film' : 'clean',
    });
    if (1.15 * model.dishThreshold.amplitude <= 10) models.push(model);
  }
  return models;
}

/** Wave periods in each of a run's three parts: about two lifetimes of a wave. */
function periodsFor(model) {
  const damping = feedingRate(model) * model.dishThreshold.amplitude;
  return Math.min(120, Math.max(8, Math.round(model.setup.frequency / damping)));
}

/** The rms height in the last third of a run, and in the third before. It starts with the first mode, and with every other. */
function laterHeights(setup, amplitude) {
  const model = dish({ ...setup, amplitude });
  const { grid, stepsPerTwoPeriods } = model;
  const surface = grownSurface(model, 2e-4);
  const size = 2 * rmsHeight(grid, surface.height);
  forEachWetCell(grid, (cell) => (surface.height[cell] += size * signedNoise(7, cell)));
  const run = new DishRun(model, { surface });
  const part = () => {
    const samples = 3 * periodsFor(model);
    let sum = 0;
    // The samples fall at every phase of the waves.
    for (let i = 0; i < samples; i++) {
      run.steps(Math.round(stepsPerTwoPeriods * (0.38 + 0.1 * signedNoise(9, i))));
      sum += rmsHeight(grid, removeMeanLevel(grid, surface).height) ** 2;
    }
    return Math.sqrt(sum / samples);
  };
  return [part(), part(), part()].slice(1);
}

function wakesOnCue({ setup, dishThreshold: { amplitude } }) {
  const [[before, below], [earlier, above]] = [0.87, 1.15].map((multiple) =>
    laterHeights(setup, multiple * amplitude),
  );
  return (below < before || below < NOISE) && above > earlier && above > 2 * below;
}

test('seeded dishes grow at 1.15 times the threshold shown, and decay at 0.87', () => {
  const cost = (model) => model.grid.record.length * model.stepsPerTwoPeriods * periodsFor(model);
  const models = seededDishes()
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, STEPPED);
  const misses = models
    .filter((model) => !wakesOnCue(model))
    .map(({ setup }) => JSON.stringify(setup));
  if (process.env.MINAMO_RUNS) console.info(`${misses.length} of ${models.length} miss`, misses);
  expect(misses.slice(0.03 * models.length)).toEqual([]);
});

test.each([
  { liquid: 'oil-5', frequency: 16.8, width: 51, shape: 'hexagon' },
  { liquid: 'oil-5', frequency: 16.8, width: 51, shape: 'stadium' },
  { liquid: 'water', frequency: 10, width: 43 },
  { liquid: 'mercury', frequency: 9.669, width: 42.64, depth: 2.9, shape: 'hexagon' },
  { liquid: 'mercury', frequency: 46.73, width: 77.43, depth: 3.9, shape: 'stadium' },
])('so does a dish that is far from a resonance, or whose tongue is very narrow: %o', (setup) => {
  expect(wakesOnCue(dish(setup))).toBe(true);
});

test('every tabulated threshold is met to 0.5 %', () => {
  for (const { threshold, ...setup } of heights.rows)
    expect(relativeError(dish(setup).dishThreshold.amplitude, threshold)).toBeLessThan(0.005);
});

/** At the top of the swing, over the table's. It starts at half the head start's height. */
function settledShare({ seconds, rms, ...setup }) {
  const model = dish(setup);
  const surface = grownSurface(model);
  for (const values of [surface.height, surface.velocity])
    values.set(values.map((value) => value / 2));
  return (Math.SQRT2 * new DishRun(model, { surface }).seconds(seconds / 2).level()) / rms;
}

test('the tabulated heights of the quickest dishes are met to 15 %', () => {
  for (const row of heights.rows.filter(({ seconds }) => seconds <= 10))
    expect(Math.abs(settledShare(row) - 1)).toBeLessThan(0.15);
});

test('every tabulated height is met to 30 %', { tags: 'slow' }, () => {
  const shares = heights.rows.map(settledShare);
  if (process.env.MINAMO_RUNS) console.info(shares.map((share) => share.toFixed(2)).join(' '));
  expect(shares.filter((share) => Math.abs(share - 1) > 0.3)).toEqual([]);
});

test('the longest waves, which diffusion can hardly damp, also settle near the height of the law', () => {
  const model = dish({ frequency: 10, depth: 5, width: 43, amplitude: 0.6 });
  const run = new DishRun(model, { surface: grownSurface(model) }).seconds(4);
  const slope = Math.SQRT2 * run.level() * model.dishThreshold.mode.wavenumber;
  expect(relativeError(slope, grownSlope(model))).toBeLessThan(0.5);
});
