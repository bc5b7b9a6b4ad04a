/** What changes from one step to the next, laid out as the shaders' `Step` block. */

/** The most fingers that press during one step. */
export const MAX_FINGERS = 10;
/** The most steps in one schedule. */
export const MAX_STEPS = 1024;

/** How many of the probe's latest samples a solver keeps. */
export const PROBE_SLOTS = 512;
/** `STEP_RECORD.probeCell` for a step that is not sampled. */
export const NO_PROBE = -1;

/** Positions in a step's record, in 32-bit words. */
export const STEP_RECORD = {
  /** 256 bytes: the alignment that WebGPU asks of a dynamic offset. */
  length: 64,
  /** The shaking as a share of its amplitude, a float. A GPU's own cosine is too coarse. */
  shaking: 0,
  /** The seed of the noise, and the number of fingers. Both are integers. */
  noiseKey: 1,
  fingerCount: 2,
  /** The size of the noise, a float, for a solver whose noise changes from step to step. */
  noiseSize: 3,
  /** One vec4 a finger: column, row, strength, and a spare. */
  fingers: 4,
  /** Integers: the cell whose height is kept after the step, and where among the samples. */
  probeCell: 4 + 4 * MAX_FINGERS,
  probeSlot: 5 + 4 * MAX_FINGERS,
  /** Floats, for a liquid with sources: the cosine and the sine of their phase, and their cycles so far. */
  sourceCos: 6 + 4 * MAX_FINGERS,
  sourceSin: 7 + 4 * MAX_FINGERS,
  sourceCycles: 8 + 4 * MAX_FINGERS,
} as const;

/** From one step's record to the next. */
export const STEP_BYTES = 4 * STEP_RECORD.length;

/** A run of steps. It is filled again for every frame, so that a frame allocates nothing. */
export class Schedule {
  count = 0;
  readonly floats: Float32Array<ArrayBuffer>;
  /** The same memory as `floats`. */
  readonly integers: Int32Array<ArrayBuffer>;

  constructor(buffer: ArrayBuffer = new ArrayBuffer(STEP_BYTES * MAX_STEPS)) {
    this.floats = new Float32Array(buffer);
    this.integers = new Int32Array(buffer);
  }
}
