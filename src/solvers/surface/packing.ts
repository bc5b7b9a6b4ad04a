/** The physics module's data in the layouts that both GPU back ends use. */
import type { Surface } from '../../physics/liquid/surface.ts';
import { COEFFICIENT_NAMES, FRICTION_REACH, type StepRules } from '../../physics/surface/rules.ts';

/** The shaders' `Coefficients` block, rounded up to whole vec4s. */
export const RULES_BYTES = 80;

/** The shaders work out each cell's friction, so that a new frequency uploads only these. */
export function packRules({
  coefficients,
  friction: { peak, decayLength },
  medium,
}: StepRules): Float32Array<ArrayBuffer> {
  const named = COEFFICIENT_NAMES.map((name) => coefficients[name]);
  return Float32Array.of(
    ...named,
    peak,
    1 / decayLength,
    FRICTION_REACH * decayLength,
    medium ? 1 : 0,
  );
}

/** Two vec4s for each cell, as the shaders' `MediumCell`. With no medium there is one cell, which is never read. */
export function packMedium({ medium }: StepRules): Float32Array<ArrayBuffer> {
  const packed = new Float32Array(8 * (medium?.gain.length ?? 1));
  medium?.gain.forEach((gain, cell) => {
    packed[8 * cell] = gain;
    packed[8 * cell + 1] = medium.drag[cell];
    packed[8 * cell + 4] = medium.sourceCos[cell];
    packed[8 * cell + 5] = medium.sourceSin[cell];
    packed[8 * cell + 6] = medium.sourceDelay[cell];
  });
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
