/**
 * The shape of a mode whose wavenumber is known: the sum of plane waves of that wavenumber that has
 * the least slope across the wall, for its height on the wall.
 */
import { hash, OPENING_SEED, signedNoise } from '../../numerics/hash.ts';
import { dot } from '../../numerics/scalar.ts';
import type { Mode, HeightFunction } from '../modes.ts';
import type { Outline } from '../shapes.ts';
import { wallPieces } from './wall-pieces.ts';

/** The waves are nearly dependent. Adding this to the diagonal keeps their amplitudes finite. */
const RIDGE = 1e-9;
const ITERATIONS = 12;
const RANDOM_WAVES = 12;

const gramMatrix = (vectors: readonly number[][]): number[][] =>
  vectors.map((a) => vectors.map((b) => dot(a, b)));

/** Gaussian elimination, which a positive definite matrix allows with no pivoting. */
function solve(matrix: readonly number[][], right: readonly number[]): number[] {
  const rows = matrix.map((row, i) => [...row, right[i]]);
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  }
  return rows.map((row, i) => row.at(-1)! / row[i]);
}

/**
 * cos(k × at − phase) for each wavenumber k. Results are cached, since a grid repeats the same few
 * coordinates.
 */
function cosines(wavenumbers: readonly number[], phase: number): (at: number) => number[] {
  const known = new Map<number, number[]>();
  return (at) => {
    const compute = (k: number): number => Math.cos(k * at - phase);
    if (!known.has(at)) known.set(at, wavenumbers.map(compute));
    return known.get(at)!;
  };
}

/** Waves of one wavenumber from all directions, for a mode whose shape is not known. */
export function randomWaves(k: number): HeightFunction {
  const waves = Array.from({ length: RANDOM_WAVES }, (_, i) => {
    const angle = (Math.PI * (i + 0.5)) / (2 * RANDOM_WAVES);
    const size = signedNoise(hash(OPENING_SEED), i);
    return { kx: k * Math.cos(angle), ky: k * Math.sin(angle), size };
  });
  // Cosines share the dish's two mirror lines.
  return (x, y) =>
    waves.reduce((sum, { kx, ky, size }) => sum + size * Math.cos(kx * x) * Math.cos(ky * y), 0);
}

export function planeWaveShape(
  outline: Outline,
  { wavenumber: k, n: symmetry }: Mode,
): HeightFunction {
  const count = Math.ceil(0.3 * k * outline.width) + 4;
  const angles = Array.from({ length: count }, (_, i) => (Math.PI * (i + 0.5)) / (2 * count));
  const [across, up] = [Math.cos, Math.sin].map((part) => angles.map((angle) => k * part(angle)));
  const [phaseX, phaseY] = [symmetry & 1, symmetry >> 1].map((odd) => (odd * Math.PI) / 2);
  const wall = wallPieces(outline, 6 * count);
  const onWall = (wave: number, isSlope: boolean): number[] =>
    wall.map(({ x, y, normalX, normalY, length }) => {
      const [a, b] = [across[wave] * x - phaseX, up[wave] * y - phaseY];
      const slope =
        normalX * across[wave] * Math.sin(a) * Math.cos(b) +
        normalY * up[wave] * Math.cos(a) * Math.sin(b);
      return Math.sqrt(length / outline.width) * (isSlope ? slope / k : Math.cos(a) * Math.cos(b));
    });
  const [heights, slopes] = [false, true].map((isSlope) =>
    gramMatrix(angles.map((_, wave) => onWall(wave, isSlope))),
  );
  slopes.forEach((row, i) => (row[i] += RIDGE));

  // Inverse iteration.
  let sizes = angles.map((_, i) => Math.cos(i * i));
  for (let round = 0; round < ITERATIONS; round++) {
    const right = heights.map((row) => dot(row, sizes));
    const next = solve(slopes, right);
    const length = Math.hypot(...next);
    sizes = next.map((size) => size / length);
  }
  const [inX, inY] = [cosines(across, phaseX), cosines(up, phaseY)];
  return (x, y) => {
    const [a, b] = [inX(x), inY(y)];
    return sizes.reduce((sum, size, i) => sum + size * a[i] * b[i], 0);
  };
}
