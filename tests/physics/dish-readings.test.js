import { describe, expect, test } from 'vitest';
import { readGrowth } from '../../src/physics/liquid/growth.ts';
import { isLocked, readResponse, strokeOf } from '../../src/physics/liquid/response.ts';
import { inertia, inviscidAngularFrequency, restoring } from '../../src/physics/liquid/layer.ts';
import { dish, DishRun } from './dish-run.js';
import { frequencyOf, relativeError, shapedSurface } from './measure.js';

/** Reads the next `count` heights a quarter of the way across the dish. */
function probe(run, count = 512) {
  const { columns, rows, cellsAcross } = run.model.grid;
  const cell = (rows >> 1) * columns + (columns >> 1) + (cellsAcross >> 2);
  const heights = Float64Array.from({ length: count }, () => run.steps(1).surface.height[cell]);
  const { timeStep } = run.model.rules.coefficients;
  return { ...readResponse(heights, timeStep), seconds: count * timeStep, cell };
}

/** Water in a square dish without wall friction, holding eight half waves at the onset's length. */
function plainWave(timesOnset, height) {
  const { onset } = dish();
  const k = onset.wavenumber;
  const width = (8 * Math.PI) / k;
  const amplitude = timesOnset * onset.threshold;
  const model = dish({ shape: 'square', width, amplitude, wallFriction: false });
  const surface = shapedSurface(model.grid, (x) => height * Math.cos(k * x));
  return new DishRun(model, { surface });
}

test('1 g at 100 Hz is a stroke of ±24.85 µm', () => {
  expect(1000 * strokeOf(100, 1)).toBeCloseTo(24.85, 2);
});

describe('the response measured at a probe', () => {
  test('is half the shaking for a settled pattern', () => {
    const run = new DishRun(dish({ liquid: 'oil-5', width: 40, frequency: 47, amplitude: 0.7 }));
    const { sine, seconds } = probe(run.tap(3, 2).seconds(6));
    expect(relativeError(sine.frequency, 23.5)).toBeLessThan(1e-4);
    expect(isLocked(sine.frequency, 47, seconds)).toBe(true);
  });

  test('is that of the shaking in a thin viscous layer', () => {
    const layer = { liquid: 'oil-20', depth: 1, frequency: 7, shape: 'square', width: 32.66 };
    const run = new DishRun(dish({ ...layer, amplitude: 5.2, wallFriction: false }));
    const { sine, seconds } = probe(run.tap(3, 0).periods(30));
    expect(relativeError(sine.frequency, 7)).toBeLessThan(0.005);
    expect(isLocked(sine.frequency, 7, seconds)).toBe(true);
  });

  test('is the natural frequency of a free ripple, whatever the shaker is set to', () => {
    const model = dish({ shape: 'square', width: 40, amplitude: 0, wallFriction: false });
    const k = (8 * Math.PI) / 40;
    const surface = shapedSurface(model.grid, (x) => 0.01 * Math.cos(k * x));
    const run = new DishRun(model, { surface });
    const { sine, seconds, cell } = probe(run);
    const natural = inviscidAngularFrequency(model.layer, k) / (2 * Math.PI);
    expect(relativeError(sine.frequency, natural)).toBeLessThan(0.005);
    const counted = frequencyOf(run, () => run.surface.height[cell], 512);
    expect(relativeError(sine.frequency, counted)).toBeLessThan(1e-4);
    expect(isLocked(sine.frequency, 40, seconds)).toBe(false);
  });

  test('is not given for still water, or for too few samples', () => {
    expect(probe(new DishRun(dish({ width: 40, amplitude: 0.03 })).seconds(2)).kind).toBe('noise');
    expect(probe(plainWave(1, 0.01), 0).kind).toBe('tooFew');
    expect(probe(plainWave(1, 0.01), 40).kind).toBe('tooFew');
  });
});

describe('the growth', () => {
  function record(run, periods, history = { times: [], heights: [] }) {
    for (let left = periods; left > 0; left -= 4) {
      history.heights.push(run.periods(3).level());
      history.times.push(run.timeline.time);
    }
    return history;
  }
  const growthOf = ({ times, heights }, since = 0) => readGrowth(times, heights, since);

  test.each([0, 0.5, 2, 3])('at %f of the onset has the rate γ(Γ/Γc − 1)', (timesOnset) => {
    const run = plainWave(timesOnset, timesOnset > 1 ? 1e-4 : 0.005);
    const { layer, onset } = run.model;
    // A weakly damped wave at resonance, with the damping of the exact theory.
    const omega = Math.PI * 40;
    const loss = inertia(layer, onset.wavenumber, omega).im / restoring(layer, onset.wavenumber);
    const { trend } = growthOf(record(run, 120));
    expect(trend.steady).toBe(false);
    expect(relativeError(trend.slope, (loss * omega * (timesOnset - 1)) / 2)).toBeLessThan(0.03);
  });

  test('is steady once the pattern has settled', () => {
    const history = record(plainWave(3, 0.01), 160);
    expect(history.heights.at(-1)).toBeGreaterThan(0.1);
    expect(growthOf(history).trend.steady).toBe(true);
  });

  test('leaves out what came before a disturbance', () => {
    const run = plainWave(0, 0.01);
    const history = record(run, 40);
    const { times } = history;
    expect(growthOf(history, times[4]).trend.from).toBe(times[4]);
    expect(growthOf(history, times.at(-2)).kind).toBe('tooFew');
  });

  test('is neither steady nor a rate if the height swings widely', () => {
    const times = Array.from({ length: 40 }, (_, i) => i / 6);
    for (let count = 12; count <= times.length; count++) {
      const heights = times.slice(0, count).map((time) => 1.2 + Math.sin(6 * time));
      expect(readGrowth(times.slice(0, count), heights, 0).trend?.steady).not.toBe(true);
    }
    expect(
      readGrowth(
        times,
        times.map((_, i) => 1 + (i % 2)),
        0,
      ).kind,
    ).toBe('unsteady');
  });

  test('is not given for still water, or before time has run', () => {
    expect(growthOf(record(plainWave(0.5, 0), 20)).kind).toBe('noise');
    expect(readGrowth([], [], 0).kind).toBe('tooFew');
  });
});
