/** A resonance tongue: the gentlest shaking that sustains one mode, against the frequency. */
import { inertia, inviscidAngularFrequency, restoring, type Layer } from '../liquid/layer.ts';
import { neutralAmplitude, type Response } from '../liquid/onset.ts';
import type { Polyline } from '../numerics/polyline.ts';
import { findMinimum } from '../numerics/search.ts';
import { traceCurve } from '../numerics/trace-curve.ts';
import type { Mode } from './modes.ts';

/** Hz along x, and g along y. */
export interface Tongue extends Polyline {
  readonly mode: Mode;
  readonly response: Response;
  /**
   * Hz at which it comes closest to the exact onset, unless that is off the chart. In water this is
   * its lowest point. In a viscous liquid the lowest point lies inside a neighbour's tongue.
   */
  readonly tip?: number;
}

/** What the tongues of one chart share. */
export interface Tracing {
  readonly layer: Layer;
  /** Hz, rising from one edge of the chart to the other. */
  readonly columns: readonly number[];
  /** g: nothing is traced above this. */
  ceilingAt(frequency: number): number;
  /** g, at any frequency on the chart. */
  onsetAt(frequency: number): number;
  /** 1/s, on the mode's velocity. */
  frictionOf(mode: Mode): number;
}

/** A mode resonates when it swings at these multiples of half the shaking's frequency. */
export const ORDERS: Record<Response, number[]> = { subharmonic: [1, 3], harmonic: [2, 4] };
/** A first tongue bends one way at its tip and the other way further out, which one long step could miss. */
const FLANKS = [0.98, 1, 1.02];
/** Tongues past the first are thin, and lean towards lower frequencies. */
const LEANS = [1, 0.997, 0.993, 0.985, 0.97];
/** The finest step, as a share of the chart's width. */
const FINEST = 2e-4;

/** rad/s. The floor's boundary layer adds inertia, which matters to a tongue as thin as water's. */
function naturalAngularFrequency(layer: Layer, k: number): number {
  const omega = inviscidAngularFrequency(layer, k);
  return omega * Math.sqrt(restoring(layer, k) / inertia(layer, k, omega).abs());
}

export function traceTongues(tracing: Tracing, mode: Mode, response: Response): Tongue[] {
  const { layer, columns } = tracing;
  const { wavenumber } = mode;
  const [low, high] = [columns[0], columns[columns.length - 1]];
  const friction = tracing.frictionOf(mode);
  const neutral = (frequency: number): number => {
    const ceiling = tracing.ceilingAt(frequency);
    return neutralAmplitude(layer, frequency, { wavenumber, response, friction }, ceiling);
  };

  const resonance = naturalAngularFrequency(layer, wavenumber) / Math.PI;
  const resonances = ORDERS[response]
    .flatMap((order) =>
      order === 1
        ? FLANKS.map((flank) => flank * resonance)
        : LEANS.map((lean) => (lean * resonance) / order),
    )
    .filter((frequency) => frequency > low && frequency < high);
  const seeds = [...columns, ...resonances].sort((a, b) => a - b);

  return traceCurve(neutral, seeds, FINEST * (high - low)).map(({ xs, ys }) => {
    const excesses = ys.map((amplitude, i) => amplitude / tracing.onsetAt(xs[i]));
    const i = excesses.indexOf(Math.min(...excesses));
    if (i === 0 || i === xs.length - 1) return { mode, response, xs, ys };
    const excess = (frequency: number): number => neutral(frequency) / tracing.onsetAt(frequency);
    const tip = findMinimum(excess, xs[i - 1], xs[i], xs[i + 1]).at;
    const index = tip < xs[i] ? i : i + 1;
    const withTip = (values: readonly number[], value: number): number[] =>
      values.toSpliced(index, 0, value);
    return { mode, response, tip, xs: withTip(xs, tip), ys: withTip(ys, neutral(tip)) };
  });
}
