import { describe, expect, test } from 'vitest';
import { remodelForShaking } from '../../src/physics/faraday/remodel.ts';
import { modeShape } from '../../src/physics/faraday/modes.ts';
import { cutAlong, diameterThrough } from '../../src/physics/surface/section.ts';
import { Settling } from '../../src/physics/faraday/settling.ts';
import { distanceInside, wallOf } from '../../src/physics/faraday/shapes.ts';
import { grownSurface } from '../../src/physics/faraday/starts.ts';
import { waveStatsOf } from '../../src/physics/surface/surface.ts';
import { WaveTracker } from '../../src/physics/faraday/wave-tracker.ts';
import { bessel } from '../../src/physics/numerics/bessel.ts';
import { dish, DishRun } from './dish-run.js';
import { shapedSurface } from './measure.js';

const swellIn = ({ model, surface }) => waveStatsOf(model.grid, surface, model.stepping);

describe('a sweep', () => {
  const model = dish({ width: 60, amplitude: 0.25 });
  const moveTo = (frequency, more) =>
    remodelForShaking({
      setup: { ...model.setup, frequency },
      earlier: model,
      size: model.grid,
      drive: { multiple: 2.5, most: 10, belowSplash: false },
      allowHeadStart: true,
      wavenumber: model.dishThreshold.mode.wavenumber,
      ...more,
    });

  test('leaves waves that still resonate, and their grid', () => {
    expect(Object.keys(moveTo(40.05))).toEqual(['model']);
  });

  test.each([14, 23, 57, 110])(
    'to %d Hz gives a head start that the equations keep up',
    (frequency) => {
      const { model: next, grid, headStart } = moveTo(frequency);
      expect(next.setup.amplitude / next.dishThreshold.amplitude).toBeCloseTo(2.5, 1);
      const run = new DishRun({ ...next, grid }, { surface: headStart });
      const before = run.level();
      expect(run.periods(40).level() / before).toBeGreaterThan(0.6);
    },
  );

  test('gives none below the threshold', () => {
    const drive = { multiple: 0.9, most: 10, belowSplash: false };
    expect(moveTo(57, { drive }).headStart).toBeUndefined();
  });

  test('can be held under the splash limit', () => {
    const { model: next } = moveTo(12, { drive: { multiple: 50, most: 10, belowSplash: true } });
    expect(next.setup.amplitude / next.splashLimit).toBeGreaterThan(0.97);
    expect(next.setup.amplitude).toBeLessThan(next.splashLimit);
  });
});

test.each([
  ['grow', { width: 39, amplitude: 0.25 }, 0],
  ['grow in oil', { width: 40, liquid: 'oil-20', shape: 'square', amplitude: 1.6 }, 0],
  ['die', { width: 39, amplitude: 0.03 }, 0.1],
])('skipping ahead ends soon after the waves %s', (_, changes, slope) => {
  const model = dish(changes);
  const run = new DishRun(model, { surface: grownSurface(model, slope) });
  const settling = new Settling(model, 0, swellIn(run));
  const slopes = [];
  while (settling.progress(run.timeline.time) < 1) {
    settling.measured(run.periods(4).timeline.time, swellIn(run));
    slopes.push(swellIn(run).slope);
  }
  const final = swellIn(run.seconds(5)).slope;
  const settled = (value) => Math.abs(value - final) < 0.003 + 0.05 * final;
  expect(settled(slopes.at(-1))).toBe(true);
  expect(slopes.filter(settled).length / slopes.length).toBeLessThan(0.5);
});

test('ripples count as the shaking’s own waves only once those have taken over', () => {
  const run = new DishRun(dish({ width: 39, amplitude: 0.25 }));
  const waves = new WaveTracker();
  const after = (periods) => {
    for (let i = 0; i < periods; i++)
      waves.measured(run.model, run.periods(1).timeline.time, swellIn(run));
    return waves.isResonant;
  };
  waves.adopt(run.model);
  run.tap(5, 3, 0.03);
  waves.touched(0);
  expect(after(4)).toBe(false);
  expect(after(120)).toBe(true);
  expect(swellIn(run).slope).toBeGreaterThan(0.05);
  waves.touched(run.timeline.time);
  expect(after(2)).toBe(true);
});

test('the waves are tallest when their measure says they will be', () => {
  const model = dish({ width: 39, amplitude: 0.25 });
  const run = new DishRun(model, { surface: grownSurface(model) });
  for (const steps of [3, 9, 14]) {
    const { toCrest, height } = swellIn(run.steps(steps));
    const crest = run.steps(Math.round(toCrest * model.stepsPerTwoPeriods)).rms();
    expect(crest / height).toBeCloseTo(1, 1);
    expect(run.steps(3).rms()).toBeLessThan(crest);
  }
});

test('the measure of the waves does not wobble with their phase', () => {
  const model = dish({ width: 39, amplitude: 0 });
  const run = new DishRun(model, {
    surface: grownSurface(dish({ width: 39, amplitude: 0.25 }), 0.01),
  });
  const heights = Array.from({ length: 11 }, () => swellIn(run.steps(2)).height);
  // Half a period of damping accounts for most of this.
  expect(Math.max(...heights) / Math.min(...heights)).toBeLessThan(1.03);
});

test('a round mode’s tabulated shape is its Bessel function', () => {
  const heightAt = modeShape({ shape: 'round', width: 100 }, { wavenumber: 0.5, m: 3, n: 0 });
  for (let r = 0; r < 52; r += 0.37)
    expect(heightAt(0, r)).toBeCloseTo(bessel(3, 0.5 * r).value, 4);
});

test.each(['round', 'square', 'hexagon', 'stadium'])(
  'a cut runs from wall to wall of a %s dish, through the probe',
  (shape) => {
    const { grid } = dish({ shape });
    const { height } = shapedSurface(grid, (x, y) => Math.cos(0.3 * x) * Math.cos(0.2 * y));
    for (const place of [
      [0, 0],
      [-20, 13],
      [0, 9],
      [300, -400],
    ]) {
      const diameter = diameterThrough(grid, wallOf(grid), ...place);
      const { x, y, endX, endY } = diameter;
      expect(distanceInside(grid, x, y)).toBeGreaterThan(0);
      expect(distanceInside(grid, endX, endY)).toBeCloseTo(0, 6);
      expect(x * endY - y * endX).toBeCloseTo(0, 6);
      const cut = cutAlong(grid, height, diameter, 9);
      const exact = (share) => Math.cos(0.3 * share * endX) * Math.cos(0.2 * share * endY);
      for (let i = 1; i < 8; i++) expect(cut[i] - cut[4]).toBeCloseTo(exact(i / 4 - 1) - 1, 2);
    }
  },
);
