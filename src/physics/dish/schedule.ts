/** What changes from one step to the next, laid out as the shaders' `Step` block. */

/** The most fingers that press during one step. */
export const MOST_FINGERS = 10;
/** The most steps in one schedule. */
export const MOST_STEPS = 1024;

/** Positions in a step's record, in 32-bit words. */
export const STEP_RECORD = {
  /** 256 bytes: the alignment that WebGPU asks of a dynamic offset. */
  length: 64,
  /** cos 2πft, as a float. A GPU's own cosine is too coarse. */
  shaking: 0,
  /** Integers. */
  noiseKey: 1,
  fingerCount: 2,
  /** One vec4 a finger: column, row, strength, and a spare. */
  fingers: 4,
} as const;

/** A run of steps. It is filled again for every frame, so that a frame allocates nothing. */
export class Schedule {
  count = 0;
  readonly floats: Float32Array<ArrayBuffer>;
  /** The same memory as `floats`. */
  readonly integers: Int32Array<ArrayBuffer>;

  constructor(buffer: ArrayBuffer = new ArrayBuffer(4 * STEP_RECORD.length * MOST_STEPS)) {
    this.floats = new Float32Array(buffer);
    this.integers = new Int32Array(buffer);
  }
}
