/**
 * Gerstner's wave on deep water, in metres and seconds. For a length Λ and a sharpness R:
 *
 *   x = aθ − b sin θ + ct,  y = b cos θ,  with a = Λ/2π, b = RΛ/4π and c = √(gΛ/2π).
 *
 * y is measured from the centres of the surface's orbits, which lie a little above still water.
 */
import { GRAVITY } from '../mechanics/gravity.ts';

/** Height ÷ length of the steepest real wave, and the sharpness at which a trochoid has that. */
export const BREAKING_STEEPNESS = 0.142;
export const BREAKING_SHARPNESS = 2 * Math.PI * BREAKING_STEEPNESS;

export class Trochoid {
  /** a: the radius of the rolling circle. */
  readonly radius: number;
  /** b: the radius of the surface's orbits. */
  readonly amplitude: number;
  /** c, m/s. */
  readonly speed: number;
  /** How many of Newton's steps the last `angleAt` took. */
  rounds = 0;

  constructor(
    readonly wavelength: number,
    readonly sharpness: number,
  ) {
    this.radius = wavelength / (2 * Math.PI);
    this.amplitude = (sharpness * this.radius) / 2;
    this.speed = Math.sqrt(GRAVITY * this.radius);
  }

  /** From trough to crest. */
  get height(): number {
    return 2 * this.amplitude;
  }

  /** s */
  get period(): number {
    return this.wavelength / this.speed;
  }

  /** The surface's mean height, which is that of still water. */
  get stillLevel(): number {
    return -(this.amplitude ** 2) / (2 * this.radius);
  }

  /** The radius of the orbits whose centres are at `z`, which is negative. */
  orbitAt(z: number): number {
    return this.amplitude * Math.exp(z / this.radius);
  }

  /** θ for the surface `x` ahead of a crest, by Newton's method. */
  angleAt(x: number): number {
    const { radius, amplitude, wavelength } = this;
    // Solved within one wave, where rounding is least.
    const waves = Math.round(x / wavelength);
    const within = x - waves * wavelength;
    let angle = within / radius;
    for (this.rounds = 0; this.rounds < 20; this.rounds++) {
      const residual = radius * angle - amplitude * Math.sin(angle) - within;
      if (Math.abs(residual) < 1e-14 * wavelength) break;
      // This slope is never less than half the radius, so it cannot fail.
      angle -= residual / (radius - amplitude * Math.cos(angle));
    }
    return angle + 2 * Math.PI * waves;
  }

  heightAt(x: number): number {
    return this.amplitude * Math.cos(this.angleAt(x));
  }

  slopeAt(x: number): number {
    const angle = this.angleAt(x);
    return (-this.amplitude * Math.sin(angle)) / (this.radius - this.amplitude * Math.cos(angle));
  }
}
