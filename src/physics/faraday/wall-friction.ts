/** The friction of the side wall: what it is for each mode, and the band that stands for it on the grid. */
import { inviscidFrequency, type Layer } from '../liquid/layer.ts';
import { FRICTION_REACH } from '../surface/rules.ts';
import type { Mode } from './modes.ts';
import { CURVATURE, type Outline } from './shapes.ts';

/**
 * 1/s: the drag on a mode's velocity from the wall's Stokes layer, which is twice the damping that it
 * adds. It is the squared speed of the liquid, summed over the wall, and in a round dish it is Keulegan's.
 */
export function wallDrag(layer: Layer, { shape, width }: Outline, mode: Mode): number {
  const { viscosity, depth } = layer;
  const twiceKh = 2 * mode.wavenumber * depth;
  const shallowness = twiceKh / Math.sinh(twiceKh);
  const speed = Math.sqrt((viscosity * inviscidFrequency(layer, mode.wavenumber)) / 8);
  // A curved wall shears the liquid that slides along it a little less.
  const slidingSpeed = Math.max(0, speed - (viscosity * CURVATURE[shape]) / width);
  return (
    (speed * mode.rise * (1 - shallowness) + slidingSpeed * mode.slide * (1 + shallowness)) / width
  );
}

const STRIPS = 24;

/** The mean of W ÷ peak over a mode. `weightWithin` gives ∫ψ² over the dish when it is shrunk to a width. */
export function bandAverage(
  width: number,
  band: number,
  weightWithin: (span: number) => number,
): number {
  const reach = Math.min(FRICTION_REACH * band, width / 2);
  const total = weightWithin(width);
  let [sum, outerInset, outerWeight] = [0, 0, total];
  for (let strip = 1; strip <= STRIPS; strip++) {
    // The strips are thinnest at the wall, where the friction changes fastest.
    const inset = reach * (strip / STRIPS) ** 2;
    const weight = weightWithin(width - 2 * inset);
    sum += Math.exp(-(outerInset + inset) / (2 * band)) * (outerWeight - weight);
    [outerInset, outerWeight] = [inset, weight];
  }
  return sum / total;
}
