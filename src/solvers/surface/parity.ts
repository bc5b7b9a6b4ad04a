import { relativeGap } from '../../gpu/parity.ts';
import type { Surface } from '../../physics/liquid/surface.ts';

/** It compares the velocities, which show a fault sooner than the heights. */
export function errorOf(found: Surface, expected: Surface): number {
  return relativeGap(found.velocity, expected.velocity);
}
