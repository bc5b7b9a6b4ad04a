/**
 * The onset of the pool's own equations, by Floquet's method, in mm and seconds.
 *
 * A small wave is the oscillator of `liquid/oscillator.ts`. With η = exp(−γt) ξ and Ω² = DK, it obeys
 * ξ″ + (Ω² − γ² + Da(t))ξ = 0. It grows if, over one period of the shaking, ξ gains more than the
 * damping takes.
 */
import { GRAVITY, inviscidWavenumber, type Layer } from '../liquid/layer.ts';
import { SCAN_RATIO, WORTH_REFINING } from '../liquid/onset.ts';
import { oscillatorOf, type Oscillator } from '../liquid/oscillator.ts';
import { dipsOf, findMinimum, findRoot } from '../numerics/search.ts';
import { shakeAt, type Shaking } from './shaking.ts';

export interface PoolOnset {
  /** g */
  readonly threshold: number;
  /** kc, 1/mm. */
  readonly wavenumber: number;
  /** Hz at which that wave swings. */
  readonly waveFrequency: number;
}

/** Runge–Kutta steps in a period of the faster frequency. */
const STEPS = 48;
/** Steps in the time h²/ν. In a thick, shallow layer the waves change faster than the shaking does. */
const STEPS_PER_DECAY = 10;
/** The ratio of one amplitude to the next, in the search for a tongue's edge. */
const AMPLITUDE_RATIO = 1.15;

/** A trace below which the determinant can be worked out without losing its digits. */
const SLIGHT_GAIN = 3;

/** How small waves respond to one kind of shaking. Amplitudes are in g. */
export class Floquet {
  /** s */
  private readonly period: number;
  /** rad/s: half the frequency of the stronger tone. */
  private readonly driven: number;
  /** Periods of the stronger tone in one of the shaking. */
  private readonly chief: number;
  /** The shaking at every half step of a period. */
  private readonly shakes: Float64Array;

  constructor(
    private readonly layer: Layer,
    frequency: number,
    private readonly shaking: Shaking,
  ) {
    this.period = shaking.m / frequency;
    this.chief = shaking.first > shaking.second ? shaking.m : shaking.n;
    this.driven = (Math.PI * this.chief) / this.period;
    const floorFriction = (layer.viscosity * this.period) / layer.depth ** 2;
    const halves = 2 * Math.ceil(Math.max(STEPS * shaking.n, STEPS_PER_DECAY * floorFriction));
    this.shakes = Float64Array.from({ length: halves + 1 }, (_, i) =>
      shakeAt(shaking, (i * shaking.m) / halves),
    );
  }

  wave(k: number): Oscillator {
    return oscillatorOf(this.layer, k, this.driven);
  }

  /** 1/s. Negative for a wave that dies away. */
  growthRate(k: number, amplitude: number): number {
    const wave = this.wave(k);
    const gain = Math.max(1, Math.abs(this.swing(wave, amplitude).halfTrace));
    return Math.acosh(gain) / this.period - wave.damping;
  }

  /** The gentlest shaking that sustains this wave, or Infinity if that is above `ceiling`. */
  neutralAmplitude(k: number, ceiling: number = Infinity): number {
    const { shaking } = this;
    const wave = this.wave(k);
    const { damping } = wave;
    const needed = Math.asinh(Math.cosh(damping * this.period));
    // The half trace is smooth at a tongue's edge, as the growth rate is not. The asinh tames its size.
    const excessGain = (amplitude: number): number =>
      Math.asinh(Math.abs(this.swing(wave, amplitude).halfTrace)) - needed;
    // No wave's energy can grow faster than D|a|/Ω. Above that, stable and unstable bands alternate.
    const push = GRAVITY * wave.velocityPerPotential * (shaking.first + shaking.second);
    let low = (2 * damping * wave.angularFrequency) / push;
    for (; low < ceiling && Number.isFinite(needed); low *= AMPLITUDE_RATIO) {
      if (excessGain(AMPLITUDE_RATIO * low) >= 0)
        return findRoot(excessGain, low, AMPLITUDE_RATIO * low);
    }
    return Infinity;
  }

  /** The lowest tip of all the tongues. */
  onset(): PoolOnset {
    const { layer, period, shaking, chief } = this;
    // A thin liquid's tongues are far narrower than the scan's step, so it runs through their roots.
    const roots = Array.from({ length: 2 * shaking.n }, (_, i) =>
      inviscidWavenumber(layer, (Math.PI * (i + 1)) / period),
    );
    let best = { at: roots[chief - 1], value: this.neutralAmplitude(roots[chief - 1]) };
    const neutral = (k: number): number => this.neutralAmplitude(k, WORTH_REFINING * best.value);
    const scan = [...roots];
    // Friction at the floor moves a thin layer's tongues to shorter waves, up to kh ≈ 1.
    const shortest = Math.max(2 * roots.at(-1)!, Math.min(3 / layer.depth, 24 * roots[0]));
    for (let k = roots[0] / 8; k < shortest; k *= SCAN_RATIO) scan.push(k);
    const amplitudes = scan.sort((a, b) => a - b).map(neutral);
    for (const i of dipsOf(amplitudes)) {
      if (amplitudes[i] > WORTH_REFINING * best.value) continue;
      const tip = findMinimum(neutral, scan[i - 1], scan[i], scan[i + 1]);
      if (tip.value < best.value) best = tip;
    }
    const { crossings } = this.swing(this.wave(best.at), best.value);
    return { threshold: best.value, wavenumber: best.at, waveFrequency: crossings / (2 * period) };
  }

  /**
   * Follows two waves through a period: one let go from rest, and one kicked from flat. Within a
   * tongue, the times that the growing wave passes through flat tell its frequency.
   */
  private swing(wave: Oscillator, amplitude: number): { halfTrace: number; crossings: number } {
    const { shakes } = this;
    const dt = (2 * this.period) / (shakes.length - 1);
    const still = (wave.angularFrequency ** 2 - wave.damping ** 2) * dt * dt;
    const shaken = GRAVITY * amplitude * wave.velocityPerPotential * dt * dt;
    const ends: number[] = [];
    let crossings = 0;
    for (let kicked = 0; kicked < 2; kicked++) {
      let x = 1 - kicked;
      let v = kicked;
      for (let i = 0; i < shakes.length - 1; i += 2) {
        const before = -(still + shaken * shakes[i]) * x;
        const middle = -(still + shaken * shakes[i + 1]) * (x + v / 2 + before / 8);
        const after = -(still + shaken * shakes[i + 2]) * (x + v + middle / 2);
        const next = x + v + (before + 2 * middle) / 6;
        if (kicked && next < 0 !== x < 0) crossings++;
        x = next;
        v += (before + 4 * middle + after) / 6;
      }
      ends.push(x, v);
    }
    // The determinant should be 1. Its error would pass for damping, of which mercury has very little.
    const sum = ends[0] + ends[3];
    const trace =
      Math.abs(sum) < SLIGHT_GAIN ? sum / Math.sqrt(ends[0] * ends[3] - ends[1] * ends[2]) : sum;
    // The kicked wave may be just short of its last crossing. The trace's sign says whether they are odd.
    return { halfTrace: trace / 2, crossings: crossings + ((crossings + Number(trace < 0)) % 2) };
  }
}
