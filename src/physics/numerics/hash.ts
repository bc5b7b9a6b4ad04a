/** The seed that a link or a scene starts with, so that it always gives the same run. */
export const OPENING_SEED = 1;

/**
 * Scrambles 32 bits into 32 bits. The shaders repeat it exactly, so that every back end draws the
 * same noise from the same seed.
 */
export function hash(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Uniform in [−1, 1). It keeps 24 bits, which a 32-bit float holds exactly. */
export function signedNoise(key: number, index: number): number {
  return (hash(key ^ index) >> 8) / 0x800000;
}
