import { bessel } from '../numerics/bessel.ts';
import type { Mode } from './modes.ts';
import type { Outline } from './shapes.ts';

/** The zeros of a Bessel function lie more than three apart. */
const STEP = 2;

/** The circles on which a round dish's mode stands still: the zeros of Jₘ(kr) inside the wall. */
export function nodalCircles({ width }: Outline, { wavenumber, m }: Mode): number {
  const wall = (wavenumber * width) / 2;
  let circles = 0;
  // Jₘ is positive as far as m.
  for (let x = m; x < wall;) {
    x = Math.min(x + STEP, wall);
    if (bessel(m, x).value < 0 === (circles % 2 === 0)) circles++;
  }
  return circles;
}
