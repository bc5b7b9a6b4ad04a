import { hasFamily } from '../../physics/dish/modes.ts';
import type { Outline } from '../../physics/dish/shapes.ts';

/** Await it before a dish of this shape is modelled. */
export async function loadModes({ shape }: Outline): Promise<void> {
  if (!hasFamily(shape)) await import('../../physics/dish/tabulated/modes.ts');
}
