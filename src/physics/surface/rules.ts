/**
 * Every number that a step needs. The solvers hold no physical constant; they get these.
 *
 * η is the height (mm, positive upwards), v = ∂η/∂t, dt the time step (s), and W the wall's friction.
 * P is the fingers' pressure, positive downwards. a is any vertical shaking as a share of its amplitude,
 * positive where it weakens gravity. `grid.ts` defines L, w and m. One step is two passes:
 *
 *   Laplacian/slope:  Q = (linearStiffness − drive × a)η − quadraticStiffness × Lη + pressure × P
 *                     S = slopeScale × Σⱼ (wᵢⱼ/mᵢ)(ηⱼ − ηᵢ)²              the squared slope
 *   update:           r = min(diffusion + slopeDiffusion × S, largestDiffusion)
 *                     v ← retained × [v − constantStiffness × η + LQ + Σⱼ (wᵢⱼ/mᵢ)½(rᵢ + rⱼ)(vⱼ − vᵢ) + noise]
 *                         ÷ [1 + slopeDrag × S + max(0, breakingGain × S − breakingStart) + W dt]
 *                     η ← η + v dt
 *
 * A `Medium` multiplies all that follows v in the first brackets by the cell's gain, adds the cell's source
 * to them, and adds its drag to the second brackets. It is only for linear waves: `drive`, `slopeScale`,
 * `breakingStart` and `noise` must then be zero.
 */
import type { Grid } from './grid.ts';

/** In the order of the shaders' `Coefficients` block. */
export const COEFFICIENT_NAMES = [
  'timeStep',
  'constantStiffness',
  'linearStiffness',
  'drive',
  'quadraticStiffness',
  'pressure',
  'fingerFalloff',
  'slopeScale',
  'diffusion',
  'slopeDiffusion',
  'largestDiffusion',
  'retained',
  'slopeDrag',
  'breakingGain',
  'breakingStart',
  'noise',
] as const;

export type Coefficients = Readonly<Record<(typeof COEFFICIENT_NAMES)[number], number>>;

/** The side wall's Stokes layer, spread over a band so that a grid can resolve it. */
export interface WallFriction {
  /** 1/s, at the wall. */
  readonly peak: number;
  /** mm over which it falls by e. */
  readonly decayLength: number;
}

/** What differs from cell to cell in a liquid with an uneven floor, a beach or sources of waves. */
export interface Medium {
  readonly gain: Float32Array;
  readonly drag: Float32Array;
  /** mm/s. At the sources' phase ψ, a cell's source is `sourceCos` × cos ψ + `sourceSin` × sin ψ. */
  readonly sourceCos: Float32Array;
  readonly sourceSin: Float32Array;
  /** The source starts after this many cycles, and grows steadily to its full size over two more. */
  readonly sourceDelay: Float32Array;
}

/** What a solver needs in order to step. Plain data, so that it can go to a worker. */
export interface StepRules {
  readonly coefficients: Coefficients;
  readonly friction: WallFriction;
  /** New rules for a loaded grid must have one if, and only if, the rules that it was loaded with did. */
  readonly medium?: Medium;
}

/** Decay lengths beyond which the friction is taken as zero. */
export const FRICTION_REACH = 8;

/** W, 1/s, for every cell. */
export function frictionField(grid: Grid, { peak, decayLength }: WallFriction): Float32Array {
  return grid.distance.map((distance) =>
    distance > FRICTION_REACH * decayLength
      ? 0
      : peak * Math.exp(-Math.max(0, distance) / decayLength),
  );
}
