/** The coefficients, scaled to take the sums that `RowStepper` makes and to give what it keeps. */
import type { Coefficients } from './rules.ts';

/**
 * Steep waves would make a branch hard to predict, so the step's two limits take none:
 * min(a, b) = ½(a + b) − |½(a + b) − b|, and max(0, a) = ½a + |½a|.
 */
export interface Terms extends Pick<
  Coefficients,
  'fingerFalloff' | 'constantStiffness' | 'timeStep'
> {
  /** For Q/6, from η and from 6Lη + 18η. */
  readonly linearStiffness: number;
  readonly drive: number;
  readonly quadraticStiffness: number;
  readonly pressure: number;
  /** For r/12: `rate` + `rateGain` × the squares is the mean of its uncapped value and its cap. */
  readonly rate: number;
  readonly rateGain: number;
  readonly rateCap: number;
  /** For the divisor over `retained`: its linear part, which includes ½a, and ½a itself. */
  readonly divisor: number;
  readonly divisorGain: number;
  readonly breakingGain: number;
  readonly breakingStart: number;
  /** For the 24 bits of `signedNoise`, taken as an integer. */
  readonly noise: number;
}

export function termsOf(plain: Coefficients): Terms {
  const { retained } = plain;
  const slopeScale = plain.slopeScale / 6;
  const breakingGain = (slopeScale * plain.breakingGain) / retained / 2;
  const breakingStart = plain.breakingStart / retained / 2;
  return {
    // The second part takes back the 18η that the quadratic stiffness acts on.
    linearStiffness: plain.linearStiffness / 6 + plain.quadraticStiffness / 2,
    drive: plain.drive / 6,
    quadraticStiffness: plain.quadraticStiffness / 36,
    pressure: plain.pressure / 6,
    fingerFalloff: plain.fingerFalloff,
    rate: (plain.diffusion + plain.largestDiffusion) / 24,
    rateGain: (slopeScale * plain.slopeDiffusion) / 24,
    rateCap: plain.largestDiffusion / 12,
    divisor: 1 / retained - breakingStart,
    divisorGain: (slopeScale * plain.slopeDrag) / retained + breakingGain,
    breakingGain,
    breakingStart,
    noise: plain.noise / 0x800000,
    constantStiffness: plain.constantStiffness,
    timeStep: plain.timeStep,
  };
}
