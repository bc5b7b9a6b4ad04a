/** Measurements on a stepped surface. None of them uses what the model predicts. */
import { forEachWetCell } from '../../src/physics/surface/grid.ts';
import { flatSurface } from '../../src/physics/surface/surface.ts';

/** A surface at rest with the height `heightAt(x, y)`. */
export function shapedSurface(grid, heightAt) {
  const surface = flatSurface(grid);
  forEachWetCell(grid, (cell, x, y) => (surface.height[cell] = heightAt(x, y)));
  return surface;
}

/** ∫ab over the dish, in cells. */
export function overlap(grid, a, b) {
  let sum = 0;
  forEachWetCell(grid, (cell, _x, _y, mass) => (sum += mass * a[cell] * b[cell]));
  return sum;
}

export function correlation(grid, a, b) {
  return overlap(grid, a, b) / Math.sqrt(overlap(grid, a, a) * overlap(grid, b, b));
}

/** Hz, from the upward zero crossings of `probe()` over the next `steps` steps. */
export function frequencyOf(run, probe, steps) {
  const crossings = [];
  let before = probe();
  for (let step = 0; step < steps; step++) {
    run.steps(1);
    const now = probe();
    if (before < 0 && now >= 0) crossings.push(step + before / (before - now));
    before = now;
  }
  const seconds = (crossings.at(-1) - crossings[0]) * run.model.rules.coefficients.timeStep;
  return (crossings.length - 1) / seconds;
}

/** mm, from ∇²η = −k²η away from the wall, with fourth-order differences. */
export function wavelengthOf({ columns, spacing, distance }, height) {
  let [curvature, power] = [0, 0];
  height.forEach((here, cell) => {
    if (distance[cell] < 2.5 * spacing) return;
    for (const stride of [1, columns]) {
      const near = height[cell + stride] + height[cell - stride];
      const far = height[cell + 2 * stride] + height[cell - 2 * stride];
      curvature -= (here * (16 * near - far - 30 * here)) / 12;
    }
    power += here ** 2;
  });
  return (2 * Math.PI * spacing) / Math.sqrt(curvature / power);
}

export function relativeError(value, truth) {
  return Math.abs(value / truth - 1);
}
