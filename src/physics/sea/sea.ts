/**
 * A sea: the heights of several trochoids, of different lengths and directions, added up.
 *
 * Lengths are in metres. x and y are horizontal, the waves travel about +x, and heights are positive above
 * still water. Time is in periods of the chief wavelength. `trochoid.ts` defines the sharpness.
 */
import { hash, signedNoise } from '../numerics/hash.ts';
import { DEGREE } from '../numerics/scalar.ts';
import { Trochoid } from './trochoid.ts';

/** The longest and the shortest wave ÷ the sea's chief wavelength, when there are many. */
const LONGEST = 1.6;
const SHORTEST = 1 / 12;
/**
 * With few waves, each is at least this share as long as the last, or all but one would be too small to
 * see.
 */
const CLOSEST = 0.78;
/** Heights in a profile's table. Between them it is straight, which is right to 10⁻⁴ of its height. */
const SAMPLES = 256;
/** Successive multiples of it spread evenly over any range. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export interface SeaSetup {
  /** m. Most of the energy is in waves about this long. */
  readonly wavelength: number;
  /** The sea holds as much energy as one wave of that length and this sharpness. */
  readonly sharpness: number;
  readonly waves: number;
  /** Degrees either side of the x axis in which the waves travel. */
  readonly spread: number;
}

interface Train {
  readonly wave: Trochoid;
  /** Wavelengths to a metre, along x and along y. */
  readonly alongX: number;
  readonly alongY: number;
  /** In wavelengths, at phase zero. */
  readonly offset: number;
  /** Its frequency ÷ that of the chief wavelength. */
  readonly frequency: number;
  /** Over one wavelength and one sample more: the height above still water, and then its slope. */
  readonly profile: Float32Array;
}

/** A row of a height map: evenly spaced points on a straight line. */
export interface Row {
  x: number;
  y: number;
  strideX: number;
  strideY: number;
  /** Waves fade out as they get shorter than this, which the map could not show. */
  finest: number;
  /** For each point: its height, and its slopes along x and y. */
  readonly values: Float32Array;
}

function profileOf(wave: Trochoid): Float32Array {
  const profile = new Float32Array(2 * (SAMPLES + 1));
  for (let i = 0; i <= SAMPLES; i++) {
    const x = (i * wave.wavelength) / SAMPLES;
    profile[2 * i] = wave.heightAt(x) - wave.stillLevel;
    profile[2 * i + 1] = wave.slopeAt(x);
  }
  return profile;
}

export class Sea {
  private readonly trains: Train[];
  /** A row of one point, which `heightAt` reuses. */
  private readonly point: Row = {
    x: 0,
    y: 0,
    strideX: 0,
    strideY: 0,
    finest: 0,
    values: new Float32Array(3),
  };

  constructor({ wavelength, sharpness, waves, spread }: SeaSetup, seed: number) {
    const ratio = Math.max(CLOSEST, (SHORTEST / LONGEST) ** (1 / waves));
    const longest = Math.min(LONGEST, ratio ** ((1 - waves) / 2));
    const lengths = Array.from({ length: waves }, (_, i) => longest * ratio ** i);
    // Pierson and Moskowitz's spectrum of a wind sea, for waves evenly spaced in the logarithm.
    const weights = lengths.map((length) => length * Math.exp(-0.625 * length ** 2));
    const total = Math.hypot(...weights);
    const key = hash(seed);
    this.trains = lengths.map((length, i) => {
      const wave = new Trochoid(length * wavelength, (sharpness * weights[i]) / (total * length));
      const bearing = waves > 1 ? spread * DEGREE * (2 * ((0.3 + GOLDEN * i) % 1) - 1) : 0;
      return {
        wave,
        alongX: Math.cos(bearing) / wave.wavelength,
        alongY: Math.sin(bearing) / wave.wavelength,
        offset: signedNoise(key, hash(i + 1)),
        frequency: length ** -0.5,
        profile: profileOf(wave),
      };
    });
  }

  /** The tallest of the waves that are added. */
  get tallest(): Trochoid {
    return this.trains.map(({ wave }) => wave).reduce((a, b) => (b.height > a.height ? b : a));
  }

  /** m above still water. `cycles` is the time, in periods of the chief wavelength. */
  heightAt(x: number, y: number, cycles: number): number {
    const { point } = this;
    point.x = x;
    point.y = y;
    this.sample(point, cycles);
    return point.values[0];
  }

  /** Fills in a row. */
  sample({ x, y, strideX, strideY, finest, values }: Row, cycles: number): void {
    values.fill(0);
    for (const { wave, alongX, alongY, offset, frequency, profile } of this.trains) {
      const strength = Math.min(1, (2 * wave.wavelength) / finest - 1);
      if (strength <= 0) continue;
      const tiltX = strength * alongX * wave.wavelength;
      const tiltY = strength * alongY * wave.wavelength;
      // Both are brought into one wavelength, so that the index in the table is never negative.
      const start = alongX * x + alongY * y + offset - frequency * cycles;
      const change = alongX * strideX + alongY * strideY;
      const stride = SAMPLES * (change - Math.floor(change));
      let index = SAMPLES * (start - Math.floor(start));
      for (let i = 0; i < values.length; i += 3, index += stride) {
        const whole = index | 0;
        const at = 2 * (whole & (SAMPLES - 1));
        const slope = profile[at + 1];
        values[i] += strength * (profile[at] + (index - whole) * (profile[at + 2] - profile[at]));
        values[i + 1] += tiltX * slope;
        values[i + 2] += tiltY * slope;
      }
    }
  }
}
