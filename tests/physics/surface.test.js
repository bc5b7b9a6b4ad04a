import { expect, test } from 'vitest';
import { dishGrid, resample } from '../../src/physics/faraday/grid.ts';
import { forEachWetCell } from '../../src/physics/surface/grid.ts';
import { AREA, distanceInside, wallOf } from '../../src/physics/faraday/shapes.ts';
import { traceOutline } from '../../src/physics/surface/outline.ts';
import { mirrorInside, sampleDistance } from '../../src/physics/surface/wall.ts';
import { heightField, meanOver, rmsHeight } from '../../src/physics/surface/surface.ts';
import { SAFE_STRIDE } from '../../src/render/liquid/looks/cpu/scanline.ts';
import { correlation, shapedSurface } from './measure.js';

const SHAPES = ['round', 'square', 'hexagon', 'stadium'];
const waves = (x, y) => Math.sin(0.4 * x) * Math.cos(0.3 * y + 1);
const gridOf = (shape, width, cellsAcross) => dishGrid({ shape, width, cellsAcross });

test.each(SHAPES)('resampling a %s to a finer grid keeps its waves in place', (shape) => {
  const [coarse, fine] = [gridOf(shape, 100, 92), gridOf(shape, 100, 210)];
  const { height } = resample(shapedSurface(coarse, waves), coarse, fine);
  expect(correlation(fine, height, shapedSurface(fine, waves).height)).toBeGreaterThan(0.999);
  expect(meanOver(fine, height)).toBeCloseTo(0, 6);
});

test('waves stretch with the width of the dish', () => {
  const [narrow, wide] = [gridOf('round', 100, 92), gridOf('round', 150, 120)];
  const { height } = resample(shapedSurface(narrow, waves), narrow, wide);
  const stretched = shapedSurface(wide, (x, y) => waves(x / 1.5, y / 1.5));
  expect(correlation(wide, height, stretched.height)).toBeGreaterThan(0.999);
});

test('the corners of a square get waves from the stadium that it replaces', () => {
  const [stadium, square] = [gridOf('stadium', 100, 92), gridOf('square', 100, 92)];
  const { height } = resample(shapedSurface(stadium, waves), stadium, square);
  let tallest = 0;
  forEachWetCell(square, (cell, x, y) => {
    if (x > 35 && y > 35) tallest = Math.max(tallest, Math.abs(height[cell]));
  });
  expect(tallest).toBeGreaterThan(0.7);
});

test.each(SHAPES)('every point of the surrounding square has a mirror image in a %s', (shape) => {
  const outline = { shape, width: 100 };
  for (let x = -55; x <= 55; x += 2.5) {
    for (let y = -55; y <= 55; y += 2.5) {
      expect(distanceInside(outline, ...mirrorInside(wallOf(outline), x, y))).toBeGreaterThan(
        -1e-3,
      );
    }
  }
});

test('the field is centred, runs from the bottom, and is NaN outside', () => {
  const grid = gridOf('stadium', 100, 50);
  const { height } = shapedSurface(grid, (x, y) => x + 100 * y);
  const field = heightField(grid, height);
  const at = (right, up) =>
    field.values[((field.height - 1) / 2 + up) * field.width + (field.width - 1) / 2 + right];
  expect(field.spacing).toBe(2);
  expect([at(0, 0), at(3, 0), at(0, 2), at(26, 0), at(0, 16)]).toEqual([0, 6, 400, NaN, NaN]);
  const inside = field.values.filter((value) => !Number.isNaN(value));
  const rms = Math.sqrt(inside.reduce((sum, value) => sum + value ** 2, 0) / inside.length);
  expect(rmsHeight(grid, height)).toBeCloseTo(rms, 6);
});

test.each(SHAPES)('the sampled distance of a %s is within a quarter of a cell', (shape) => {
  const grid = gridOf(shape, 30, 30);
  let worst = 0;
  for (let x = -18; x <= 18; x += 0.37) {
    for (let y = -12; y <= 12; y += 0.41) {
      const exact = distanceInside(grid, x, y);
      if (exact < 3) worst = Math.max(worst, Math.abs(sampleDistance(grid, x, y) - exact));
    }
  }
  expect(worst).toBeLessThanOrEqual(0.26 * grid.spacing);
  // Past the grid's edge it may overestimate, but by no more than the painter's strides allow for.
  const ratio = sampleDistance(grid, 40, 0) / distanceInside(grid, 40, 0);
  expect(ratio).toBeGreaterThan(0.999);
  expect(ratio).toBeLessThan(1 / SAFE_STRIDE);
});

test.each(SHAPES)('the outline traced round a %s lies on its wall, corners included', (shape) => {
  for (const cellsAcross of [30, 46, 92, 210]) {
    const grid = gridOf(shape, 100, cellsAcross);
    const outline = traceOutline(grid, wallOf(grid));
    const gaps = outline.map(({ x, y }) => Math.abs(distanceInside(grid, x, y)));
    expect(Math.max(...gaps)).toBeLessThan(0.001);
    const twiceArea = outline.reduce(
      (sum, { x, y }, i) => sum + outline.at(i - 1).x * y - outline.at(i - 1).y * x,
      0,
    );
    expect(twiceArea / (2e4 * AREA[shape])).toBeCloseTo(1, 2.4);
  }
});
