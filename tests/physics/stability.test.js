import { describe, expect, test } from 'vitest';
import { modeShape } from '../../src/physics/faraday/modes.ts';
import { nodalCircles } from '../../src/physics/faraday/nodal-circles.ts';
import { overviewOf, tongueChart } from '../../src/physics/faraday/stability.ts';
import { polylineAt } from '../../src/physics/numerics/polyline.ts';
// These onsets were computed from Kumar and Tuckerman's Floquet problem, by a program that is not in this
// repository.
import table from '../fixtures/onset.json';
// These zeros of Jₘ′, and their frequencies, were computed by a program that is not in this repository.
import modes from '../fixtures/round-dish-modes.json';
import { dish, DishRun } from './dish-run.js';
import { relativeError, shapedSurface } from './measure.js';

const LIMITS = [5, 400];

function chartOf(changes) {
  const { layer, setup } = dish(changes);
  return tongueChart({ ...setup, layer }, setup.frequency, LIMITS);
}

describe.each([
  {},
  { wallFriction: false },
  { shape: 'square' },
  { frequency: 5 },
  { frequency: 10 },
  { frequency: 400, width: 50 },
  { width: 30 },
  { shape: 'hexagon', width: 60 },
  { shape: 'stadium', width: 70, frequency: 25 },
  { depth: 1 },
  { liquid: 'olive-oil' },
  { liquid: 'mercury', surface: 'film' },
])('the chart of the default dish with %j', (changes) => {
  test('has the dish’s threshold as its envelope, and the exact onset below that', () => {
    const { window, envelope, onset, resonances } = chartOf(changes);
    const at = (frequency) => dish({ ...changes, frequency, quality: 'low' });
    expect(window[0]).toBeLessThanOrEqual(changes.frequency ?? 40);
    expect(window[1]).toBeGreaterThanOrEqual(changes.frequency ?? 40);

    // None of these is among the frequencies that the chart solves in full.
    for (let i = 0.37; i < 12; i++) {
      const frequency = window[0] + ((window[1] - window[0]) * i) / 12;
      const model = at(frequency);
      const threshold = model.dishThreshold.amplitude;
      expect(relativeError(polylineAt(envelope, frequency), threshold)).toBeLessThan(0.01);
      expect(relativeError(polylineAt(onset, frequency), model.onset.threshold)).toBeLessThan(
        0.002,
      );
    }
    expect(resonances.length).toBeGreaterThan(3);
    for (const { frequency, threshold } of resonances.slice(0, 4)) {
      expect(relativeError(threshold, at(frequency).dishThreshold.amplitude)).toBeLessThan(0.01);
    }
  });
});

test('without wall friction, every tip touches the exact onset', () => {
  const { resonances, onset } = chartOf({ wallFriction: false });
  for (const { frequency, threshold } of resonances) {
    expect(relativeError(threshold, polylineAt(onset, frequency))).toBeLessThan(0.007);
  }
});

test.each([
  [3, 2],
  [0, 3],
  [5, 2],
])('the Bessel mode (%i, %i) has its tip at the tabulated frequency', (m, n) => {
  const { root, frequency } = modes.rows.find((row) => row.m === m && row.n === n);
  const tip = chartOf({ frequency }).resonances.find(
    ({ mode }) => mode.m === m && relativeError(50 * mode.wavenumber, root) < 1e-5,
  );
  expect(relativeError(tip.frequency, frequency)).toBeLessThan(0.002);
});

test('the nth zero of Jₘ′ has n − 1 nodal circles inside it, or n if m is 0', () => {
  for (const { m, n, root } of modes.rows) {
    expect(nodalCircles({ width: 100 }, { wavenumber: root / 50, m })).toBe(m === 0 ? n : n - 1);
  }
});

test('at a resonance its own mode is the first to wake, and grows in the stepped dish', () => {
  const small = { width: 50, frequency: 30 };
  const { resonances } = chartOf(small);
  expect(resonances.length).toBeGreaterThan(8);
  for (const { frequency, amplitude, mode } of resonances.filter((_, i) => i % 3 === 0)) {
    const model = dish({ ...small, frequency, amplitude });
    expect(model.dishThreshold.mode).toEqual(mode);
    const heightAt = modeShape(model.setup, mode);
    const surface = shapedSurface(model.grid, (x, y) => 1e-3 * heightAt(x, y));
    const run = new DishRun(model, { surface });
    const before = run.periods(20).level();
    expect(run.periods(10).level() / before).toBeGreaterThan(1.2);
  }
});

test('the overview passes through the tabulated onsets', () => {
  const rows = table.rows.filter(
    (row) => row.viscosity === 1 && row.depth === 10 && row.surface === 'clean',
  );
  const { onset } = overviewOf({ ...dish().setup, layer: dish().layer }, LIMITS);
  expect(rows.length).toBeGreaterThan(3);
  for (const { frequency, threshold } of rows) {
    expect(relativeError(polylineAt(onset, frequency), threshold)).toBeLessThan(0.005);
  }
});

test('the whole range has the dish’s own threshold, whatever its shape', () => {
  const { setup, layer } = dish({ shape: 'hexagon', liquid: 'oil-5', width: 51 });
  const { onset, threshold } = overviewOf({ ...setup, layer }, [15, 19]);
  for (const i of [3, 200, 411]) {
    const { amplitude } = dish({ ...setup, frequency: threshold.xs[i] }).dishThreshold;
    expect(threshold.ys[i]).toBeCloseTo(amplitude, 9);
  }
  expect(polylineAt(threshold, 16.8) / polylineAt(onset, 16.8)).toBeGreaterThan(3);
});
