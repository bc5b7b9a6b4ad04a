import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sea } from '../../src/physics/sea/sea.ts';
import { BREAKING_SHARPNESS, Trochoid } from '../../src/physics/sea/trochoid.ts';
import { WaveGauges } from '../../src/physics/sea/wave-gauges.ts';

const DEFAULTS = { wavelength: 20, sharpness: 0.3, waves: 24, spread: 45 };

function gauged(setup, periods, seed = 1) {
  const gauges = new WaveGauges(new Sea(setup, seed), setup.wavelength);
  for (let i = 0; i < 100 * periods; i++) gauges.read(i / 100);
  return gauges;
}

// The exact speed is √(gΛ/2π).
test('a wave 100 m long travels at 12.495 m/s', () => {
  expect(new Trochoid(100, 0.5).speed).toBeCloseTo(12.495, 3);
});

test('height ÷ length is R/2π, so the steepest real wave has R = 0.892', () => {
  const wave = new Trochoid(37, 0.6);
  expect((wave.heightAt(0) - wave.heightAt(18.5)) / 37).toBeCloseTo(0.6 / (2 * Math.PI), 12);
  expect(wave.height / 37).toBeCloseTo(0.6 / (2 * Math.PI), 12);
  expect(BREAKING_SHARPNESS).toBeCloseTo(0.892, 3);
});

test('Newton’s residual is under 10⁻¹² Λ, within a few steps', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const holds = fc.property(
    between(1, 300),
    between(0, 1),
    between(-50, 50),
    (length, sharpness, waves) => {
      const wave = new Trochoid(length, sharpness);
      const angle = wave.angleAt(waves * length);
      const x =
        (length / (2 * Math.PI)) * angle - ((sharpness * length) / (4 * Math.PI)) * Math.sin(angle);
      expect(Math.abs(x - waves * length)).toBeLessThan(1e-12 * length);
      expect(wave.rounds).toBeLessThanOrEqual(6);
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});

test('the slope and the still level are those of the curve, and orbits shrink as exp(2πz/Λ)', () => {
  const wave = new Trochoid(10, 1);
  expect(wave.slopeAt(1.3)).toBeCloseTo(
    (wave.heightAt(1.30001) - wave.heightAt(1.29999)) / 2e-5,
    8,
  );
  const heights = Array.from({ length: 200 }, (_, i) => wave.heightAt(i / 20));
  expect(heights.reduce((sum, height) => sum + height) / 200).toBeCloseTo(wave.stillLevel, 10);
  expect(wave.orbitAt(-5) / wave.orbitAt(0)).toBeCloseTo(Math.exp(-Math.PI), 12);
});

test('a sea of one wave is that trochoid, travelling along x, and the gauges measure its height', () => {
  const setup = { ...DEFAULTS, waves: 1, sharpness: 0.8 };
  const sea = new Sea(setup, 3);
  expect(sea.heightAt(7 + 0.3 * 20, -40, 0.3)).toBeCloseTo(sea.heightAt(7, 5, 0), 6);
  expect(gauged(setup, 5).highestThird().mean / new Trochoid(20, 0.8).height).toBeCloseTo(1, 2);
});

test.each([1, 2, 3])(
  'with seed %i the significant height is the mean of the highest third, and about 4σ',
  (seed) => {
    const gauges = gauged(DEFAULTS, 60, seed);
    const highest = gauges.heights.toSorted((a, b) => b - a).slice(0, gauges.heights.length / 3);
    const { mean } = gauges.highestThird();
    expect(mean).toBeCloseTo(highest.reduce((sum, height) => sum + height) / highest.length, 10);
    // A narrow spectrum gives 4.0 in theory. About 3.8 is commonly quoted for real seas, and no source is
    // recorded.
    expect(mean / gauges.deviation).toBeGreaterThan(3.7);
    expect(mean / gauges.deviation).toBeLessThan(4.1);
    expect(gauges.deviation / (new Trochoid(20, 0.3).amplitude / Math.SQRT2)).toBeCloseTo(1, 1);
  },
);

test('a row of the height map has the heights and the slopes of the sea', () => {
  const sea = new Sea(DEFAULTS, 1);
  const row = {
    x: -31,
    y: 12,
    strideX: -0.7,
    strideY: 0.4,
    finest: 0,
    values: new Float32Array(3 * 50),
  };
  sea.sample(row, 4.2);
  for (let i = 0; i < 50; i++) {
    const at = (dx, dy) => sea.heightAt(-31 - 0.7 * i + dx, 12 + 0.4 * i + dy, 4.2);
    expect(row.values[3 * i]).toBeCloseTo(at(0, 0), 5);
    expect(Math.abs(row.values[3 * i + 1] - (at(0.02, 0) - at(-0.02, 0)) / 0.04)).toBeLessThan(
      0.015,
    );
    expect(Math.abs(row.values[3 * i + 2] - (at(0, 0.02) - at(0, -0.02)) / 0.04)).toBeLessThan(
      0.015,
    );
  }
});
