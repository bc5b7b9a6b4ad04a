import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { searchThreshold } from '../../src/physics/cell/threshold-search.ts';
import { cellWith, DEFAULTS } from './cell-run.js';

function search(changes, maxAmplitude = 10) {
  const running = searchThreshold({ ...DEFAULTS, ...changes }, maxAmplitude);
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
  }
}

function errorAt(changes) {
  return Math.abs(search(changes) / cellWith(changes).tones[0].threshold.amplitude - 1);
}

test('the stepped cell has the reference thresholds', () => {
  const { rows } = JSON.parse(readFileSync('tests/fixtures/cell-heights.json'));
  for (const { liquid, width, depth, frequency, threshold } of [rows[0], rows[8]])
    expect(Math.abs(search({ liquid, width, depth, frequency }) / threshold - 1)).toBeLessThan(
      0.02,
    );
});

test('other tones and the meniscus are left out', () => {
  expect(search({ frequency: 40, amplitude2: 3, meniscus: 1 })).toBe(search({ frequency: 40 }));
});

test('there is no result beyond the shaker’s range, or the cell’s modes', () => {
  expect(search({ frequency: 40 }, 0.01)).toBeUndefined();
  expect(search({ width: 130, frequency: 200 })).toBeUndefined();
});

test.for([
  {},
  { edge: 'pinned' },
  { edge: 'pinned', surface: 'film' },
  { liquid: 'oil-20', width: 30 },
])('on tongues and between them, it agrees with the theory: %j', { tags: ['slow'] }, (changes) => {
  const errors = [20, 24, 28, 32, 36, 40, 55, 70, 85, 110].map((frequency) =>
    errorAt({ ...changes, frequency }),
  );
  expect(Math.max(...errors)).toBeLessThan(0.03);
});
