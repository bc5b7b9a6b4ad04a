/**
 * Every number that a step needs. The back ends hold no physical constant; they get these.
 *
 * With η the height (mm), v = ∂η/∂t and P the fingers' pressure, one step is two passes:
 *
 *   Laplacian/slope:  Q = (tension − drive × cos 2πft)η − bending × Lη + pressure × P
 *                     S = slopeScale × Σⱼ (wᵢⱼ/mᵢ)(ηⱼ − ηᵢ)²              the squared slope
 *   update:           r = min(diffusion + slopeDiffusion × S, largestDiffusion)
 *                     v ← retained × [v − spring × η + LQ + Σⱼ (wᵢⱼ/mᵢ)½(rᵢ + rⱼ)(vⱼ − vᵢ) + noise]
 *                         ÷ [1 + slopeDrag × S + max(0, breakingGain × S − breakingStart) + W dt]
 *                     η ← η + v dt
 */
import { FINGER_HEAD, FINGER_RADIUS } from '../liquid/fingers.ts';
import { clamp } from '../numerics/scalar.ts';
import { dampingPerStep } from './linear-model.ts';
import type { TunedModel } from './tuning.ts';

/** In the order of the shaders' `Coefficients` block. */
export const COEFFICIENT_NAMES = [
  'timeStep',
  'spring',
  'tension',
  'drive',
  'bending',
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

/** mm: the size of the random kick that each step gives, from which patterns grow. */
const NOISE_HEIGHT = 1e-6;
const LARGEST_DIFFUSION = 0.12;

/**
 * How steep waves lose energy, as multiples of γ. These are fitted to look right, not derived:
 * diffusion favours cells, and drag favours the stripes of viscous liquids.
 */
export const SLOPE_DIFFUSION = 470;
const SLOPE_DRAG = 1410;
const BREAKING_SLOPE = 0.35;
/** About k × width for the longest wave that fits a dish of any shape. */
const LONGEST_WAVE = 3.7;

export interface Conditions {
  /** Hz */
  readonly frequency: number;
  /** g, after the splash limit. */
  readonly amplitude: number;
  /** mm between cells. */
  readonly spacing: number;
  /** kc × h */
  readonly relativeDepth: number;
  /** kc × the dish's width. */
  readonly relativeWidth: number;
}

export function coefficientsOf(model: TunedModel, conditions: Conditions): Coefficients {
  const { frequency, amplitude, spacing, relativeDepth, relativeWidth } = conditions;
  const omega = Math.PI * frequency;
  const dt = 2 / (frequency * model.stepsPerPeriod);
  const xc = model.criticalEigenvalue;
  const stripiness = 0.7 * clamp((model.damping / omega - 0.03) / 0.12, 0, 1);
  // In shallow liquid a wave breaks before its trough can reach the floor.
  const breakingSlope = Math.min(BREAKING_SLOPE, relativeDepth / 2);
  // In a dish too small for kc even the longest wave is shaken u times harder, so it breaks harder.
  const breakingRate = omega * Math.max(1, (LONGEST_WAVE / relativeWidth) ** 2);
  return {
    timeStep: dt,
    spring: dt * model.constant,
    tension: (dt * model.linear) / xc,
    drive: (dt * model.forcing * amplitude) / xc,
    bending: (dt * model.quadratic) / xc ** 2,
    pressure: (dt * model.forcing * FINGER_HEAD) / xc,
    fingerFalloff: (spacing / FINGER_RADIUS) ** 2,
    slopeScale: 1 / (2 * spacing ** 2),
    ...dampingPerStep(model, dt),
    slopeDiffusion: (dt * SLOPE_DIFFUSION * model.damping * (1 - stripiness)) / xc,
    largestDiffusion: LARGEST_DIFFUSION,
    slopeDrag: dt * SLOPE_DRAG * model.damping * stripiness,
    breakingGain: (dt * breakingRate) / breakingSlope ** 2,
    breakingStart: dt * breakingRate,
    noise: NOISE_HEIGHT * omega,
  };
}
