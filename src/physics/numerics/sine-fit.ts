import { findMinimum } from './search.ts';

/** offset + amplitude × cos(2π frequency t − phase) */
export interface Sine {
  readonly frequency: number;
  readonly amplitude: number;
  /** rad */
  readonly phase: number;
  readonly offset: number;
  /** The share of the samples' variance that it accounts for, from 0 to 1. */
  readonly explained: number;
}

export function sineAt({ frequency, amplitude, phase, offset }: Sine, time: number): number {
  return offset + amplitude * Math.cos(2 * Math.PI * frequency * time - phase);
}

/** The least-squares sine of a given frequency. The times may be uneven, and in any order. */
export function fitSine(
  times: ArrayLike<number>,
  values: ArrayLike<number>,
  frequency: number,
  weights?: ArrayLike<number>,
): Sine {
  // Weighted sums of the cosine c, the sine s, the value y, and their products.
  let [total, c, s, y, cc, ss, cs, cy, sy, yy] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < times.length; i++) {
    const angle = 2 * Math.PI * frequency * times[i];
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const value = values[i];
    const weight = weights ? weights[i] : 1;
    total += weight;
    c += weight * cos;
    s += weight * sin;
    y += weight * value;
    cc += weight * cos * cos;
    ss += weight * sin * sin;
    cs += weight * cos * sin;
    cy += weight * cos * value;
    sy += weight * sin * value;
    yy += weight * value * value;
  }
  // Measuring each from its mean takes the offset out of the normal equations.
  cc -= (c * c) / total;
  ss -= (s * s) / total;
  cs -= (c * s) / total;
  cy -= (c * y) / total;
  sy -= (s * y) / total;
  yy -= (y * y) / total;
  const determinant = cc * ss - cs * cs;
  const inPhase = (cy * ss - sy * cs) / determinant;
  const quadrature = (sy * cc - cy * cs) / determinant;
  return {
    frequency,
    amplitude: Math.hypot(inPhase, quadrature),
    phase: Math.atan2(quadrature, inPhase),
    offset: (y - inPhase * c - quadrature * s) / total,
    explained: yy > 0 ? (inPhase * cy + quadrature * sy) / yy : 0,
  };
}

/** With fewer cycles than this, a sine cannot be told from a drift. */
const MIN_CYCLES = 2;
/** Cycles in the whole record, from one trial frequency to the next. A peak is four wide. */
const SCAN_STEP = 0.5;

/** |Σ values·exp(−i angle n)|², by Goertzel's recurrence. */
function powerAt(values: Float64Array, angle: number): number {
  const twiceCos = 2 * Math.cos(angle);
  let last = 0;
  let beforeLast = 0;
  for (let i = 0; i < values.length; i++) {
    const next = values[i] + twiceCos * last - beforeLast;
    beforeLast = last;
    last = next;
  }
  return last * last + beforeLast * beforeLast - twiceCos * last * beforeLast;
}

/**
 * The sine that best fits evenly spaced samples, at any frequency that they can resolve. It is
 * undefined if they hold under two cycles of it.
 */
export function strongestSine(values: Float64Array, timeStep: number): Sine | undefined {
  const count = values.length;
  // Hann's taper keeps other tones from pulling the frequency.
  const taper = values.map((_, i) => Math.sin((Math.PI * (i + 0.5)) / count) ** 2);
  const mean = values.reduce((sum, value, i) => sum + value * taper[i], 0) / (count / 2);
  const tapered = values.map((value, i) => (value - mean) * taper[i]);

  let [peak, peakPower] = [0, 0];
  for (let cycles = SCAN_STEP; cycles < count / 2 - 1; cycles += SCAN_STEP) {
    const power = powerAt(tapered, (2 * Math.PI * cycles) / count);
    if (power > peakPower) [peak, peakPower] = [cycles, power];
  }
  if (peak < MIN_CYCLES) return undefined;

  const times = values.map((_, i) => i * timeStep);
  const fit = (cycles: number): Sine => fitSine(times, values, cycles / (count * timeStep), taper);
  const misfit = (cycles: number): number => -fit(cycles).explained;
  const best = findMinimum(misfit, peak - SCAN_STEP, peak, peak + SCAN_STEP);
  return best.at < MIN_CYCLES ? undefined : fit(best.at);
}
