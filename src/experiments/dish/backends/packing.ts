/** The physics module's data in the layouts that both GPU back ends use. */
import { COEFFICIENT_NAMES } from '../../../physics/dish/coefficients.ts';
import { INTERIOR, OUTSIDE, type Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import { STEP_RECORD } from '../../../physics/liquid/schedule.ts';
import type { Surface } from '../../../physics/dish/surface.ts';
import { FRICTION_REACH } from '../../../physics/dish/wall-friction.ts';

type Floats = Float32Array<ArrayBuffer>;

/** From one step's record in the schedule to the next. */
export const STEP_BYTES = 4 * STEP_RECORD.length;
/** The shaders' `Coefficients` block, rounded up to whole vec4s. */
export const RULES_BYTES = 80;

/** The shaders work out each cell's friction, so that a new frequency uploads only these. */
export function packRules({ coefficients, friction: { peak, band } }: StepRules): Floats {
  const named = COEFFICIENT_NAMES.map((name) => coefficients[name]);
  return Float32Array.of(...named, peak, 1 / band, FRICTION_REACH * band);
}

/** One float a cell: an interior cell's distance, −1 outside, or −2 less its wall record's number. */
export function packCells({ record, distance }: Grid): Floats {
  const packed = new Float32Array(record.length);
  for (let cell = 0; cell < record.length; cell++) {
    const kind = record[cell];
    packed[cell] = kind === INTERIOR ? distance[cell] : kind === OUTSIDE ? -1 : -2 - kind;
  }
  return packed;
}

/** Each cell's height and velocity, as the last two of its `channels` floats. */
export function packSurface({ height, velocity }: Surface, channels: number = 2): Floats {
  const packed = new Float32Array(channels * height.length);
  for (let cell = 0, at = channels - 2; cell < height.length; cell++, at += channels) {
    packed[at] = height[cell];
    packed[at + 1] = velocity[cell];
  }
  return packed;
}

/** From `channels` floats a cell, of which the first two are the height and the velocity. */
export function unpackSurface(floats: Float32Array, channels: number): Surface {
  const height = new Float32Array(floats.length / channels);
  const velocity = new Float32Array(height.length);
  for (let cell = 0; cell < height.length; cell++) {
    height[cell] = floats[cell * channels];
    velocity[cell] = floats[cell * channels + 1];
  }
  return { height, velocity };
}
