/**
 * A small wave on a viscous layer as a damped oscillator, in mm and seconds:
 *
 *   η″ + 2γη′ + D(K + a(t))η = 0
 *
 * K = g + sk², and a(t) is the shaking. D and γ come from the layer's exact inertia I(iω) at the
 * frequency ω at which the wave swings: with M = −Re I/ω², they are D = k/M and γ = Im I/(2ωM).
 * Without viscosity, D is k tanh kh and γ is zero.
 */
import { clamp } from '../numerics/scalar.ts';
import { inertia, inviscidAngularFrequency, restoring, type Layer } from './layer.ts';

export interface Oscillator {
  /** D, 1/mm. */
  readonly velocityPerPotential: number;
  /** γ, 1/s. */
  readonly damping: number;
  /** The wave's own frequency Ω = √(DK), rad/s. */
  readonly angularFrequency: number;
}

/** M changes slowly with ω, so the iteration needs few rounds. */
const ITERATIONS = 5;

/**
 * `driven` is the frequency, in rad/s, at which the shaking makes waves swing. A wave can follow it
 * only within the width of its resonance, so ω is the nearest frequency to it within 2γ of Ω.
 * Without it, the wave swings freely, at Ω.
 */
export function oscillatorOf(layer: Layer, k: number, driven?: number): Oscillator {
  let angularFrequency = inviscidAngularFrequency(layer, k);
  let [mass, damping] = [1, 0];
  for (let round = 0; round < ITERATIONS; round++) {
    const omega = clamp(
      driven ?? angularFrequency,
      angularFrequency - 2 * damping,
      angularFrequency + 2 * damping,
    );
    const { re, im } = inertia(layer, k, omega);
    mass = -re / omega ** 2;
    damping = im / (2 * omega * mass);
    angularFrequency = Math.sqrt(restoring(layer, k) / mass);
  }
  return { velocityPerPotential: k / mass, damping, angularFrequency };
}
