/**
 * A cell's threshold as one of its settings varies. Each mode has a narrow tongue, so the curve is sampled
 * at every tongue's tip, and then more finely wherever it bends or passes to another mode.
 */
import { frequencyFor, MAX_WAVELENGTHS, wavelengthsAcross } from './limits.ts';
import { reachFor, vesselOf, type VesselSettings } from './model.ts';
import { normalModes, type NormalModes, type Vessel } from './normal-modes.ts';
import { cellThreshold } from './threshold.ts';

/** An interval is halved if its middle is further than this share from the line between its ends. */
const TOLERANCE = 0.01;
/** The most times that an interval is halved. With any setting but the frequency, each point needs new modes. */
const HALVINGS = { frequency: 6, other: 3 };
/** g: no shaker reaches higher thresholds, which are also the slowest to find, so their intervals are not halved. */
const MAX_REFINED = 30;
/** No more intervals are halved once a curve has this many points. */
const MAX_POINTS = 1500;

export type OnsetSettings = VesselSettings & { readonly frequency: number };
export type Swept = 'frequency' | 'width' | 'depth' | 'density' | 'tension' | 'viscosity';

/** The threshold at one value of the swept setting, and the mode that wakes there. */
export type OnsetPoint = {
  readonly value: number;
  /** g */
  readonly onset: number;
  readonly diameters: number;
  /** mm and Hz */
  readonly wavelength: number;
  readonly cycleRate: number;
};

export interface OnsetCurve {
  /** In rising order of their values. */
  readonly points: OnsetPoint[];
  /** Set if values were left out: the number of wavelengths across the dish that they would exceed. */
  readonly cutAt: number | undefined;
}

function pointOf(modes: NormalModes, frequency: number, value: number): OnsetPoint {
  const { amplitude, mode, response } = cellThreshold(modes, frequency);
  return {
    value,
    onset: amplitude,
    diameters: modes.basis.orders[mode],
    wavelength: (2 * Math.PI * modes.radius) / modes.wavenumbers[mode],
    cycleRate: response === 'harmonic' ? frequency : frequency / 2,
  };
}

function refined(
  values: readonly number[],
  pointAt: (value: number) => OnsetPoint,
  halvings: number,
): OnsetPoint[] {
  const points = [...new Set(values)].sort((a, b) => a - b).map(pointAt);
  let rough = points.slice(1).map((high, i) => [points[i], high]);
  for (let round = 0; round < halvings && points.length < MAX_POINTS; round++) {
    rough = rough.flatMap(([low, high]) => {
      if (Math.min(low.onset, high.onset) > MAX_REFINED) return [];
      const middle = pointAt((low.value + high.value) / 2);
      points.push(middle);
      const bends = Math.abs((low.onset + high.onset) / 2 / middle.onset - 1) > TOLERANCE;
      const changesMode = round < HALVINGS.other && low.diameters !== high.diameters;
      if (!bends && !changesMode) return [];
      return [
        [low, middle],
        [middle, high],
      ];
    });
  }
  return points.sort((a, b) => a.value - b.value);
}

/** One set of modes, built for the highest frequency, serves them all. */
function alongFrequency(vessel: Vessel, frequencies: readonly number[]): OnsetCurve {
  const [low, wanted] = [frequencies[0], frequencies.at(-1)!];
  // It is a little under the limit, so that rounding cannot take it over.
  const high = Math.min(wanted, 0.999_999 * frequencyFor(vessel, MAX_WAVELENGTHS));
  const cutAt = high < wanted ? MAX_WAVELENGTHS : undefined;
  if (high <= low) return { points: [], cutAt };
  const modes = normalModes(vessel, reachFor(vessel, [high]));
  const tips = modes.angularFrequencies.map(
    (omega, mode) => Math.sqrt(omega ** 2 - 2 * modes.dampings[mode] ** 2) / Math.PI,
  );
  const values = [...frequencies, ...tips, high].filter((each) => each >= low && each <= high);
  const pointAt = (frequency: number): OnsetPoint => pointOf(modes, frequency, frequency);
  return { points: refined(values, pointAt, HALVINGS.frequency), cutAt };
}

/** The curve covers `values`, which must rise. A property of the liquid can be swept only if that is `custom`. */
export function onsetCurve(
  settings: OnsetSettings,
  swept: Swept,
  values: readonly number[],
): OnsetCurve {
  if (swept === 'frequency') return alongFrequency(vesselOf(settings), values);
  const { frequency } = settings;
  const vesselAt = (value: number): Vessel => vesselOf({ ...settings, [swept]: value });
  const held = values.filter(
    (value) => wavelengthsAcross(vesselAt(value), frequency) <= MAX_WAVELENGTHS,
  );
  const pointAt = (value: number): OnsetPoint => {
    const vessel = vesselAt(value);
    return pointOf(normalModes(vessel, reachFor(vessel, [frequency])), frequency, value);
  };
  const cutAt = held.length < values.length ? MAX_WAVELENGTHS : undefined;
  return { points: refined(held, pointAt, HALVINGS.other), cutAt };
}
