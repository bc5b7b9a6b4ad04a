import type { Surface } from '../../../physics/liquid/surface.ts';

/** Each cell's height and velocity, as the last two of its `channels` floats. */
export function packSurface(
  { height, velocity }: Surface,
  channels: number = 2,
  packed: Float32Array<ArrayBuffer> = new Float32Array(channels * height.length),
): Float32Array<ArrayBuffer> {
  for (let cell = 0, at = channels - 2; cell < height.length; cell++, at += channels) {
    packed[at] = height[cell];
    packed[at + 1] = velocity[cell];
  }
  return packed;
}
