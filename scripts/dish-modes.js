/**
 * Computes the modes of the hexagon and the stadium, and writes `src/physics/faraday/tabulated/table.json`.
 *
 * It is the Rayleigh–Ritz method, one mirror symmetry at a time, with the cosines of a rectangle a
 * little larger than the dish. The condition at the wall, no slope across it, follows by itself.
 *
 *     node scripts/dish-modes.js
 */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { runnerImport } from 'vite';

/** k × width: of the last mode that is kept, and of the finest cosine. */
const [LAST, FINEST] = [140, 185];
/** The rectangle's size, as a multiple of the dish's. */
const MARGIN = 1.12;
/** Sums of cosines with less than this share of their weight inside the dish are dropped. */
const NEGLIGIBLE = 1e-11;
/** Modes this close in k × width, but of different symmetry, are a degenerate pair of the hexagon. */
const DEGENERATE_GAP = 0.004;
const [STRIPS, PIECES, CELLS] = [3000, 600, 160];

const pathOf = (file) => fileURLToPath(new URL(`../src/physics/${file}`, import.meta.url));
const load = async (file) => (await runnerImport(pathOf(file))).module;
const { ASPECT, distanceInside } = await load('faraday/shapes.ts');
const { wallPieces } = await load('faraday/tabulated/wall-pieces.ts');
const { findRoot } = await load('numerics/search.ts');

const range = (count) => Array.from({ length: count }, (_, i) => i);
const sum = (items, term) => items.reduce((total, item, i) => total + term(item, i), 0);

/** The integrals of cos(i·stepX·x) cos(j·stepY·y) over a quarter of the dish. */
function cosineIntegrals(outline, stepX, stepY) {
  const top = ASPECT[outline.shape] / 2;
  // The strips are thinnest at the top, where a stadium's wall turns level.
  const strips = range(STRIPS).map((i) => {
    const angle = (Math.PI * (i + 0.5)) / (2 * STRIPS);
    const y = top * Math.sin(angle);
    const end = findRoot((x) => distanceInside(outline, x, y), 0, 1);
    return { y, end, height: (top * Math.cos(angle) * Math.PI) / (2 * STRIPS) };
  });
  const along = (k, end) => (k === 0 ? end : Math.sin(k * end) / k);
  const wavenumbers = (step) => range(Math.ceil((2 * FINEST) / step) + 2).map((i) => i * step);
  return wavenumbers(stepX).map((a) =>
    wavenumbers(stepY).map((b) =>
      sum(strips, ({ y, end, height }) => height * along(a, end) * Math.cos(b * y)),
    ),
  );
}

/** Eigenvalues and eigenvectors of stiffness × c = k² × mass × c. */
function solve(stiffness, mass) {
  const decompose = (matrix) => new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  const { realEigenvalues: weights, eigenvectorMatrix } = decompose(mass);
  const kept = range(weights.length).filter((i) => weights[i] > NEGLIGIBLE * weights.at(-1));
  const basis = eigenvectorMatrix
    .subMatrixColumn(kept)
    .divRowVector(kept.map((i) => Math.sqrt(weights[i])));
  const reduced = decompose(basis.transpose().mmul(stiffness).mmul(basis));
  return { squares: reduced.realEigenvalues, vectors: basis.mmul(reduced.eigenvectorMatrix) };
}

