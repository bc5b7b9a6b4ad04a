/** How big the cell's waves are, and which figure they make, straight from their amplitudes. */
import type { Oscillator } from '../liquid/oscillator.ts';
import type { WaveStats } from '../liquid/surface.ts';
import { copiesOf } from './basis.ts';
import type { NormalModes } from './normal-modes.ts';
import { toModes, type CellState, type Pair } from './state.ts';

/** The peak height ÷ the rms, for a typical figure. Rings peak higher, but only at the very centre. */
const PEAK_RATIO = 3;

/** The equation of a mode's x and y. */
export function oscillatorAt(
  { angularFrequencies, dampings }: NormalModes,
  mode: number,
): Oscillator {
  return {
    velocityPerPotential: 1,
    damping: dampings[mode],
    angularFrequency: angularFrequencies[mode],
  };
}

/** A quarter of its cycle later, a mode's x is its y now ÷ this. */
function swingRate({ angularFrequencies, dampings }: NormalModes, mode: number): number {
  return Math.max(angularFrequencies[mode], dampings[mode]);
}

/** The mean square of a mode's height at the top of its swing, whatever its phase now. `pair` is in modes. */
export function powerOf(modes: NormalModes, { height, potential }: Pair, mode: number): number {
  const at = 2 * mode;
  const later = (potential[at] ** 2 + potential[at + 1] ** 2) / swingRate(modes, mode) ** 2;
  const weight = copiesOf(modes.basis.orders[mode]) * modes.couplings[mode];
  return weight * (height[at] ** 2 + height[at + 1] ** 2 + later);
}

/** mm²: the same for every mode. */
export function powersOf(modes: NormalModes, { pairs }: CellState): Float64Array {
  const pair = toModes(modes, pairs[0]);
  return modes.couplings.map((_, mode) => modes.radius ** 2 * powerOf(modes, pair, mode));
}

/** The waves that have one number of nodal diameters. */
export interface Figure {
  readonly diameters: number;
  /** Their share of all the waves' power. */
  readonly share: number;
  /** The mode that holds most of it. */
  readonly mode: number;
}

/** One for each order, the strongest first. `powers` may weigh the modes in another way. */
export function figuresOf(
  modes: NormalModes,
  state: CellState,
  powers = powersOf(modes, state),
): Figure[] {
  const { firsts } = modes.basis;
  const sum = (values: Float64Array): number => values.reduce((a, b) => a + b);
  const total = sum(powers) || 1;
  return Array.from(firsts.subarray(0, -1), (first, diameters) => {
    const own = powers.subarray(first, firsts[diameters + 1]);
    return { diameters, share: sum(own) / total, mode: first + own.indexOf(Math.max(...own)) };
  }).sort((a, b) => b.share - a.share);
}

/** The circles on which a mode stands still, not counting a pinned rim. The flat mode is in no basis. */
export function nodalCirclesOf({ basis: { orders, firsts } }: NormalModes, mode: number): number {
  return mode - firsts[orders[mode]] + Number(orders[mode] === 0);
}

/** mm: the rms height at this instant. */
export function rmsHeight({ radius }: NormalModes, { basis, pairs }: CellState): number {
  const square = (sum: number, value: number, at: number): number =>
    sum + copiesOf(basis.orders[at >> 1]) * value ** 2;
  return radius * Math.sqrt(pairs[0].height.reduce(square, 0));
}

/** The slope in the result is the one that the guard, a limiter on steep waves, acts on. */
export function waveStatsOf(modes: NormalModes, { pairs }: CellState): WaveStats {
  const pair = toModes(modes, pairs[0]);
  let [squares, slopeSquare, gap, product] = [0, 0, 0, 0];
  modes.basis.orders.forEach((m, mode) => {
    const power = powerOf(modes, pair, mode);
    squares += power;
    slopeSquare += modes.wavenumbers[mode] ** 2 * power;
    const weight = copiesOf(m) * modes.couplings[mode];
    for (const at of [2 * mode, 2 * mode + 1]) {
      const [now, later] = [pair.height[at], pair.potential[at] / swingRate(modes, mode)];
      gap += weight * (now ** 2 - later ** 2);
      product += weight * now * later;
    }
  });
  const [height, slope] = [modes.radius * Math.sqrt(squares), Math.sqrt(slopeSquare)];
  return {
    height,
    peak: PEAK_RATIO * height,
    toCrest: (Math.atan2(2 * product, gap) / (4 * Math.PI) + 1) % 0.5,
    slope,
    wavelength: (2 * Math.PI * height) / slope,
    meanLevel: 0,
  };
}
