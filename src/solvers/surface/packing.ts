/** The physics module's data in the layouts that both GPU back ends use. */
import { COEFFICIENT_NAMES } from '../../physics/faraday/coefficients.ts';
import { INTERIOR, OUTSIDE, type Grid } from '../../physics/surface/grid.ts';
import type { StepRules } from '../../physics/faraday/model.ts';
import { FRICTION_REACH } from '../../physics/faraday/wall-friction.ts';
import type { Surface } from '../../physics/liquid/surface.ts';

type Floats = Float32Array<ArrayBuffer>;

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
