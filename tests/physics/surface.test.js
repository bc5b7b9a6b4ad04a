import { expect, test } from 'vitest';
import { buildGrid, forEachWetCell } from '../../src/physics/surface/grid.ts';
import { distanceInside, mirrorInside } from '../../src/physics/faraday/shapes.ts';
import { heightField, meanOver, resample, rmsHeight } from '../../src/physics/surface/surface.ts';
import { correlation, shapedSurface } from './measure.js';

const SHAPES = ['round', 'square', 'hexagon', 'stadium'];
const waves = (x, y) => Math.sin(0.4 * x) * Math.cos(0.3 * y + 1);
const gridOf = (shape, width, cellsAcross) => buildGrid({ shape, width, cellsAcross });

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
      expect(distanceInside(outline, ...mirrorInside(outline, x, y))).toBeGreaterThan(-1e-3);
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
