import type { Surface } from '../../../physics/dish/surface.ts';

/** Of `missOf`. Rounding gives about 10⁻⁶, and any missing term far more than this. */
export const TOLERANCE = 1e-4;

/** The relative L2 difference of the velocities, which show a fault sooner than the heights. */
export function missOf({ velocity }: Surface, expected: Surface): number {
  let miss = 0;
  let size = 0;
  for (let cell = 0; cell < velocity.length; cell++) {
    miss += (velocity[cell] - expected.velocity[cell]) ** 2;
    size += expected.velocity[cell] ** 2;
  }
  return Math.sqrt(miss / size);
}
