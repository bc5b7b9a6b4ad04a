/** The dishes and tones that the cell can solve. The dish imports this for its link, so it must stay small. */
import { inviscidAngularFrequency, inviscidWavenumber, type Layer } from '../liquid/layer.ts';

/** mm */
export const WIDTHS = { min: 10, max: 130 };
/** The most wavelengths across the dish. The largest basis then still holds the waves' second harmonics. */
export const MAX_WAVELENGTHS = 11;

/** How many of the waves that a tone of this many Hz makes fit across a dish of this radius, in mm. */
export function wavelengthsAcross(
  { layer, radius }: { readonly layer: Layer; readonly radius: number },
  frequency: number,
): number {
  return (radius * inviscidWavenumber(layer, Math.PI * frequency)) / Math.PI;
}

/** Hz: the tone that makes this many waves across the dish. It has twice their frequency. */
export function frequencyFor(
  { layer, radius }: { readonly layer: Layer; readonly radius: number },
  wavelengths: number,
): number {
  return inviscidAngularFrequency(layer, (Math.PI * wavelengths) / radius) / Math.PI;
}

export function fitsCell(
  layer: Layer,
  { width, frequency }: { readonly width: number; readonly frequency: number },
): boolean {
  return (
    width <= WIDTHS.max &&
    wavelengthsAcross({ layer, radius: width / 2 }, frequency) <= MAX_WAVELENGTHS
  );
}