/** Bit 0 of `symmetry` is set where the mode is odd in x, and bit 1 where it is odd in y. */
function modesOf(outline, symmetry) {
  const [oddX, oddY] = [symmetry & 1, symmetry >> 1];
  const [stepX, stepY] = [1, ASPECT[outline.shape]].map((size) => (2 * Math.PI) / (MARGIN * size));
  const integrals = cosineIntegrals(outline, stepX, stepY);
  const waves = range(FINEST)
    .flatMap((i) =>
      range(FINEST).map((j) => ({ i, j, a: (i + oddX / 2) * stepX, b: (j + oddY / 2) * stepY })),
    )
    .filter(({ a, b }) => Math.hypot(a, b) < FINEST);
  /** ∫ of two waves' product, where `sineX` and `sineY` say which factors are sines. */
  const overlap = (p, q, sineX, sineY) => {
    const [near, far] = [integrals[Math.abs(p.i - q.i)], integrals[p.i + q.i + oddX]];
    const up = (row) => row[Math.abs(p.j - q.j)] + (1 - 2 * sineY) * row[p.j + q.j + oddY];
    return (up(near) + (1 - 2 * sineX) * up(far)) / 4;
  };
  const matrixOf = (entry) => new Matrix(waves.map((p) => waves.map((q) => entry(p, q))));
  const { squares, vectors } = solve(
    matrixOf(
      (p, q) =>
        p.a * q.a * overlap(p, q, 1 - oddX, oddY) + p.b * q.b * overlap(p, q, oddX, 1 - oddY),
    ),
    matrixOf((p, q) => overlap(p, q, oddX, oddY)),
  );
  const wanted = range(squares.length).filter((i) => squares[i] > 1 && squares[i] < LAST ** 2);
  const found = vectors.subMatrixColumn(wanted);

  /** Each mode's values at the places, or its derivative along x or y. The integral of its square is 1. */
  const sampled = (places, byX = 0, byY = 0) => {
    const factor = (k, at, odd, by) => k ** by * Math.cos(k * at + ((by - odd) * Math.PI) / 2);
    const rows = places.map(({ x, y }) =>
      waves.map(({ a, b }) => factor(a, x, oddX, byX) * factor(b, y, oddY, byY)),
    );
    return new Matrix(rows).mmul(found).transpose().to2DArray();
  };
  const wall = wallPieces(outline, PIECES);
  const [onWall, slopesX, slopesY] = [sampled(wall), sampled(wall, 1, 0), sampled(wall, 0, 1)];
  const cells = range(CELLS ** 2)
    .map((i) => ({
      x: ((i % CELLS) + 0.5) / (2 * CELLS),
      y: (Math.floor(i / CELLS) + 0.5) / (2 * CELLS),
    }))
    .map(({ x, y }) => ({ x, y, inside: distanceInside(outline, x, y) }))
    .map((cell) => ({ ...cell, share: Math.min(1, 0.5 + 2 * CELLS * cell.inside) }))
    .filter(({ share }) => share > 0);
  const inCells = sampled(cells);

  return wanted.map((index, i) => {
    const k = Math.sqrt(squares[index]);
    const alongWall = ({ normalX, normalY }, j) =>
      normalX * slopesY[i][j] - normalY * slopesX[i][j];
    const weight = (friction) =>
      sum(cells, (cell, j) => cell.share * friction(cell) * inCells[i][j] ** 2);
    return {
      k,
      symmetry,
      rise: sum(wall, ({ length }, j) => length * onWall[i][j] ** 2),
      slide: sum(wall, (piece, j) => piece.length * (alongWall(piece, j) / k) ** 2),
      band:
        weight(({ inside }) => Math.exp((-2 * k * Math.max(0, inside)) / Math.PI)) /
        weight(() => 1),
    };
  });
}

const table = {};
for (const shape of ['hexagon', 'stadium']) {
  const all = range(4)
    .flatMap((symmetry) => modesOf({ shape, width: 1 }, symmetry))
    .sort((a, b) => a.k - b.k);
  const isDegenerate = (mode, other) =>
    shape === 'hexagon' &&
    (mode.symmetry ^ other.symmetry) === 3 &&
    mode.k - other.k < DEGENERATE_GAP &&
    Math.abs(mode.rise / other.rise - 1) < 0.01;
  const modes = all.filter(
    (mode, i) => !all.slice(Math.max(0, i - 3), i).some((other) => isDegenerate(mode, other)),
  );
  const thousandths = modes.map(({ k }) => Math.round(1000 * k));
  table[shape] = {
    steps: thousandths.map((k, i) => k - (thousandths[i - 1] ?? 0)),
    symmetry: modes.map(({ symmetry }) => symmetry),
    rise: modes.map(({ rise }) => Number(rise.toPrecision(3))),
    slide: modes.map(({ slide }) => Number(slide.toPrecision(2))),
    band: modes.map(({ k, band }) => Number((k * band).toPrecision(2))),
  };
  console.log(`${shape}: ${all.length} modes, ${modes.length} without twins`);
}
writeFileSync(pathOf('faraday/tabulated/table.json'), `${JSON.stringify(table)}\n`);
