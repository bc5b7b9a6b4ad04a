import { describe, expect, test } from 'vitest';
import { hash, signedNoise } from '../../src/physics/numerics/hash.ts';
import { fitLine } from '../../src/physics/numerics/line-fit.ts';
import { polylineAt } from '../../src/physics/numerics/polyline.ts';
import { traceCurve } from '../../src/physics/numerics/trace-curve.ts';
import { fitSine, sineAt, strongestSine } from '../../src/physics/numerics/sine-fit.ts';
import { recentTrend } from '../../src/physics/numerics/trend.ts';
import { relativeError } from './measure.js';

const noise = (i) => signedNoise(hash(7), i);
const sampled = (length, valueAt) => Float64Array.from({ length }, (_, i) => valueAt(i));

test('a line has the slope and errors that are worked out on paper', () => {
  // The residuals are 0.2, −0.1, −0.4 and 0.3, and Σ(x − x̄)² is 5.
  const fit = fitLine([0, 1, 2, 3], [1, 2, 3, 5]);
  expect(fit.slope).toBeCloseTo(1.3, 12);
  expect(fit.intercept).toBeCloseTo(0.8, 12);
  expect(fit.scatter).toBeCloseTo(Math.sqrt(0.15), 12);
  expect(fit.slopeError).toBeCloseTo(Math.sqrt(0.03), 12);
});

describe('a sine', () => {
  test('is recovered from uneven times that cover part of a cycle', () => {
    const truth = { frequency: 3, amplitude: 0.4, phase: -2, offset: 5 };
    const times = [0.2, 0.01, 0.07, 0.11, 0.13];
    const fit = fitSine(
      times,
      times.map((time) => sineAt(truth, time)),
      3,
    );
    for (const [name, value] of Object.entries({ ...truth, explained: 1 })) {
      expect(fit[name]).toBeCloseTo(value, 9);
    }
  });

  test.each([2.2, 11.63, 100.5, 240])('is found at %f cycles in 512 samples', (cycles) => {
    const values = sampled(512, (i) => 3 + Math.cos((2 * Math.PI * cycles * i) / 512 + 1));
    expect(relativeError(strongestSine(values, 1 / 512).frequency, cycles)).toBeLessThan(1e-6);
  });

  test('is found under noise and a third harmonic, while it grows', () => {
    const values = sampled(512, (i) => {
      const angle = (2 * Math.PI * i) / 44;
      return Math.exp(i / 1000) * (Math.cos(angle) + 0.3 * Math.sin(3 * angle)) + 0.1 * noise(i);
    });
    expect(relativeError(strongestSine(values, 1 / 880).frequency, 20)).toBeLessThan(1e-3);
  });

  test('explains little of noise, and is not claimed for a drift or a constant', () => {
    expect(strongestSine(sampled(512, noise), 1).explained).toBeLessThan(0.1);
    expect(strongestSine(sampled(512, Math.sqrt), 1)).toBeUndefined();
    expect(strongestSine(new Float64Array(512), 1)).toBeUndefined();
  });
});

describe('a trend', () => {
  const times = Array.from({ length: 60 }, (_, i) => 0.25 * i + 0.1 * noise(i));
  const trendOf = (valueAt) => recentTrend(times, times.map(valueAt));

  test.each([1.2, -0.4, 0.01])('has the rate %f of an exponential', (rate) => {
    const trend = trendOf((time) => 1e-3 * Math.exp(rate * time));
    expect(trend.slope).toBeCloseTo(rate, 10);
    expect(trend).toMatchObject({ from: times[0], steady: false });
  });

  test('starts after a bend', () => {
    const trend = trendOf((time) => Math.exp(time < 10 ? time : 10 - 0.5 * (time - 10)));
    expect(trend.slope).toBeCloseTo(-0.5, 10);
    expect(trend.from).toBeGreaterThan(9.9);
  });

  test('is steady once growth has saturated', () => {
    expect(trendOf((time) => 1 / Math.sqrt(1 + 1e6 * Math.exp(-2 * time))).steady).toBe(true);
  });

  test('sees through jitter, within its stated error', () => {
    const jitter = (i) => 1 + 0.1 * noise(100 + i);
    const trend = trendOf((time, i) => Math.exp(0.2 * time) * jitter(i));
    expect(Math.abs(trend.slope - 0.2)).toBeLessThan(3 * trend.slopeError);
    expect(trend.slopeError).toBeLessThan(0.005);
    expect(trendOf((_, i) => jitter(i)).steady).toBe(true);
  });

  test('sees through a wobble that the samples catch at any phase', () => {
    const few = times.slice(0, 12);
    for (let pace = 50; pace < 100; pace += 0.25) {
      const heights = few.map((time) => Math.exp(time) * (1 + 0.02 * Math.sin(pace * time)));
      expect(relativeError(recentTrend(few, heights).slope, 1)).toBeLessThan(0.03);
    }
  });

  test('needs four samples', () => {
    expect(recentTrend([0, 1, 2], [1, 2, 4])).toBeUndefined();
  });
});

test('a traced hyperbola stays within 0.4 %, and breaks where the curve is infinite', () => {
  const curve = (x) =>
    Math.abs(Math.abs(x) - 2) < 1 ? Math.hypot(0.01, Math.abs(x) - 2) : Infinity;
  const pieces = traceCurve(curve, [-4, -2.3, 0, 2.3, 4], 1e-4);
  expect(pieces).toHaveLength(2);
  for (let x = 1.001; x < 3; x += 0.002) {
    expect(relativeError(polylineAt(pieces[1], x), curve(x))).toBeLessThan(0.004);
  }
  expect(polylineAt(pieces[1], 0.9)).toBe(Infinity);
});
