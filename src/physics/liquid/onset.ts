/**
 * The exact onset of Faraday waves: Kumar and Tuckerman's (1994) Floquet problem.
 *
 * Shaken at f hertz with amplitude Γ (in g), a wave is a sum of harmonics ζₙ at (n + α)f, with
 * α = ½ for a subharmonic response and 0 for a harmonic one. They obey Dₙζₙ = b(ζₙ₋₁ + ζₙ₊₁), where
 * Dₙ is the layer's inertia plus its restoring force at that frequency, and b = Γgk/2.
 */
import { Complex } from '../numerics/complex.ts';
import { dipsOf, findMinimum, findRoot } from '../numerics/search.ts';
import { GRAVITY, inertia, inviscidWavenumber, restoring, type Layer } from './layer.ts';

export type Response = 'subharmonic' | 'harmonic';
export const RESPONSES: readonly Response[] = ['subharmonic', 'harmonic'];

export interface Onset {
  /** Γc, g. */
  readonly threshold: number;
  /** kc, 1/mm. */
  readonly wavenumber: number;
  readonly response: Response;
}

export interface Wave {
  /** 1/mm */
  readonly wavenumber: number;
  readonly response: Response;
  /** 1/s: any drag on the surface's velocity beyond the layer's own. */
  readonly friction?: number;
}

export const MIN_HARMONICS = 20;
/** A thin, viscous layer creeps for most of each cycle and then jumps, which takes more harmonics. */
const HARMONICS_FOR_CREEP = 3;
/** g: far above the threshold of any layer that the settings allow. */
export const HIGHEST_AMPLITUDE = 1e7;

function harmonicsOf(layer: Layer, frequency: number, wave: Wave): Complex[] {
  const k = wave.wavenumber;
  const drag = (wave.friction ?? 0) / Math.tanh(k * layer.depth);
  const offset = wave.response === 'subharmonic' ? 0.5 : 0;
  const creep = layer.viscosity / (layer.depth ** 2 * frequency);
  const count = Math.max(MIN_HARMONICS, Math.ceil(HARMONICS_FOR_CREEP * creep));
  return Array.from({ length: count + 1 }, (_, n) => {
    const omega = 2 * Math.PI * frequency * (n + offset);
    return inertia(layer, k, omega).plus(new Complex(restoring(layer, k), omega * drag));
  });
}

/** Positive while the wave is stable, and zero where it is neutral. */
function stabilityMargin(harmonics: Complex[], response: Response, b: number): number {
  // The continued fraction for r = ζ₁/ζ₀.
  let re = 0;
  let im = 0;
  for (let n = harmonics.length - 1; n >= 1; n--) {
    const belowRe = harmonics[n].re - b * re;
    const belowIm = harmonics[n].im - b * im;
    const factor = b / (belowRe * belowRe + belowIm * belowIm);
    re = factor * belowRe;
    im = -factor * belowIm;
  }
  const lowest = harmonics[0];
  if (response === 'harmonic') return lowest.re - 2 * b * re;
  return Math.hypot(lowest.re - b * re, lowest.im - b * im) - b;
}

/** g: the gentlest shaking that sustains this wave, or Infinity if that is above `ceiling`. */
export function neutralAmplitude(
  layer: Layer,
  frequency: number,
  wave: Wave,
  ceiling: number = HIGHEST_AMPLITUDE,
): number {
  const perG = (GRAVITY * wave.wavenumber) / 2;
  return lowestNeutral(harmonicsOf(layer, frequency, wave), wave.response, perG, ceiling);
}

/** The same for any Dₙ, where b is `perG` for each g of shaking. */
export function lowestNeutral(
  harmonics: Complex[],
  response: Response,
  perG: number,
  ceiling: number,
): number {
  const margin = (b: number): number => stabilityMargin(harmonics, response, b);
  // Stable and unstable bands alternate as b rises, so step up slowly to the first one. No root lies
  // below half the smallest |Dₙ|, by Gershgorin's theorem.
  let low = Math.min(...harmonics.map((harmonic) => harmonic.abs())) / 2;
  while (low < ceiling * perG) {
    const high = Math.min(1.08 * low, ceiling * perG);
    if (margin(high) <= 0) return findRoot(margin, low, high) / perG;
    low = high;
  }
  return Infinity;
}

/** The ratio of one wavenumber to the next in the search for tongues. */
export const SCAN_RATIO = 1.07;
/** A sample more than this many times the lowest so far cannot lie beside the lowest tip. */
export const WORTH_REFINING = 1.5;

/** The lowest tongue tip over all wavenumbers and both responses, for an unbounded layer. */
export function exactOnset(layer: Layer, frequency: number): Onset {
  // Water's tongue is far narrower than the scan's step, so the scan runs through its inviscid
  // root. Viscosity widens the tongues and moves them: to longer waves in a deep layer, and to
  // shorter ones, up to kh ≈ 1, in a thin one.
  const inviscid = inviscidWavenumber(layer, Math.PI * frequency);
  const stokes = Math.sqrt((Math.PI * frequency) / layer.viscosity);
  const stepsTo = (k: number): number => Math.round(Math.log(k / inviscid) / Math.log(SCAN_RATIO));
  const first = stepsTo(Math.min(inviscid, stokes) / 2.5);
  const last = stepsTo(3 * Math.max(inviscid, Math.min(1 / layer.depth, 8 * inviscid)));

  const length = last - first + 1;
  const scan = Array.from({ length }, (_, i) => inviscid * SCAN_RATIO ** (first + i));

  let best: Onset = { threshold: HIGHEST_AMPLITUDE, wavenumber: inviscid, response: 'subharmonic' };
  for (const response of RESPONSES) {
    let ceiling = WORTH_REFINING * best.threshold;
    const neutral = (wavenumber: number): number =>
      neutralAmplitude(layer, frequency, { wavenumber, response }, ceiling);
    ceiling = Math.min(ceiling, WORTH_REFINING * neutral(inviscid));

    for (const i of dipsOf(scan.map(neutral))) {
      const tip = findMinimum(neutral, scan[i - 1], scan[i], scan[i + 1]);
      if (tip.value < best.threshold) best = { threshold: tip.value, wavenumber: tip.at, response };
    }
  }
  return best;
}
