/** Two probes in a tank, which take turns to keep the stepped height of their cells. */
import { readResponse } from '../liquid/response.ts';
import { DEGREE } from '../numerics/scalar.ts';
import { fitSine, type Sine } from '../numerics/sine-fit.ts';
import type { Probe, ProbeRecord } from '../surface/probe.ts';
import { originColumn } from '../surface/wall.ts';
import type { TankGrid } from './grid.ts';
import type { TankModel } from './model.ts';
import type { Point } from './objects.ts';

/** Cycles of the sources in each measurement. It is short, so that a moving dipper changes little within it. */
export const MEASURED_CYCLES = 6;
/** The most samples that the two probes together take in a cycle. */
const SAMPLES_PER_CYCLE = 40;
/** A trace is one wave if a sine accounts for this share of its variance. */
const PURE = 0.9;
/** Two frequencies that differ by more than this share have no steady phase difference. */
const SAME_FREQUENCY = 0.01;

export interface ProbeTrace {
  /** s from the start of the sources' latest cycle, so most are negative. */
  readonly times: Float64Array;
  /** mm */
  readonly heights: Float64Array;
  /** The sine that fits it, at whatever frequency, or why there is none. */
  readonly wave: Sine | 'tooFew' | 'noise' | 'mixed';
}

/** The centre of the cell that is nearest to a point. */
export function cellCentre({ spacing }: TankGrid, [x, y]: Point): Point {
  return [spacing * Math.round(x / spacing), spacing * Math.round(y / spacing)];
}

function strideOf({ stepping }: TankModel): number {
  return Math.ceil(stepping.stepsPerCycle / SAMPLES_PER_CYCLE);
}

export function startProbes(probe: Probe, model: TankModel, positions: readonly Point[]): void {
  const { columns, spacing } = model.grid;
  const [first, second] = positions.map((position) => {
    const [column, row] = position.map((mm) => Math.round(mm / spacing) + originColumn(model.grid));
    return row * columns + column;
  });
  probe.restart(first, strideOf(model), second);
}

/** The latest few cycles at each probe. `samples` are the solver's, at the moment of the record. */
export function tracesOf(
  model: TankModel,
  { slots, phases }: ProbeRecord,
  samples: Float32Array,
): ProbeTrace[] {
  const { stepsPerCycle, timeStep } = model.stepping;
  const stepsBetween = 2 * strideOf(model);
  const wanted = Math.round((MEASURED_CYCLES * stepsPerCycle) / stepsBetween);
  const latestCycle = Math.floor(phases.at(-1) ?? 0);
  return [0, 1].map((parity) => {
    const own = [...slots.keys()].filter((i) => slots[i] % 2 === parity).slice(-wanted);
    const times = Float64Array.from(
      own,
      (i) => (phases[i] - latestCycle) * stepsPerCycle * timeStep,
    );
    const heights = Float64Array.from(own, (i) => samples[slots[i]]);
    if (own.length < wanted) return { times, heights, wave: 'tooFew' };
    const reading = readResponse(heights, stepsBetween * timeStep);
    if (reading.kind === 'noise') return { times, heights, wave: 'noise' };
    const isPure = reading.kind === 'wave' && reading.sine.explained > PURE;
    return { times, heights, wave: isPure ? reading.sine : 'mixed' };
  });
}

/** Degrees from 0 to 360 by which the second trace lags the first, if both are waves of one frequency. */
export function phaseDifference(traces: readonly ProbeTrace[]): number | undefined {
  const [first, second] = traces.map(({ wave }) =>
    typeof wave === 'string' ? NaN : wave.frequency,
  );
  if (!(Math.abs(second / first - 1) < SAME_FREQUENCY)) return undefined;
  const [from, to] = traces.map(({ times, heights }) =>
    fitSine(times, heights, (first + second) / 2),
  );
  return ((to.phase - from.phase) / DEGREE + 360) % 360;
}
