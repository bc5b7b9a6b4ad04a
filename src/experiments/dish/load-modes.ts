import { hasFamily } from '../../physics/faraday/modes.ts';
import type { Outline } from '../../physics/faraday/shapes.ts';

/** Await it before a dish of this shape is modelled. */
export async function loadModes({ shape }: Outline): Promise<void> {
  if (!hasFamily(shape)) await import('../../physics/faraday/tabulated/modes.ts');
}
