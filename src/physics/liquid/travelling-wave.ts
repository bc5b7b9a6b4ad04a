/** The small wave that a steady source sends across a viscous layer, in mm and seconds. */
import { findRoot } from '../numerics/search.ts';
import { inertia, inviscidWavenumber, restoring, type Layer } from './layer.ts';

export interface TravellingWave {
  /** k, 1/mm. */
  readonly wavenumber: number;
  /** mm */
  readonly wavelength: number;
  /** mm/s: the speed of the crests, and the speed at which a group of them carries its energy. */
  readonly speed: number;
  readonly groupSpeed: number;
  /** 1/mm: a straight wave's height falls by a factor of e in the inverse of this distance. */
  readonly attenuation: number;
}

/** Viscosity adds inertia, and so raises k above its inviscid value by a factor in this range. */
const VISCOUS_FACTOR = { min: 0.5, max: 4 };

/** Its wavenumber is the one at which gravity and tension balance the real part of the exact inertia. */
export function travellingWave(layer: Layer, frequency: number): TravellingWave {
  const omega = 2 * Math.PI * frequency;
  /** The logarithm of the square of (the frequency that this k would have ÷ the source's). */
  const mismatch = (logK: number): number =>
    Math.log(restoring(layer, Math.exp(logK)) / -inertia(layer, Math.exp(logK), omega).re);
  const inviscid = inviscidWavenumber(layer, omega);
  const [from, to] = [VISCOUS_FACTOR.min, VISCOUS_FACTOR.max].map((by) => Math.log(by * inviscid));
  const logK = findRoot(mismatch, from, to);
  const wavenumber = Math.exp(logK);
  const power = (mismatch(logK + 1e-3) - mismatch(logK - 1e-3)) / 2e-3;
  const { re, im } = inertia(layer, wavenumber, omega);
  const speed = omega / wavenumber;
  return {
    wavenumber,
    wavelength: (2 * Math.PI) / wavenumber,
    speed,
    groupSpeed: (speed * power) / 2,
    attenuation: (wavenumber * im) / (-re * power),
  };
}
