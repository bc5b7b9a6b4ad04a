/**
 * The cymatics cell: from the settings to the predictions, and to the rules for stepping it.
 *
 * It is a small round dish, solved in its own modes with the pool's equations and nothing fitted.
 * `basis.ts` defines the waves, `normal-modes.ts` their frequencies and damping, `terms.ts` the nonlinear
 * terms and `stepper.ts` the step. The modes depend on the tones only through how many are needed, so a
 * change of note seldom needs new ones.
 */
import { wallOf } from '../faraday/shapes.ts';
import { layerOf, type Layer, type SurfaceKind } from '../liquid/layer.ts';
import { chosenLiquid, type Liquid, type LiquidId } from '../liquid/liquids.ts';
import { ejectionAmplitude } from '../liquid/splash.ts';
import { clamp } from '../numerics/scalar.ts';
import type { Stepping } from '../numerics/stepping.ts';
import { LARGEST_WAVENUMBER, MAX_DECAY, MIN_STEPS_PER_CYCLE } from '../spectral/scheme.ts';
import { buildGrid, type Grid } from '../surface/grid.ts';
import { MAX_WAVELENGTHS, wavelengthsAcross } from './limits.ts';
import { modesKey, normalModes, type Edge, type NormalModes, type Vessel } from './normal-modes.ts';
import { ringSizes } from './rings.ts';
import { toneThreshold, type CellThreshold } from './threshold.ts';
import { TONE_NAMES, tonesOf, type Tone, type ToneSettings } from './tones.ts';

/** The basis's reach. With the least, frequencies are right to 0.1 %. The most needs 256 points round a ring. */
const REACH = { min: 24, max: 88, step: 2 };
/** The most radians that any mode may turn in a step. Near π, the steps themselves would shake it. */
const MAX_TURN = 2.2;

/** A point of the rings takes about as long to step as this many cells of `physics/surface`. */
export const POINT_COST = 8;

export interface VesselSettings extends Liquid {
  readonly liquid: LiquidId | 'custom';
  /** mm */
  readonly width: number;
  readonly depth: number;
  readonly surface: SurfaceKind;
  readonly edge: Edge;
}

export interface CellSetup extends VesselSettings, ToneSettings {
  /** mm that the edge stands above the middle, at rest. */
  readonly meniscus: number;
}

/** The part of a model that is slow to build. */
export interface CellDish {
  readonly modes: NormalModes;
  /** The cells that the picture is drawn from. */
  readonly grid: Grid;
}

export interface CellTone extends Tone {
  /** The number of its waves that fit across the dish. */
  readonly wavelengths: number;
  /**
   * It is undefined if that is over MAX_WAVELENGTHS. The tone is then left out, and its amplitude is 0.
   * The second and third tones also have none while they are off.
   */
  readonly threshold: CellThreshold | undefined;
}

/** What the solver needs in order to step. */
export interface CellRules {
  readonly modes: NormalModes;
  /** s */
  readonly timeStep: number;
  /** mm that the edge stands above the middle, at rest. */
  readonly meniscus: number;
}

export interface CellModel extends CellDish {
  readonly setup: CellSetup;
  readonly layer: Layer;
  readonly tones: readonly CellTone[];
  /** mm and Hz, of the waves that the first tone makes. */
  readonly wavelength: number;
  readonly waveFrequency: number;
  /** The sum of the tones' shares of the shaking that would throw drops. */
  readonly splashing: number;
  readonly stepping: Stepping;
  /** The points round a ring, and the rings. */
  readonly cells: { readonly columns: number; readonly rows: number };
  readonly rules: CellRules;
}

export function vesselOf(settings: VesselSettings): Vessel {
  const layer = layerOf(chosenLiquid(settings), settings.depth, settings.surface);
  return { layer, radius: settings.width / 2, edge: settings.edge };
}

