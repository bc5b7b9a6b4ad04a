/** a(t) ÷ a = cos χ cos 2πft + sin χ cos(2π(n/m)ft + ψ) */
import { DEGREE } from '../numerics/scalar.ts';

/** m:n, the first frequency to the second. */
export const RATIOS = ['single', '1:2', '2:3', '3:4', '4:5', '5:6', '6:7'] as const;

/** Periods of the first frequency after which the shaking repeats, at every ratio. */
export const COMMON_PERIOD = 60;

export interface Tones {
  readonly ratio: (typeof RATIOS)[number];
  /** χ and ψ, in degrees. They count only with two frequencies. */
  readonly mix: number;
  readonly phase: number;
}

export interface Shaking {
  readonly m: number;
  readonly n: number;
  /** cos χ and sin χ. */
  readonly first: number;
  readonly second: number;
  /** ψ, in radians. */
  readonly lead: number;
}

export function shakingOf({ ratio, mix, phase }: Tones): Shaking {
  if (ratio === 'single') return { m: 1, n: 1, first: 1, second: 0, lead: 0 };
  const [m, n] = ratio.split(':').map(Number);
  const [first, second] = [Math.cos(mix * DEGREE), Math.sin(mix * DEGREE)];
  return { m, n, first, second, lead: phase * DEGREE };
}

/** After this many periods of the first frequency. */
export function shakeAt({ m, n, first, second, lead }: Shaking, periods: number): number {
  const angle = 2 * Math.PI * periods;
  return first * Math.cos(angle) + second * Math.cos((angle * n) / m + lead);
}
