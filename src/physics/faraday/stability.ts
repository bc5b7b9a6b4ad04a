/** Where a dish's flat surface is unstable, on a chart of amplitude (g) against frequency (Hz). */
import { inviscidWavenumber } from '../liquid/layer.ts';
import { exactOnset, neutralAmplitude, RESPONSES, type Response } from '../liquid/onset.ts';
import { ejectionAmplitude } from '../liquid/splash.ts';
import { polylineAt, type Polyline } from '../numerics/polyline.ts';
import { toDigits } from '../numerics/scalar.ts';
import { modesBetween, thinOut, windowRound, type Band } from './chart-window.ts';
import type { Mode } from './modes.ts';
import { dishThreshold, dragOn, type FilledDish } from './threshold.ts';
import { ORDERS, traceTongues, type Tongue, type Tracing } from './tongues.ts';
import { LARGEST_MISFIT } from './wall-calibration.ts';

/** The tip of a tongue whose mode is the first to grow there, with about the onset's wavelength. */
export interface Resonance {
  /** Hz, to as few digits as keep it at the tip. */
  readonly frequency: number;
  /** g */
  readonly threshold: number;
  /** g: enough for the mode to grow clearly. */
  readonly amplitude: number;
  readonly mode: Mode;
}

export interface TongueChart {
  readonly window: Band;
  /** g: a height that shows the tongues well. */
  readonly top: number;
  /** g: nothing is traced above this. */
  readonly ceiling: number;
  /** The exact onset of an unbounded layer. */
  readonly onset: Polyline;
  /** The dish's threshold: the lowest of the tongues. */
  readonly envelope: Polyline;
  readonly tongues: readonly Tongue[];
  /** In order of frequency. */
  readonly resonances: readonly Resonance[];
  /** The modes are so many that only some of their tongues are traced. */
  readonly crowded: boolean;
}

export interface Overview {
  /** The exact onset of an unbounded layer. */
  readonly onset: Polyline;
  /** The dish's threshold. Tongues that are narrower than the gaps between its points are missed. */
  readonly threshold: Polyline;
  /** Roughly where drops fly. */
  readonly ejection: Polyline;
}

const ONSET_POINTS = 25;
/** The dish's threshold is solved in full at every third of those. */
const COLUMN_STRIDE = 3;
const OVERVIEW_POINTS = 60;
/** The overview has this many times as many points where the dish has few modes, and so a jagged threshold. */
const SPARSE_DETAIL = 8;
/** A dish has few modes where kc × width is below this. */
const SPARSE = 45;
const ENVELOPE_POINTS = 600;
const MAX_TONGUES = 28;
/** More tongues of higher order are traced, since they are so thin that none can stand in for its neighbour. */
const MAX_HIGHER_TONGUES = 200;
/** A rounded frequency may lie this much further up its tongue than the tip does. */
const ON_RESONANCE = 1.005;
/** The multiple of the threshold at which a mode grows clearly. The splash limit may be as low as 2. */
const CLEAR_GROWTH = 1.8;

function logSpaced([low, high]: Band, count: number): number[] {
  const at = (i: number): number => low * (high / low) ** (i / (count - 1));
  return [...Array.from({ length: count - 1 }, (_, i) => at(i)), high];
}

/** Joins points with power laws, which the threshold and its wavenumber follow closely. */
export function powerLaws({ xs, ys }: Polyline): (x: number) => number {
  const logs = { xs: xs.map(Math.log), ys: ys.map(Math.log) };
  return (x) => Math.exp(polylineAt(logs, Math.log(x)));
}

function lowestAt(tongues: readonly Tongue[], frequency: number): number {
  let lowest = Infinity;
  for (const tongue of tongues) lowest = Math.min(lowest, polylineAt(tongue, frequency));
  return lowest;
}

function isLowest(tongue: Tongue, tongues: readonly Tongue[], frequency: number): boolean {
  return polylineAt(tongue, frequency) <= lowestAt(tongues, frequency);
}

function resonancesOf(tongues: readonly Tongue[], tracing: Tracing): Resonance[] {
  const resonances = tongues.flatMap((tongue) => {
    const { tip, mode } = tongue;
    if (tip === undefined || !isLowest(tongue, tongues, tip)) return [];
    const excess = (at: number): number => polylineAt(tongue, at) / tracing.onsetAt(at);
    const frequency = [3, 4, 5, 6]
      .map((digits) => toDigits(tip, digits))
      .find((at) => excess(at) <= ON_RESONANCE * excess(tip) && isLowest(tongue, tongues, at));
    if (!frequency) return [];
    const threshold = polylineAt(tongue, frequency);
    const amplitude = toDigits(CLEAR_GROWTH * threshold, 2);
    return [{ frequency, threshold, amplitude, mode }];
  });
  return resonances.sort((a, b) => a.frequency - b.frequency);
}

/** The modes that swing at f, 3f/2 or 2f somewhere in the window, if they could grow below `top`. */
function higherModes(dish: FilledDish, window: Band, response: Response, top: number): Mode[] {
  const { layer } = dish;
  const grows = (wavenumber: number): boolean =>
    neutralAmplitude(layer, window[0], { wavenumber, response }, top) < top;
  return ORDERS[response].flatMap((order) => {
    const [from, to] = window.map((f) => inviscidWavenumber(layer, order * Math.PI * f));
    // The tip of the unbounded layer's tongue lies a little off the inviscid root.
    const mayGrow = order > 1 && logSpaced([0.94 * from, 1.06 * from], 25).some(grows);
    return mayGrow ? modesBetween(dish, from, 1.03 * to) : [];
  });
}