export function sameSetup(a: CellSetup, b: CellSetup): boolean {
  return (
    modesKey(vesselOf(a), 0) === modesKey(vesselOf(b), 0) &&
    a.meniscus === b.meniscus &&
    TONE_NAMES.flat().every((name) => a[name] === b[name])
  );
}

/** The reach that the highest of these frequencies needs. Any that is too high for every reach is left out. */
export function reachFor(vessel: Vessel, frequencies: readonly number[]): number {
  const counts = frequencies.map((frequency) => wavelengthsAcross(vessel, frequency));
  const most = Math.max(0, ...counts.filter((count) => count <= MAX_WAVELENGTHS));
  const steps = Math.ceil((LARGEST_WAVENUMBER * Math.PI * most) / REACH.step);
  return clamp(REACH.step * steps, REACH.min, REACH.max);
}

/** Hz: the first tone, and the others that are on. */
export function frequenciesOf(settings: ToneSettings): number[] {
  return tonesOf(settings).flatMap((tone, i) =>
    i === 0 || tone.amplitude > 0 ? tone.frequency : [],
  );
}

/** Whether any tone alone is strong enough to make waves grow. */
export function canGrow({ tones }: Pick<CellModel, 'tones'>): boolean {
  return tones.some(({ amplitude, threshold }) => threshold && amplitude > threshold.amplitude);
}

export function buildDish(vessel: Vessel, reach: number): CellDish {
  const wall = wallOf({ shape: 'round', width: 2 * vessel.radius });
  // The figure with the shortest waves has at least 22 cells to each.
  return { modes: normalModes(vessel, reach), grid: buildGrid(wall, 64 + 2 * reach) };
}

function steppingOf(modes: NormalModes, tones: readonly CellTone[], cycle: number): Stepping {
  const rates = tones.flatMap(({ frequency, amplitude, threshold }) =>
    threshold && amplitude > 0
      ? [(MIN_STEPS_PER_CYCLE * frequency) / 2, modes.dampings[threshold.mode] / MAX_DECAY]
      : [],
  );
  const perSecond = Math.max(...rates, Math.max(...modes.angularFrequencies) / MAX_TURN);
  // The number is even, so that both halves of a cycle are shaken alike. Rounding error must not raise it.
  const stepsPerCycle = Math.max(
    MIN_STEPS_PER_CYCLE,
    2 * Math.ceil((perSecond * cycle) / 2 - 1e-9),
  );
  return { stepsPerCycle, timeStep: cycle / stepsPerCycle };
}

/** `dish` must reach at least as far as the tones need. */
export function modelCell(
  setup: CellSetup,
  dish: CellDish = buildDish(vesselOf(setup), reachFor(vesselOf(setup), frequenciesOf(setup))),
): CellModel {
  const { modes, grid } = dish;
  const { layer } = modes;
  const tones = tonesOf(setup).map(({ frequency, amplitude }, i): CellTone => {
    const wavelengths = wavelengthsAcross(modes, frequency);
    const threshold = i === 0 || amplitude > 0 ? toneThreshold(modes, frequency) : undefined;
    return { frequency, amplitude: threshold ? amplitude : 0, wavelengths, threshold };
  });
  const [{ frequency, threshold, wavelengths }] = tones;
  const waveFrequency = threshold?.response === 'harmonic' ? frequency : frequency / 2;
  const stepping = steppingOf(modes, tones, 1 / waveFrequency);
  return {
    setup,
    layer,
    modes,
    grid,
    tones,
    wavelength: threshold
      ? (2 * Math.PI * modes.radius) / modes.wavenumbers[threshold.mode]
      : setup.width / wavelengths,
    waveFrequency,
    splashing: tones.reduce(
      (sum, tone) => sum + tone.amplitude / ejectionAmplitude(layer, tone.frequency),
      0,
    ),
    stepping,
    cells: ringSizes(modes.basis),
    rules: { modes, timeStep: stepping.timeStep, meniscus: setup.meniscus },
  };
}
