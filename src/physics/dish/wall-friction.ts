import type { Layer } from '../liquid/layer.ts';
import type { Grid } from './grid.ts';

/** The side wall's Stokes layer, spread over a band so that a grid can resolve it. */
export interface WallFriction {
  /** 1/s, at the wall. */
  readonly peak: number;
  /** mm over which it falls by e. */
  readonly band: number;
}

/** For waves of wavenumber `k` (1/mm) in a layer shaken at `frequency` (Hz). Zero unless `on`. */
export function wallFrictionOf(
  layer: Layer,
  frequency: number,
  k: number,
  on: boolean,
): WallFriction {
  const band = Math.PI / (2 * k);
  const twiceKh = 2 * k * layer.depth;
  const stokesSpeed = Math.sqrt((layer.viscosity * Math.PI * frequency) / 2);
  const peak = (stokesSpeed * (1 - twiceKh / Math.sinh(twiceKh))) / (2 * band);
  return { peak: on ? peak : 0, band };
}

/** Band widths beyond which the friction is taken as zero. */
export const FRICTION_REACH = 8;

/** W, 1/s, at `distance` mm inside the wall. */
export function frictionAt({ peak, band }: WallFriction, distance: number): number {
  return distance > FRICTION_REACH * band ? 0 : peak * Math.exp(-Math.max(0, distance) / band);
}

/** W for every cell. */
export function frictionField(grid: Grid, friction: WallFriction): Float32Array {
  return grid.distance.map((distance) => frictionAt(friction, distance));
}
