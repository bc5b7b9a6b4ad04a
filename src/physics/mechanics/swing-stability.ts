/**
 * Whether small swings grow, by Floquet theory: two motions are followed through one cycle of the
 * pumping, and every other is a mixture of them.
 */
import { findMinimum, findRoot } from '../numerics/search.ts';
import { GRAVITY } from './gravity.ts';
import { Motion } from './integrators.ts';
import { ownAngularFrequency, type SwingSetup } from './swing.ts';

/** Steps in a cycle of the pumping, or in half a period of the swing if that is shorter. */
const STEPS = 24;
/** Pumping slower than this changes the rate by less than can be seen, and is expensive to follow. */
const SLOWEST = 0.1;
/** Strokes at which a tongue's edges are found. */
const ROWS = 12;

/**
 * The trace of the map of (θ, θ′) over one cycle, with the drag's even decay of exp(−cT/2) taken
 * out, so that its determinant is 1. T is the cycle's length in seconds.
 */
function cycleOf(setup: SwingSetup): { trace: number; period: number } {
  const { length, stroke, pump, drag } = setup;
  const pumping = pump * ownAngularFrequency(setup);
  const period = (2 * Math.PI) / pumping;
  const steps = Math.ceil(STEPS * Math.max(1, 2 / pump));
  let time = 0;
  const pair = new Motion(2, (a, x, v, since) => {
    const phase = pumping * (time + since);
    const now = length - stroke * Math.cos(phase);
    const braking = (2 * stroke * pumping * Math.sin(phase)) / now + drag;
    for (let i = 0; i < 2; i++) a[i] = -braking * v[i] - (GRAVITY / now) * x[i];
  });
  pair.x[0] = pair.v[1] = 1;
  for (let step = 0; step < steps; step++, time += period / steps) pair.step('rk4', period / steps);
  return { trace: (pair.x[0] + pair.v[1]) * Math.exp((drag * period) / 2), period };
}

/** 1/s: the rate at which small swings grow, or decay if it is negative. */
export function swingGrowth(setup: SwingSetup): number {
  if (setup.pump < SLOWEST) return -setup.drag / 2;
  const { trace, period } = cycleOf(setup);
  return Math.acosh(Math.max(1, Math.abs(trace) / 2)) / period - setup.drag / 2;
}

/** A stroke in m, and the slowest and fastest pumping at which it makes the swing grow. */
export type TongueRow = readonly [stroke: number, slowest: number, fastest: number];

/**
 * The region round a pump of 2 ÷ `order` in which small swings grow, from its tip up to a stroke of
 * `most`. It is empty if drag wins all the way.
 */
export function tongue(setup: SwingSetup, order: number, most: number): TongueRow[] {
  type Curve = (pump: number) => number;
  const search = (stroke: number): { margin: Curve; ends: number[]; at: number; value: number } => {
    /** Negative where swings grow. */
    const margin = (pump: number): number => {
      const { trace, period } = cycleOf({ ...setup, stroke, pump });
      return 2 * Math.cosh((setup.drag * period) / 2) - (-1) ** order * trace;
    };
    // A varying length swings a little faster on average.
    const shift = 1 + 0.2 * (stroke / setup.length) ** 2;
    const [from, middle, to] = [0.5, 0, -0.5].map((off) => (2 * shift) / (order + off));
    return { margin, ends: [from, to], ...findMinimum(margin, from, middle, to) };
  };
  if (search(most).value >= 0) return [];
  let [below, tip] = [0, most];
  while (tip - below > most / 200) {
    const middle = (below + tip) / 2;
    if (search(middle).value < 0) tip = middle;
    else below = middle;
  }
  return Array.from({ length: ROWS + 1 }, (_, row) => {
    // Closer together at the tip, where the edges bend.
    const stroke = tip + (most - tip) * (row / ROWS) ** 2;
    const { margin, ends, at } = search(stroke);
    return [stroke, findRoot(margin, ends[0], at), findRoot(margin, at, ends[1])];
  });
}
