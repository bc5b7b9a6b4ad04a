/**
 * The surface at rest, ηₛ ∝ I₀(qr), to first order in its rise. Shaking changes the gravity that holds it,
 * so it sends out rings at the shaking's own frequency, with no threshold.
 */
import { modifiedBesselGrowth, modifiedBesselRatio } from '../numerics/modified-bessel.ts';
import type { Amplitudes } from './basis.ts';
import { bondRoot, type NormalModes } from './normal-modes.ts';

/** Its amplitudes, in units of the radius, for an edge that stands `rise` mm above the middle. */
export function meniscusOf(modes: NormalModes, rise: number): Amplitudes {
  const { wavenumbers, firsts } = modes.basis;
  const q = bondRoot(modes);
  const onRim = rise / modes.radius / (1 - modifiedBesselRatio(0, q, 0));
  const rimSlope = onRim * q * modifiedBesselGrowth(0, q);
  const amplitudes = new Float64Array(2 * wavenumbers.length);
  for (let wave = 0; wave < firsts[1]; wave++)
    amplitudes[2 * wave] = (2 * rimSlope) / (q * q + wavenumbers[wave] ** 2);
  return amplitudes;
}
