import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_DEPTH } from '../../src/solvers/surface/gpu-state.ts';
import { VARIANTS, variantsWithin } from '../../src/solvers/surface/kernels/catalogue.ts';
import { sourceFor } from '../../src/solvers/surface/kernels/fused.ts';
import { haloOf, tilesOver } from '../../src/solvers/surface/kernels/tiles.ts';
import { buildGrid, INTERIOR, massOf } from '../../src/physics/surface/grid.ts';
import { dishGrid } from '../../src/physics/faraday/grid.ts';
import { WALLS } from '../physics/walls.js';

const dishes = fc
  .record({
    shape: fc.constantFrom('round', 'square', 'hexagon', 'stadium'),
    half: fc.integer({ min: 15, max: 90 }),
  })
  .map(({ shape, half }) => dishGrid({ shape, width: 100, cellsAcross: 2 * half }));
const concave = Object.values(WALLS).map((wall) => buildGrid(wall, wall.width));
const grids = fc.oneof(dishes, fc.constantFrom(...concave));

/** The numbers of a tile's cells, without a border. One off the grid is undefined. */
function cellsOf({ columns, rows }, { column, row }, { width, height }, border) {
  const cells = [];
  for (let y = row + border; y < row + height - border; y++) {
    for (let x = column + border; x < column + width - border; x++)
      cells.push(x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : undefined);
  }
  return cells;
}

test('each wet cell is in one core, no core is dry, and just the interior tiles are open', () => {
  fc.assert(
    fc.property(grids, fc.constantFrom(...VARIANTS), (grid, variant) => {
      const owners = new Uint8Array(grid.record.length);
      for (const tile of tilesOver(grid, variant)) {
        const wet = cellsOf(grid, tile, variant, haloOf(variant)).filter(
          (cell) => cell !== undefined && massOf(grid, cell) > 0,
        );
        expect(wet.length).toBeGreaterThan(0);
        for (const cell of wet) owners[cell]++;
        const whole = cellsOf(grid, tile, variant, 0);
        expect(tile.open).toBe(whole.every((cell) => grid.record[cell] === INTERIOR));
      }
      expect(owners.findIndex((count, cell) => count !== Math.ceil(massOf(grid, cell)))).toBe(-1);
    }),
    { seed: 5, numRuns: 120 },
  );
});

test.each(VARIANTS)('$width × $height, $strip to a thread, $depth deep is sound', (variant) => {
  expect(variant.height % variant.strip).toBe(0);
  expect(variant.depth).toBeLessThanOrEqual(MAX_DEPTH);
  expect(Math.min(variant.width, variant.height)).toBeGreaterThan(2 * haloOf(variant));
  // A loop that is left in would put the strip in slow memory, which no parity test can see.
  expect(sourceFor(variant)).not.toMatch(/var k\b/);
});

test('the smallest grid on which kernels are checked has an open tile of every shape', () => {
  const grid = dishGrid({ shape: 'round', width: 100, cellsAcross: 160 });
  expect(VARIANTS.filter((one) => !tilesOver(grid, one).some((tile) => tile.open))).toEqual([]);
});

test('a device with only the limits of compatibility mode is offered what fits them', () => {
  const offered = variantsWithin({
    maxComputeInvocationsPerWorkgroup: 128,
    maxComputeWorkgroupStorageSize: 16384,
  });
  expect(new Set(offered.map(({ width, height, strip }) => `${width} ${height} ${strip}`))).toEqual(
    new Set(['32 16 4', '32 32 8']),
  );
});
