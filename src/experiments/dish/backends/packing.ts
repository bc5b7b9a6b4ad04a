/** The physics module's data in the layouts that both GPU back ends use. */
import { COEFFICIENT_NAMES, type Coefficients } from '../../../physics/dish/coefficients.ts';
import type { Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import { STEP_RECORD } from '../../../physics/dish/schedule.ts';
import type { Surface } from '../../../physics/dish/surface.ts';
import { frictionField } from '../../../physics/dish/wall-friction.ts';

type Floats = Float32Array<ArrayBuffer>;

/** From one step's record in the schedule to the next. */
export const STEP_BYTES = 4 * STEP_RECORD.length;

function interleave(fields: readonly ArrayLike<number>[]): Floats {
  const packed = new Float32Array(fields.length * fields[0].length);
  fields.forEach((field, channel) => {
    for (let cell = 0; cell < field.length; cell++)
      packed[cell * fields.length + channel] = field[cell];
  });
  return packed;
}

export function packCoefficients(coefficients: Coefficients): Floats {
  return Float32Array.from(COEFFICIENT_NAMES, (name) => coefficients[name]);
}

/** Each cell's record and friction. */
export function packCells(grid: Grid, rules: StepRules): Floats {
  return interleave([grid.record, frictionField(grid, rules.friction)]);
}

/** Each cell's height and velocity, `copies` times over. */
export function packSurface({ height, velocity }: Surface, copies: number = 1): Floats {
  return interleave(Array.from({ length: copies }, () => [height, velocity]).flat());
}

/** The first of every `channels` floats. */
export function firstChannel(floats: Float32Array, channels: number): Float32Array {
  return new Float32Array(floats.length / channels).map((_, i) => floats[i * channels]);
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
