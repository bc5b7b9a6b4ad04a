/** The state of the liquid, and what is measured from it or done to it between steps. */
import type { Field } from '../numerics/field.ts';
import type { Surface, WaveStats } from '../liquid/surface.ts';
import { forEachWetCell, INTERIOR, MARGIN, massOf, WALL_RECORD, type Grid } from './grid.ts';
import type { Stepping } from '../numerics/stepping.ts';

export function flatSurface({ columns, rows }: Grid): Surface {
  return { height: new Float32Array(columns * rows), velocity: new Float32Array(columns * rows) };
}

/** False once any value has overflowed or become NaN. */
export function isFiniteSurface({ height, velocity }: Surface): boolean {
  let sum = 0;
  for (let cell = 0; cell < height.length; cell++) sum += height[cell] + velocity[cell];
  return Number.isFinite(sum);
}

/** mm, over the cells whose centres are inside. */
export function rmsHeight({ distance }: Grid, height: Float32Array): number {
  let [sum, count] = [0, 0];
  for (let cell = 0; cell < height.length; cell++) {
    if (distance[cell] < 0) continue;
    sum += height[cell] ** 2;
    count++;
  }
  return Math.sqrt(sum / count);
}

/** The heights with NaN outside, cropped to one cell round the liquid. */
export function heightField(grid: Grid, height: Float32Array): Field {
  const crop = MARGIN - 1;
  const [columns, rows] = [grid.columns - 2 * crop, grid.rows - 2 * crop];
  const values = new Float32Array(columns * rows).map((_, i) => {
    const cell = (Math.floor(i / columns) + crop) * grid.columns + (i % columns) + crop;
    return grid.distance[cell] < 0 ? NaN : height[cell];
  });
  return { width: columns, height: rows, spacing: grid.spacing, values };
}

/** The mean over the liquid, with each cell weighted by its mass. */
export function meanOver(grid: Grid, values: Float32Array): number {
  let [sum, total] = [0, 0];
  for (let cell = 0; cell < values.length; cell++) {
    const mass = massOf(grid, cell);
    sum += mass * values[cell];
    total += mass;
  }
  return sum / total;
}

/** Shifts `values` so that they neither add liquid nor take it away. */
export function removeMean(grid: Grid, values: Float32Array): void {
  const mean = meanOver(grid, values);
  forEachWetCell(grid, (cell) => (values[cell] -= mean));
}

/**
 * Holds the volume exactly, by measuring from the mean level. The fingers, the restoring force and
 * the diffusion move no volume. Wall friction and the drag on steep waves act cell by cell, and so
 * shift the whole level, by a lot when there are few cells. No wave's restoring force depends on it.
 */
export function removeMeanLevel(grid: Grid, surface: Surface): Surface {
  removeMean(grid, surface.height);
  removeMean(grid, surface.velocity);
  return surface;
}

/** Copies `values` into `extended`, mirrored past the wall so that stencils there see no edge. */
export function extendPastWall(grid: Grid, values: Float32Array, extended: Float32Array): void {
  const { record, wall, columns } = grid;
  extended.set(values);
  for (let cell = 0; cell < record.length; cell++) {
    if (record[cell] < 0) continue;
    const x = wall[record[cell] * WALL_RECORD.length + WALL_RECORD.sourceX];
    const y = wall[record[cell] * WALL_RECORD.length + WALL_RECORD.sourceY];
    const right = x - Math.floor(x);
    const up = y - Math.floor(y);
    const below = Math.floor(y) * columns + Math.floor(x);
    const above = below + columns;
    extended[cell] =
      (1 - up) * (values[below] + right * (values[below + 1] - values[below])) +
      up * (values[above] + right * (values[above + 1] - values[above]));
  }
}

/** It is enough to measure about this many rows and columns. */
const MEASURED_LINES = 100;

/**
 * Measures waves that take about `stepsPerCycle` steps of `timeStep` seconds to swing. It leaves out
 * `hidden` cells on each side, and any extra columns.
 */
export function waveStatsOf(
  grid: Grid,
  { height, velocity }: Surface,
  { stepsPerCycle, timeStep }: Stepping,
  hidden: number = 0,
): WaveStats {
  const { columns, rows, record, spacing, extraColumns = 0 } = grid;
  // The velocity belongs half a step before the height. For a sine these two are a quarter of a
  // cycle apart and equally large, so the measure does not wobble with the phase.
  const halfStep = Math.PI / stepsPerCycle;
  const now = (cell: number): number =>
    (height[cell] - meanLevel - 0.5 * timeStep * velocity[cell]) / Math.cos(halfStep);
  const perSpeed = timeStep / (2 * Math.sin(halfStep));
  const later = (cell: number): number => perSpeed * velocity[cell];
  const stride = Math.ceil((columns - extraColumns) / MEASURED_LINES);
  const meanLevel = meanOver(grid, height);
  let [count, speeds, squares, largest, rises, gap, product] = [0, 0, 0, 0, 0, 0, 0];
  for (let row = hidden; row < rows - hidden; row += stride) {
    const end = (row + 1) * columns - extraColumns - hidden;
    for (let cell = row * columns + hidden; cell < end; cell += stride) {
      if (record[cell] !== INTERIOR) continue;
      const [here, next] = [now(cell), later(cell)];
      count++;
      speeds += next;
      squares += here ** 2 + next ** 2;
      gap += here ** 2 - next ** 2;
      product += here * next;
      largest = Math.max(largest, here ** 2 + next ** 2);
      rises += (now(cell + 1) - here) ** 2 + (now(cell + columns) - here) ** 2;
      rises += (later(cell + 1) - next) ** 2 + (later(cell + columns) - next) ** 2;
    }
  }
  count ||= 1;
  const variance = squares / count - (speeds / count) ** 2;
  const rms = Math.sqrt(Math.max(0, variance));
  const slope = Math.sqrt(rises / count) / spacing;
  return {
    height: rms,
    peak: Math.sqrt(largest),
    toCrest: (Math.atan2(2 * product, gap) / (4 * Math.PI) - 0.5 / stepsPerCycle + 1) % 0.5,
    slope,
    wavelength: (2 * Math.PI * rms) / slope,
    meanLevel,
  };
}
