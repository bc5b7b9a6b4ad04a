/**
 * A pattern's symmetry, from how its waves are spread round the ring k = kc.
 *
 * With P a wave's share of the squared slope and θ its direction, cₙ = |Σ P exp(inθ)| ÷ Σ P. That is
 * 1 if the waves lie at equal steps of 360°/n, and near 0 if they point in all directions.
 */
import { forEachMode } from './mode-grid.ts';
import type { SpectralRules } from './model.ts';
import { powerOf, type SpectralState } from './state.ts';

export const FOLDS = [2, 4, 6, 8, 10, 12] as const;
/** 2 is for stripes, and 0 for none. */
export type Fold = (typeof FOLDS)[number] | 0;

/** |k/kc − 1| on the ring. */
const RING_WIDTH = 0.12;
/** The ring's rms slope below which the liquid is still, and what is left of the noise means nothing. */
const STILL = 0.002;
/** The first cₙ above `candidate` decides, and must be above `clear` to count. */
export const ORDER = { candidate: 0.45, clear: 0.7 };

export interface Symmetry {
  readonly fold: Fold;
  /** The cₙ that decides, or the largest if none is large enough to. */
  readonly order: number;
  /** cₙ, for each of `FOLDS`. */
  readonly orders: readonly number[];
  /** The rms slope of the ring's waves, at the top of their swing. */
  readonly ringSlope: number;
  /** Their mean wavenumber, in units of kc. */
  readonly wavenumber: number;
}

export function symmetryOf(state: SpectralState, rules: SpectralRules): Symmetry {
  const sums = FOLDS.map(() => ({ re: 0, im: 0 }));
  let [total, moment] = [0, 0];
  forEachMode(state.modeGrid, (mode, i, j, k) => {
    if (Math.abs(k - 1) >= RING_WIDTH) return;
    const share = k * k * powerOf(state, rules, mode);
    const angle = Math.atan2(j, i);
    total += share;
    moment += k * share;
    sums.forEach((sum, n) => {
      sum.re += share * Math.cos(FOLDS[n] * angle);
      sum.im += share * Math.sin(FOLDS[n] * angle);
    });
  });
  const ringSlope = Math.sqrt(2 * total);
  const orders = sums.map(({ re, im }) => (ringSlope > STILL ? Math.hypot(re, im) / total : 0));
  const first = orders.findIndex((order) => order > ORDER.candidate);
  const fold = orders[first] > ORDER.clear ? FOLDS[first] : 0;
  const order = orders[first] ?? Math.max(...orders);
  return { fold, order, orders, ringSlope, wavenumber: total > 0 ? moment / total : 1 };
}
