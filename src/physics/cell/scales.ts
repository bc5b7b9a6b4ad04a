import { inviscidAngularFrequency } from '../liquid/layer.ts';
import { LARGEST_WAVENUMBER } from '../spectral/scheme.ts';
import type { NormalModes } from './normal-modes.ts';

/** kc, in units of the radius: the largest wavenumber of a figure that these modes can hold. */
export function chiefWavenumber({ basis }: NormalModes): number {
  return basis.reach / LARGEST_WAVENUMBER;
}

/**
 * The weights of η² and w² in the measure of a spike. A height counts against the depth too, since the
 * expansion fails where a trough reaches the floor.
 */
export function spikeWeights(modes: NormalModes): [ofHeight: number, ofSpeed: number] {
  const { layer, radius } = modes;
  const kc = chiefWavenumber(modes);
  return [
    Math.max(kc, radius / layer.depth) ** 2,
    (kc / inviscidAngularFrequency(layer, kc / radius)) ** 2,
  ];
}

/** s, in units of the radius. */
export function tensionOf({ layer, radius }: NormalModes): number {
  return layer.capillarity / radius ** 3;
}
