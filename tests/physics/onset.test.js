import { describe, expect, test } from 'vitest';
import { GRAVITY, inertia, inviscidWavenumber, layerOf } from '../../src/physics/liquid/layer.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { exactOnset, neutralAmplitude } from '../../src/physics/liquid/onset.ts';
import { ejectionAmplitude } from '../../src/physics/liquid/splash.ts';
// These onsets were computed from Kumar and Tuckerman's Floquet problem, by a program that is not in this
// repository.
import table from '../fixtures/onset.json';
import { relativeError } from './measure.js';

describe('the exact onset', () => {
  test.each(table.rows)('$viscosity mm²/s, $depth mm, $frequency Hz, $surface', (row) => {
    const onset = exactOnset(layerOf(row, row.depth, row.surface), row.frequency);
    expect(relativeError(onset.threshold, row.threshold)).toBeLessThan(1e-4);
    expect(relativeError((2 * Math.PI) / onset.wavenumber, row.wavelength)).toBeLessThan(1e-4);
    expect(onset.response).toBe(row.response);
  });

  test('tends to 8νkω/g in a deep layer of little viscosity', () => {
    const layer = layerOf({ ...LIQUIDS.water, viscosity: 0.001 }, 50, 'clean');
    const omega = Math.PI * 40;
    const k = inviscidWavenumber(layer, omega);
    const weak = (8 * layer.viscosity * k * omega) / GRAVITY;
    expect(relativeError(exactOnset(layer, 40).threshold, weak)).toBeLessThan(0.003);
  });

  test('a wave that needs more than the ceiling has no neutral amplitude', () => {
    const layer = layerOf(LIQUIDS.water, 10, 'clean');
    const onset = exactOnset(layer, 40);
    expect(neutralAmplitude(layer, 40, onset, 0.99 * onset.threshold)).toBe(Infinity);
    expect(neutralAmplitude(layer, 40, onset, 1.01 * onset.threshold)).toBeCloseTo(
      onset.threshold,
      9,
    );
  });
});

test.each(['clean', 'film'])(
  'without viscosity a %s layer has the inertia p² coth kh',
  (surface) => {
    const layer = layerOf({ ...LIQUIDS.water, viscosity: 1e-8 }, 2, surface);
    expect(relativeError(inertia(layer, 0.4, 100).re, -1e4 / Math.tanh(0.8))).toBeLessThan(1e-4);
  },
);

// The values are the two formulas of liquid/splash.ts, worked out for these liquids.
test('tension sets the splash limit of water, and viscosity that of olive oil', () => {
  expect(ejectionAmplitude(layerOf(LIQUIDS.water, 10, 'clean'), 40)).toBeCloseTo(1.762, 3);
  expect(ejectionAmplitude(layerOf(LIQUIDS['olive-oil'], 10, 'clean'), 40)).toBeCloseTo(5.074, 3);
});

// The value is that of the same Floquet problem with more harmonics. It is not an independent result.
test('a layer that only creeps has the onset that two hundred harmonics give', () => {
  const layer = { viscosity: 91.5, depth: 1, capillarity: 35000, surfaceKind: 'clean' };
  expect(exactOnset(layer, 5).threshold).toBeCloseTo(51.58, 1);
});
