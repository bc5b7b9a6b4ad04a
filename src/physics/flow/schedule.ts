/** What changes from one step to the next, laid out as the shaders' `Step` block. */
import { signedNoise } from '../numerics/hash.ts';
import { smoothstep } from '../numerics/scalar.ts';
import { exitShares, FAR_FIELD_UPDATE, UNDISTURBED, type FarField } from './far-field.ts';
import type { TunnelModel } from './model.ts';

/** The most steps in one schedule. */
export const MAX_STEPS = 1024;
/** The forces are summed after every so many steps. */
export const SAMPLING = 10;
/** How many of the latest sums a solver keeps: more than a schedule can hold. */
export const FORCE_SLOTS = 128;

/** Positions in a step's record. It takes 256 bytes, the alignment that WebGPU asks of a dynamic offset. */
export const STEP = {
  length: 64,
  /** The velocity of the shape's skin, in cells a step. */
  skinAcross: 0,
  skinUp: 1,
  /** Where the forces go after this step, or −1. */
  slot: 2,
  /** What the far field adds to the stream, in cells a step: at the exit, and at each of its knots. */
  exit: 3,
  knots: 4,
} as const;

/**
 * Chords over which the shape turns solid. At first the stream passes through it, since a sudden obstacle
 * would fill the tunnel with sound. Meanwhile the shape is nudged sideways, or a cylinder's wake would
 * take a hundred chords to lose its symmetry.
 */
export const RAMP_TIME = 2;
const NUDGE = 0.5;

export class FlowSchedule {
  count = 0;

  constructor(
    readonly floats: Float32Array<ArrayBuffer> = new Float32Array(STEP.length * MAX_STEPS),
  ) {}
}

export interface FlowTime {
  /** Chords travelled. */
  readonly time: number;
  readonly steps: number;
  /** The speed of the starting nudge, as a share of the stream's. The seed decides it. */
  readonly nudge: number;
  readonly far: FarField;
}

export function clockFor(seed: number): FlowTime {
  const draw = signedNoise(0x5eed << 16, seed);
  const nudge = NUDGE * (Math.sign(draw) * 0.75 + 0.25 * draw);
  return { time: 0, steps: 0, nudge, far: UNDISTURBED };
}

/** Fills `schedule` with the next `count` steps, and returns the flow time after them. */
export function fillSchedule(
  schedule: FlowSchedule,
  count: number,
  flowTime: FlowTime,
  { grid, rules, timeStep }: TunnelModel,
): FlowTime {
  const { floats } = schedule;
  let { time, steps } = flowTime;
  const [present, shares] = [flowTime.far.present.slice(), exitShares(grid)];
  schedule.count = count;
  for (let record = 0; record < count * STEP.length; record += STEP.length) {
    time += timeStep;
    steps++;
    const solidity = smoothstep(0, RAMP_TIME, time);
    floats[record + STEP.skinAcross] = rules.speed * (1 - solidity);
    floats[record + STEP.skinUp] = rules.speed * flowTime.nudge * 4 * solidity * (1 - solidity);
    floats[record + STEP.slot] = steps % SAMPLING === 0 ? (steps / SAMPLING) % FORCE_SLOTS : -1;
    let exit = 0;
    for (let at = 0; at < present.length; at++) {
      present[at] += ((flowTime.far.target[at] - present[at]) * timeStep) / FAR_FIELD_UPDATE.lag;
      floats[record + STEP.knots + at] = rules.speed * present[at];
      exit += shares[at] * present[at];
    }
    floats[record + STEP.exit] = rules.speed * exit;
  }
  return { time, steps, nudge: flowTime.nudge, far: { ...flowTime.far, present } };
}
