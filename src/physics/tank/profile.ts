/** The stepped surface along a line across a tank, and the fringes on that line. */
import type { Surface } from '../liquid/surface.ts';
import { dipsOf } from '../numerics/search.ts';
import { amplitudesOf, cutBetween, type Cut } from '../surface/section.ts';
import { sampleDistance } from '../surface/wall.ts';
import { distanceBetween, moved, vectorBetween } from './geometry.ts';
import type { TankModel } from './model.ts';
import type { Point } from './objects.ts';
import { plateAt } from './plates.ts';

const POINTS_PER_CELL = 2;
/**
 * A minimum counts if its intensity is under this share of the peaks on both sides, and lies below them by this
 * share of the line's greatest. A beach's faint echo makes shallower dips than that.
 */
const DIP = { ofPeaks: 0.5, ofGreatest: 0.02 };

/** The cut is flat inside a barrier. */
export interface Profile extends Cut {
  /** mm from the line's first end, evenly spaced. */
  readonly along: Float64Array;
  /** mm, for waves of the sources' frequency. */
  readonly amplitudes: Float64Array;
  /** The square of each amplitude, as a share of the greatest. */
  readonly intensities: Float64Array;
  readonly inBarrier: readonly boolean[];
  readonly onPlate: readonly boolean[];
}

export function profileAlong(model: TankModel, surface: Surface, ends: readonly Point[]): Profile {
  const { grid, plates, stepping } = model;
  const [from, to] = ends;
  const length = distanceBetween(from, to);
  const count = Math.ceil((POINTS_PER_CELL * length) / grid.spacing) + 2;
  const points = Array.from({ length: count }, (_, i) =>
    moved(from, vectorBetween(from, to), i / (count - 1)),
  );
  const inBarrier = points.map((point) => sampleDistance(grid, ...point) < 0);
  const [height, velocity] = [surface.height, surface.velocity].map((values) =>
    cutBetween(grid, values, ends, count).map((value, i) => (inBarrier[i] ? 0 : value)),
  );
  const amplitudes = amplitudesOf({ height, velocity }, stepping);
  const greatest = Math.max(...amplitudes) || 1;
  return {
    along: height.map((_, i) => (length * i) / (count - 1)),
    height,
    velocity,
    amplitudes,
    intensities: amplitudes.map((amplitude) => (amplitude / greatest) ** 2),
    inBarrier,
    onPlate: points.map((point) => plateAt(plates, point) !== undefined),
  };
}

/** The first and the last index of each run of true values. */
export function runsOf(flags: readonly boolean[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  flags.forEach((flag, i) => {
    if (flag && flags[i - 1]) runs.at(-1)![1] = i;
    else if (flag) runs.push([i, i]);
  });
  return runs;
}

/** The positions of the deep minima, counted in samples. */
function deepMinima(values: readonly number[]): number[] {
  const peakBeside = (dip: number, step: number): number => {
    let peak = values[dip];
    for (let i = dip; values[i] >= values[dip]; i += step) peak = Math.max(peak, values[i]);
    return peak;
  };
  return dipsOf(values).flatMap((dip) => {
    const [before, here, after] = values.slice(dip - 1, dip + 2);
    const peak = Math.min(peakBeside(dip, -1), peakBeside(dip, 1));
    if (here > DIP.ofPeaks * peak || peak - here < DIP.ofGreatest) return [];
    return dip + (before - after) / (2 * (before - 2 * here + after));
  });
}

/** mm along the line: the minima of the intensity, on the stretch between barriers that has the most. */
export function minimaOf({ along, intensities, inBarrier }: Profile): number[] {
  return runsOf(inBarrier.map((blocked) => !blocked))
    .map(([first, last]) =>
      deepMinima([...intensities.subarray(first, last + 1)]).map((at) => (first + at) * along[1]),
    )
    .reduce((most, minima) => (minima.length > most.length ? minima : most), []);
}

/** mm: the mean distance from one minimum to the next. */
export function fringeSpacing(minima: readonly number[]): number | undefined {
  return minima.length > 1 ? (minima.at(-1)! - minima[0]) / (minima.length - 1) : undefined;
}