/** Removes repeated modes, and keeps the order in which they first appear. */
function distinct(modes: Mode[]): Mode[] {
  return [...new Map(modes.map((mode) => [`${mode.m} ${mode.wavenumber}`, mode])).values()];
}

function envelopeOf(tongues: readonly Tongue[], window: Band, ceiling: number): Polyline {
  const bends = tongues.flatMap((tongue) => tongue.xs.filter((f) => isLowest(tongue, tongues, f)));
  const xs = [...new Set([...logSpaced(window, ENVELOPE_POINTS), ...bends])].sort((a, b) => a - b);
  return { xs, ys: xs.map((f) => Math.min(lowestAt(tongues, f), ceiling)) };
}

/** The tongues of a dish near `frequency`, and within the `limits`. */
export function tongueChart(dish: FilledDish, frequency: number, limits: Band): TongueChart {
  const { layer } = dish;
  const window = windowRound(layer, dish, frequency, limits);
  const xs = logSpaced(window, ONSET_POINTS);
  const onsets = xs.map((f) => exactOnset(layer, f));
  const onset = { xs, ys: onsets.map(({ threshold }) => threshold) };
  const wavenumbers = onsets.map(({ wavenumber }) => wavenumber);

  const columns = xs.filter((_, i) => i % COLUMN_STRIDE === 0);
  const solved = columns.map((f, i) => dishThreshold(dish, f, onsets[i * COLUMN_STRIDE]));
  const thresholds = solved.map(({ amplitude }) => amplitude);
  const top = Math.max(1.3 * Math.max(...thresholds), 2 * Math.min(...thresholds));
  const ceiling = 3 * top;
  const frictionOf = (mode: Mode): number => dragOn(mode, dish);
  const tracing: Tracing = {
    layer,
    columns,
    ceilingAt: () => ceiling,
    onsetAt: powerLaws(onset),
    frictionOf,
  };
  const thin = (modes: Mode[], maxCount: number): Mode[] => thinOut(modes, maxCount, frictionOf);

  // The first to grow at each column bring in the tongues whose tips lie outside the window.
  const resonant = modesBetween(dish, Math.min(...wavenumbers), Math.max(...wavenumbers));
  const modes = distinct([...thin(resonant, MAX_TONGUES), ...solved.map(({ mode }) => mode)]);
  const responses = new Set(onsets.map(({ response }) => response));
  const main = [...responses].flatMap((response) =>
    modes.flatMap((mode) => traceTongues(tracing, mode, response)),
  );

  // Tongues of higher order are many, and matter only where they reach below the main ones.
  const ceilingAt = (f: number): number => Math.min(ceiling, 1.3 * lowestAt(main, f));
  const higher = RESPONSES.flatMap((response) => {
    const far = thin(higherModes(dish, window, response, top), MAX_HIGHER_TONGUES);
    const untraced = distinct([...modes, ...far]).slice(responses.has(response) ? modes.length : 0);
    return untraced.flatMap((mode) => traceTongues({ ...tracing, ceilingAt }, mode, response));
  });
  const all = [...main, ...higher];
  const tongues = [...main, ...higher.filter((one) => one.xs.some((f) => isLowest(one, all, f)))];

  // A tongue of higher order is so narrow, and leans so far, that harder shaking at its tip may leave it.
  const wavenumberAt = powerLaws({ xs, ys: wavenumbers });
  const isMain = ({ mode, frequency: f }: Resonance): boolean =>
    !mode.isTypical && Math.abs(Math.log(mode.wavenumber / wavenumberAt(f))) < LARGEST_MISFIT;
  return {
    window,
    top,
    ceiling,
    onset,
    envelope: envelopeOf(tongues, window, ceiling),
    tongues,
    resonances: resonancesOf(tongues, tracing).filter(isMain),
    crowded: resonant.length > MAX_TONGUES,
  };
}

/** The dish's threshold and the splash, over the whole of the `limits`. */
export function overviewOf(dish: FilledDish, limits: Band): Overview {
  const { layer } = dish;
  const xs = logSpaced(limits, OVERVIEW_POINTS);
  const onsets = xs.map((frequency) => exactOnset(layer, frequency));
  // The onset only tells the search where to begin.
  const points = xs.flatMap((frequency, i) => {
    const isSparse = i + 1 < xs.length && onsets[i].wavenumber * dish.width < SPARSE;
    const between = isSparse
      ? logSpaced([frequency, xs[i + 1]], SPARSE_DETAIL + 1).slice(0, -1)
      : [frequency];
    return between.map((f) => [f, dishThreshold(dish, f, onsets[i]).amplitude]);
  });
  return {
    onset: { xs, ys: onsets.map(({ threshold }) => threshold) },
    threshold: { xs: points.map(([f]) => f), ys: points.map(([, amplitude]) => amplitude) },
    ejection: { xs, ys: xs.map((frequency) => ejectionAmplitude(layer, frequency)) },
  };
}
