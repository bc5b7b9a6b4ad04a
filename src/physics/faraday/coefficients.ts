/** The coefficients of the step in `physics/surface/rules.ts`, for a shaken dish. */
import { FINGER_HEAD, FINGER_RADIUS } from '../liquid/fingers.ts';
import { clamp } from '../numerics/scalar.ts';
import type { Coefficients } from '../surface/rules.ts';
import type { Saturation } from './heights.ts';
import { dampingPerStep } from './linear-model.ts';
import type { CalibratedModel } from './calibration.ts';

/** mm: the size of the random kick that each step gives, from which patterns grow. */
const NOISE_HEIGHT = 1e-6;
const LARGEST_DIFFUSION = 0.12;

/**
 * Each step damps a standing wave of rms slope s by the share slopeDiffusion × criticalEigenvalue × s² ÷
 * `BY_DIFFUSION`, and by the share slopeDrag × s² ÷ `BY_DRAG`. The two constants are 8 ÷ the mean of |∇ψ|⁴
 * and 8 ÷ the mean of k²ψ²|∇ψ|², for a typical mode ψ of wavenumber k whose mean |∇ψ|² is 1.
 */
const [BY_DIFFUSION, BY_DRAG] = [5, 10];
/** The largest S in a pattern, over its mean. */
const PEAK_TO_MEAN = 3;
const BREAKING_SLOPE = 0.35;

export interface Conditions {
  /** Hz */
  readonly frequency: number;
  /** g, after the splash limit. */
  readonly amplitude: number;
  /** mm between cells. */
  readonly spacing: number;
  readonly saturation: Saturation;
  /** The depth × the first mode's wavenumber. */
  readonly relativeDepth: number;
}

export function coefficientsOf(model: CalibratedModel, conditions: Conditions): Coefficients {
  const { frequency, amplitude, spacing, saturation, relativeDepth } = conditions;
  const omega = Math.PI * frequency;
  const dt = 2 / (frequency * model.stepsPerTwoPeriods);
  const xc = model.criticalEigenvalue;
  // Damping by diffusion favours squares and hexagons. Damping by drag favours stripes, as in viscous liquids.
  const stripiness = 0.7 * clamp((model.damping / omega - 0.03) / 0.12, 0, 1);
  // Drag also takes over where a long wave would need more diffusion than a step can give.
  const needed = (dt * BY_DIFFUSION * PEAK_TO_MEAN * saturation.rate) / xc;
  const diffusing = Math.min(1 - stripiness, LARGEST_DIFFUSION / needed);
  const strength = (dt * saturation.rate) / saturation.slope ** 2;
  // In shallow liquid a wave breaks before its trough can reach the floor.
  const breakingSlope = Math.min(BREAKING_SLOPE, relativeDepth / 2);
  return {
    timeStep: dt,
    constantStiffness: dt * model.constant,
    linearStiffness: (dt * model.linear) / xc,
    drive: (dt * model.forcing * amplitude) / xc,
    quadraticStiffness: (dt * model.quadratic) / xc ** 2,
    pressure: (dt * model.forcing * FINGER_HEAD) / xc,
    fingerFalloff: (spacing / FINGER_RADIUS) ** 2,
    slopeScale: 1 / (2 * spacing ** 2),
    ...dampingPerStep(model, dt),
    slopeDiffusion: (BY_DIFFUSION * strength * diffusing) / xc,
    largestDiffusion: LARGEST_DIFFUSION,
    slopeDrag: BY_DRAG * strength * (1 - diffusing),
    breakingGain: (dt * omega) / breakingSlope ** 2,
    breakingStart: dt * omega,
    noise: NOISE_HEIGHT * omega,
  };
}
