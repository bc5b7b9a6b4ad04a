import { expect, test } from 'vitest';
import { spectrumOf } from '../../src/physics/liquid/spectrum.ts';
import { bessel } from '../../src/physics/numerics/bessel.ts';
import { Fft } from '../../src/physics/numerics/fft.ts';
import { signedNoise } from '../../src/physics/numerics/hash.ts';

test.each([2, 8, 16, 32])(
  'the FFT of %i² values is the direct transform, and its inverse undoes it',
  (size) => {
    const [re, im] = [1, 2].map((key) =>
      Float64Array.from({ length: size * size }, (_, i) => signedNoise(key << 20, i)),
    );
    const [outRe, outIm] = [re.slice(), im.slice()];
    new Fft(size).plane(outRe, outIm);
    for (let k = 0; k < size * size; k++) {
      let [sumRe, sumIm] = [0, 0];
      for (let n = 0; n < size * size; n++) {
        const turns = (k % size) * (n % size) + Math.floor(k / size) * Math.floor(n / size);
        const [cos, sin] = [Math.cos, Math.sin].map((part) => part((-2 * Math.PI * turns) / size));
        sumRe += re[n] * cos - im[n] * sin;
        sumIm += re[n] * sin + im[n] * cos;
      }
      expect(Math.hypot(outRe[k] - sumRe, outIm[k] - sumIm)).toBeLessThan(1e-12);
    }
    new Fft(size).plane(outRe, outIm, true);
    expect(Math.max(...outRe.map((value, i) => Math.abs(value / size ** 2 - re[i])))).toBeLessThan(
      1e-14,
    );
  },
);

/** A round dish 100 mm wide. */
function surface(cells, heightAt) {
  const spacing = 100 / cells;
  const values = Float32Array.from({ length: cells * cells }, (_, i) => {
    const [x, y] = [i % cells, Math.floor(i / cells)].map((n) => spacing * (n - (cells - 1) / 2));
    return Math.hypot(x, y) > 50 ? NaN : 3 + heightAt(x, y);
  });
  return { width: cells, height: cells, spacing, values };
}

const mode = (m, k) => (x, y) =>
  bessel(m, k * Math.hypot(x, y)).value * Math.cos(m * Math.atan2(y, x));

test.each([
  ['slanting stripes', 99, 0.53, (x, y) => Math.sin(0.53 * (0.6 * x + 0.8 * y))],
  ['squares on a large grid', 401, 2.9, (x, y) => Math.cos(2.9 * x) + Math.cos(2.9 * y)],
  ['a bull’s-eye', 99, 0.5181, mode(0, 0.5181)],
  ['a flower', 99, 0.53, mode(12, 0.53)],
  ['only four waves across', 99, 0.25, (x) => Math.cos(0.25 * x)],
])('the ring of %s is at their wavenumber, within 2 %', (_, cells, k, heightAt) => {
  expect(Math.abs(spectrumOf(surface(cells, heightAt)).ring / k - 1)).toBeLessThan(0.02);
});

test('stripes make their spot along their own direction, and a flat surface has no ring', () => {
  const { power, size, step } = spectrumOf(surface(99, (x, y) => Math.sin(0.3 * x + 0.6 * y)));
  const bin = power.findLastIndex((value) => value > 0.999);
  expect([bin % size, Math.floor(bin / size)].map((n) => step * (n - size / 2))).toEqual([
    expect.closeTo(0.3, 1),
    expect.closeTo(0.6, 1),
  ]);
  expect(spectrumOf(surface(99, () => -3)).ring).toBeUndefined();
});
