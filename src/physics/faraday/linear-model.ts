/**
 * What the grid does to small waves, fitted to the exact theory at the critical wavenumber kc.
 *
 * A wave whose eigenvalue of −L is x has u = x/xc, with xc that of kc, and it obeys
 *
 *   η″ + 2γ(1 − β + βu)η′ + (C + Au + Bu² − FΓu cos 2πft)η = 0.
 */
import { GRAVITY, inertia, restoring, type Layer } from '../liquid/layer.ts';
import { clamp } from '../numerics/scalar.ts';
import { planeWaveEigenvalue } from '../surface/grid.ts';

export interface LinearModel {
  /** xc */
  readonly criticalEigenvalue: number;
  /** C, A and B, 1/s². */
  readonly constant: number;
  readonly linear: number;
  readonly quadratic: number;
  /** F, 1/s² for each g. */
  readonly forcing: number;
  /** γ, 1/s. */
  readonly damping: number;
  /** β: the share of the damping that diffuses, and so acts most on short waves. */
  readonly diffusingShare: number;
}

/** Above the grid's largest eigenvalue, which is 5.34 for any wall. */
const LARGEST_EIGENVALUE = 6;
/**
 * rad: the most that a step may advance the fastest wave. The stability limit is 2, and diffusion uses the
 * rest.
 */
const MAX_PHASE_STEP = 1.5;
const MIN_STEPS = 24;
const LARGEST_LINEAR_DIFFUSION = 0.1;

/** Fits waves of `omega` rad/s around the wavenumber `kc`, on cells `spacing` mm apart. */
export function fitLinearModel(
  layer: Layer,
  omega: number,
  kc: number,
  spacing: number,
): LinearModel {
  const criticalEigenvalue = planeWaveEigenvalue(kc * spacing);
  const [below, at, above] = [0.98, 1, 1.02].map((ratio) => {
    const k = ratio * kc;
    const { re, im } = inertia(layer, k, omega);
    const mass = -re / omega ** 2;
    const u = planeWaveEigenvalue(k * spacing) / criticalEigenvalue;
    return { u, mass, stiffness: restoring(layer, k) / mass, damping: im / (2 * omega * mass) };
  });

  // The parabola through the three stiffnesses, about u = 1.
  const slopeBelow = (at.stiffness - below.stiffness) / (1 - below.u);
  const slopeAbove = (above.stiffness - at.stiffness) / (above.u - 1);
  const curvature = (slopeAbove - slopeBelow) / (above.u - below.u);
  const slope = slopeBelow + curvature * (1 - below.u);
  // Only the curvature is adjusted, so that the phase and group speeds stay true. Short waves must feel
  // tension, and the stiffness must stay positive all the way down to u = 0.
  const positiveFrom =
    slope < 1.98 * at.stiffness ? slope - 0.99 * at.stiffness : slope ** 2 / (3.96 * at.stiffness);
  const byTension = (layer.capillarity * kc ** 3) / (4 * at.mass);
  const quadratic = Math.max(curvature, byTension, positiveFrom);
  const linear = slope - 2 * quadratic;

  const dampingPower = Math.log(above.damping / below.damping) / Math.log(above.u / below.u);
  const bulkShare = (2 * layer.viscosity * kc ** 2) / at.damping;
  return {
    criticalEigenvalue,
    constant: at.stiffness - linear - quadratic,
    linear,
    quadratic,
    forcing: (GRAVITY * kc) / at.mass,
    damping: at.damping,
    diffusingShare: clamp(Math.max(dampingPower, bulkShare), 0, 0.9),
  };
}

/** C + Au + Bu², 1/s². */
export function stiffnessAt(model: LinearModel, u: number): number {
  return model.constant + (model.linear + model.quadratic * u) * u;
}

export function scaled(model: LinearModel, stiffness: number, damping: number): LinearModel {
  return {
    ...model,
    constant: stiffness * model.constant,
    linear: stiffness * model.linear,
    quadratic: stiffness * model.quadratic,
    forcing: stiffness * model.forcing,
    damping: damping * model.damping,
  };
}

/**
 * In the most viscous liquids no scale can stop the shaking from favouring short waves. Moving a
 * `share` of the stiffness into the u² term does. It spoils the speed of free ripples, but in such
 * liquids those die within a wavelength.
 */
export function steepened(model: LinearModel, share: number): LinearModel {
  const moved = share * stiffnessAt(model, 1);
  const rest = scaled(model, 1 - share, 1);
  return { ...rest, forcing: model.forcing, quadratic: rest.quadratic + moved };
}

export function largestU(model: LinearModel): number {
  return LARGEST_EIGENVALUE / model.criticalEigenvalue;
}

/** An even number of steps for each two periods of the shaking, enough to keep every wave stable. */
export function stepsPerTwoPeriodsFor(
  model: LinearModel,
  frequency: number,
  amplitude: number,
): number {
  const u = largestU(model);
  const fastest = Math.sqrt(stiffnessAt(model, u) + model.forcing * Math.max(amplitude, 1) * u);
  return Math.max(MIN_STEPS, 2 * Math.ceil(fastest / (MAX_PHASE_STEP * frequency)));
}

/**
 * The damping as one step applies it: v ← retained × (v + diffusion × Lv). At kc the two together
 * come to exp(−2γ dt).
 */
export function dampingPerStep(
  model: LinearModel,
  timeStep: number,
): { diffusion: number; retained: number } {
  const kept = Math.exp(-2 * model.damping * timeStep);
  const wanted = (model.diffusingShare * (1 - kept)) / model.criticalEigenvalue;
  const diffusion = Math.min(LARGEST_LINEAR_DIFFUSION, wanted);
  return { diffusion, retained: kept / (1 - diffusion * model.criticalEigenvalue) };
}
