/** What the discrete step does to one small wave in one period of the shaking. */
import { dampingPerStep, stiffnessAt, type LinearModel } from './linear-model.ts';

export interface Shaking {
  readonly frequency: number;
  readonly stepsPerTwoPeriods: number;
  readonly amplitude: number;
}

export interface GridWave {
  /** Its eigenvalue of −L, relative to the model's critical one. */
  readonly u: number;
  /** 1/s: the mean of the wall's friction W over it. */
  readonly drag: number;
}

/** The matrix that carries the wave's (η, v) through the period. */
export function periodMap(
  model: LinearModel,
  shaking: Shaking,
  { u, drag }: GridWave,
): { trace: number; det: number } {
  const steps = shaking.stepsPerTwoPeriods / 2;
  const dt = 1 / (shaking.frequency * steps);
  const damping = dampingPerStep(model, dt);
  const retained = damping.retained / (1 + drag * dt);
  const diffused = 1 - damping.diffusion * model.criticalEigenvalue * u;
  const stiffness = stiffnessAt(model, u);
  const drive = model.forcing * shaking.amplitude * u;
  let [heightA, velocityA, heightB, velocityB] = [1, 0, 0, 1];
  for (let step = 0; step < steps; step++) {
    const pull = dt * (stiffness - drive * Math.cos((2 * Math.PI * step) / steps));
    velocityA = retained * (diffused * velocityA - pull * heightA);
    velocityB = retained * (diffused * velocityB - pull * heightB);
    heightA += dt * velocityA;
    heightB += dt * velocityB;
  }
  return { trace: heightA + velocityB, det: (retained * diffused) ** steps };
}

/** Positive if the wave grows, and zero where it is neutral. */
export function instability(model: LinearModel, shaking: Shaking, wave: GridWave): number {
  const { trace, det } = periodMap(model, shaking, wave);
  return Math.abs(trace) - 1 - det;
}
