/**
 * The memory that `experiments/cell/exposure/film.ts` fills. Each lane follows its own stretch of time, through
 * MOMENTS moments. A slope is the complex number ∂η/∂x + i ∂η/∂y, in bins of the lamp's table.
 */
import { Line, Twiddles } from '../fft';
import { Records } from '../records';
import { Vectors } from '../simd';

export const MOMENTS = 13;
/** Points round a circle. Each circle repeats its first three at its end. */
export const POINTS = 256;
export const CIRCLE_LENGTH = POINTS + 3;

/** A wave of order m gives the slope a part of order 1 + m, and its mirror gives one of order 1 − m. */
@unmanaged
export class SlopeParts {
  own: f32;
  mirror: f32;
}

/** How a column of pixels is interpolated from four nodes of a row. */
@unmanaged
export class Column {
  weights: v128;
  nodes: Line;
}

export let waveCount: i32;
export let orderCount: i32;
export let radii: i32;
export let bins: i32;

export let twiddles = changetype<Twiddles>(0);
let firsts: usize;
/** For each radius, the parts of each wave. */
export let parts = changetype<Records<SlopeParts>>(0);
/** For each moment, the amplitude of each wave. */
export let amplitudes = changetype<Line>(0);
/** For each moment, the share of the exposure that lies between it and the one before. */
export let shares = changetype<Vectors>(0);
/** The lamp's light, summed up to each half bin. Here, and in the film, the lanes are the lamp's four rings. */
export let lamp: usize;
/** A line to transform, and a spare. */
export let lines = changetype<Line>(0);
/** For each point of each circle, the slope at each moment. */
export let circles = changetype<Line>(0);
/** The same for four rows of the square grid, and then for the row that lies under the pixels. */
export let rows = changetype<Line>(0);
export let columns = changetype<Records<Column>>(0);
/** The light that each pixel has gathered. */
export let film = changetype<Vectors>(0);

export function setSizes(waves: i32, orders: i32, radiusCount: i32, binCount: i32): void {
  waveCount = waves;
  orderCount = orders;
  radii = radiusCount;
  bins = binCount;
}

export function setAddresses(
  twiddlesAt: Twiddles,
  firstsAt: usize,
  partsAt: Records<SlopeParts>,
  amplitudesAt: Line,
  sharesAt: Vectors,
  lampAt: usize,
  linesAt: Line,
  circlesAt: Line,
  rowsAt: Line,
  columnsAt: Records<Column>,
  filmAt: Vectors,
): void {
  twiddles = twiddlesAt;
  firsts = firstsAt;
  parts = partsAt;
  amplitudes = amplitudesAt;
  shares = sharesAt;
  lamp = lampAt;
  lines = linesAt;
  circles = circlesAt;
  rows = rowsAt;
  columns = columnsAt;
  film = filmAt;
}

/** The first wave of an order. */
export function firstOf(order: i32): i32 {
  return load<i32>(firsts + 4 * order);
}
