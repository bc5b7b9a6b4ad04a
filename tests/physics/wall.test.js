import { expect, test } from 'vitest';
import { dishGrid, gridSizeFor } from '../../src/physics/faraday/grid.ts';
import {
  forEachWetCell,
  INTERIOR,
  LINKS,
  massOf,
  WALL_RECORD,
} from '../../src/physics/surface/grid.ts';
import { signedNoise } from '../../src/physics/numerics/hash.ts';
// These zeros of Jₘ′, and their frequencies, were computed by a program that is not in this repository.
import modes from '../fixtures/round-dish-modes.json';
import { dish } from './dish-run.js';
import { relativeError } from './measure.js';

const SHAPES = ['round', 'square', 'hexagon', 'stadium'];

/** −L on the wet cells, as a symmetric matrix: each cell is scaled by the root of its mass. */
function laplacianOf(grid) {
  const cells = [];
  forEachWetCell(grid, (cell) => cells.push(cell));
  const numbers = new Map(cells.map((cell, i) => [cell, i]));
  const others = new Int32Array(8 * cells.length);
  const weights = new Float64Array(8 * cells.length);
  cells.forEach((cell, i) =>
    LINKS.forEach(([right, up], link) => {
      const record = grid.record[cell];
      const weight =
        record === INTERIOR
          ? (link < 4 ? 4 : 1) / 6
          : grid.wall[record * WALL_RECORD.length + link];
      if (weight === 0) return;
      const other = cell + up * grid.columns + right;
      others[8 * i + link] = numbers.get(other);
      weights[8 * i + link] = weight * Math.sqrt(massOf(grid, cell) / massOf(grid, other));
    }),
  );
  const apply = (vector) => {
    const bends = new Float64Array(vector.length);
    for (let i = 0; i < vector.length; i++) {
      let sum = (20 / 6) * vector[i];
      for (let link = 8 * i; link < 8 * i + 8; link++) sum -= weights[link] * vector[others[link]];
      bends[i] = sum;
    }
    return bends;
  };
  return { size: cells.length, apply };
}

function dot(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The largest eigenvalues of a symmetric operator whose spectrum lies in [0, 8], by Lanczos. */
function largestEigenvalues(apply, size, rounds, count) {
  const [basis, diagonal, beside] = [[], [], []];
  let next = Float64Array.from({ length: size }, (_, i) => signedNoise(12345, i));
  for (let round = 0; round < rounds; round++) {
    const length = Math.sqrt(dot(next, next));
    beside.push(round === 0 ? 0 : length);
    basis.push(next.map((value) => value / length));
    next = apply(basis[round]);
    diagonal.push(dot(next, basis[round]));
    for (const vector of basis.toReversed()) {
      const along = dot(next, vector);
      for (let i = 0; i < size; i++) next[i] -= along * vector[i];
    }
  }
  // Sturm's count of the tridiagonal matrix's eigenvalues above a value.
  const countAbove = (value) => {
    let pivot = 1;
    return diagonal.filter((entry, i) => (pivot = entry - value - beside[i] ** 2 / pivot) > 0)
      .length;
  };
  return Array.from({ length: count }, (_, rank) => {
    let [low, high] = [0, 8];
    while (high - low > 1e-13) {
      if (countAbove((low + high) / 2) > rank) low = (low + high) / 2;
      else high = (low + high) / 2;
    }
    return low;
  });
}

test('the first 40 modes of the round wall lie within 0.3 % of the Bessel zeros', () => {
  const { grid } = dish();
  const { size, apply } = laplacianOf(grid);
  // A power of 1 − x/6 turns the longest waves into the largest, well separated, eigenvalues.
  const POWER = 32;
  const smooth = (vector) => {
    for (let i = 0; i < POWER; i++) vector = apply(vector).map((bend, j) => vector[j] - bend / 6);
    return vector;
  };
  const found = largestEigenvalues(smooth, size, 200, 90)
    .slice(1)
    .map((value) => 6 * (1 - value ** (1 / POWER)))
    .map((x) => (Math.sqrt(x) * 50) / grid.spacing);

  // Plain k, with no allowance for the stencil's own error of (k dx)²/24, would miss by 0.5 %.
  // The model is fitted in terms of x(k), so that is undone here.
  const roots = found.map((root) => root * (1 + ((root * grid.spacing) / 50) ** 2 / 24));
  const expected = modes.rows.slice(0, 40).map(({ root }) => root);
  const nearestError = (value, list) =>
    Math.min(...list.map((other) => relativeError(value, other)));
  for (const root of expected) expect(nearestError(root, roots)).toBeLessThan(0.003);
  const inRange = roots.filter((root) => root < 1.003 * expected.at(-1));
  for (const root of inRange) expect(nearestError(root, expected)).toBeLessThan(0.003);
});

test.each(SHAPES)('a %s wall adds no wave faster than the open grid has', (shape) => {
  const { size, apply } = laplacianOf(dishGrid({ shape, width: 37, cellsAcross: 38 }));
  const [largest] = largestEigenvalues(apply, size, 120, 1);
  expect(largest).toBeGreaterThan(5.2);
  expect(largest).toBeLessThan(5.35);
});

// The shares are each shape's exact area ÷ its width².
test.each([
  ['round', Math.PI / 4],
  ['square', 1],
  ['hexagon', (3 * Math.sqrt(3)) / 8],
  ['stadium', 0.4 * 0.6 + Math.PI * 0.3 ** 2],
])('the masses of a %s add up to its area', (shape, share) => {
  const { grid } = dish({ shape });
  let area = 0;
  forEachWetCell(grid, (_cell, _x, _y, mass) => (area += mass * grid.spacing ** 2));
  expect(relativeError(area, share * 100 ** 2)).toBeLessThan(0.001);
});

test('quality sets the cells a wavelength', () => {
  const cells = (quality) => {
    const { wavelength, grid } = dish({ frequency: 120, quality });
    return Math.floor(wavelength / grid.spacing);
  };
  expect(['low', 'medium', 'high'].map(cells)).toEqual([7, 9, 12]);
});

test('the grid stops at 1024² cells, and the model then says that it is coarse', () => {
  const { columns } = dishGrid(gridSizeFor({ shape: 'square', width: 200 }, 0.5, 12));
  expect(columns).toBeLessThanOrEqual(1024);
  expect(columns).toBeGreaterThan(1000);
  expect(dish({ liquid: 'oil-5', frequency: 400, width: 200 }).approximations).toEqual([]);
  const dense = { liquid: 'custom', density: 14000, tension: 10, frequency: 400, width: 200 };
  expect(dish(dense).approximations).toContain('coarseGrid');
});
