/**
 * Faraday waves in a shaken dish: from the settings to the predictions, and to the rules for
 * `physics/surface`.
 *
 * Lengths are in mm and times in s. x runs right and y up from the dish's centre, and the height η is
 * positive upwards. The dish is shaken at f hertz with the amplitude Γ, in units of g, so that the liquid
 * feels a gravity of g(1 − Γ cos 2πft). The waves usually swing at ω = πf, and γ is their damping rate.
 * The onset is the event in which waves first grow, with its wavenumber kc and wavelength λc. A threshold
 * is the Γ at which that happens: either on an unbounded layer, or in one of the dish's own modes.
 */
import { layerOf, type Layer, type SurfaceKind } from '../liquid/layer.ts';
import { chosenLiquid, type Liquid, type LiquidId } from '../liquid/liquids.ts';
import { exactOnset } from '../liquid/onset.ts';
import { ejectionAmplitude } from '../liquid/splash.ts';
import type { Stepping } from '../numerics/stepping.ts';
import type { StepRules } from '../surface/rules.ts';
import { coefficientsOf } from './coefficients.ts';
import { dishGrid, gridSizeFor, sameSize, type DishGrid, type GridSize } from './grid.ts';
import { feedingRate, saturationAt } from './heights.ts';
import type { Outline } from './shapes.ts';
import { dishThreshold, type DishTheory } from './threshold.ts';
import { calibrateToDish } from './wall-calibration.ts';

const CELLS_PER_WAVELENGTH = { auto: 9, low: 7, medium: 9, high: 12 } as const;

/** With fewer cells than this to a wavelength, the picture is approximate. */
export const MIN_CELLS_PER_WAVELENGTH = CELLS_PER_WAVELENGTH.low;

export interface DishSetup extends Liquid, Outline {
  /** Hz */
  readonly frequency: number;
  /** g */
  readonly amplitude: number;
  /** mm */
  readonly depth: number;
  readonly liquid: LiquidId | 'custom';
  readonly surface: SurfaceKind;
  readonly wallFriction: boolean;
  readonly quality: keyof typeof CELLS_PER_WAVELENGTH;
}

/** Why the stepped surface's pattern may not be the true one. */
export type Approximation = 'coarseGrid' | 'thinLayer' | 'smallDish';

/** What the exact theory says of a dish. Plain data, like all of a model. */
export interface Prediction extends DishTheory {
  readonly setup: DishSetup;
  /** λc, mm. */
  readonly wavelength: number;
  /** Hz at which the waves swing. */
  readonly waveFrequency: number;
  /** g: the model treats any stronger shaking as this. */
  readonly splashLimit: number;
}

/** How a dish is stepped at one spacing of cells. */
export interface Scheme {
  /** Steps in two periods of the shaking. */
  readonly stepsPerTwoPeriods: number;
  /** For one cycle of the waves. */
  readonly stepping: Stepping;
  /** γ, 1/s: how fast an unshaken wave of wavelength λc dies, away from the wall. */
  readonly damping: number;
  readonly rules: StepRules;
  readonly approximations: readonly Approximation[];
}

export interface DishModel extends Prediction, Scheme {
  readonly grid: DishGrid;
}

function isThin(layer: Layer, frequency: number): boolean {
  const stokesLength = Math.sqrt(layer.viscosity / (Math.PI * frequency));
  return layer.depth < (layer.surfaceKind === 'film' ? 4 : 2) * stokesLength;
}

/** The settings that the onset and the dish's threshold depend on. */
const THRESHOLD_SETTINGS = [
  'frequency',
  'depth',
  'liquid',
  'density',
  'tension',
  'viscosity',
  'surface',
  'shape',
  'width',
  'wallFriction',
] as const;

export function sameThreshold(a: DishSetup, b: DishSetup): boolean {
  return THRESHOLD_SETTINGS.every((name) => a[name] === b[name]);
}

export function sameSetup(a: DishSetup, b: DishSetup): boolean {
  return sameThreshold(a, b) && a.amplitude === b.amplitude && a.quality === b.quality;
}

/** Reuses the slow parts of `earlier` if they still hold. */
export function predictDish(setup: DishSetup, earlier?: Prediction): Prediction {
  const { frequency } = setup;
  const known = earlier && sameThreshold(earlier.setup, setup) ? earlier : undefined;
  const layer = layerOf(chosenLiquid(setup), setup.depth, setup.surface);
  const onset = known?.onset ?? exactOnset(layer, frequency);
  const threshold = known?.dishThreshold ?? dishThreshold({ ...setup, layer }, frequency, onset);
  return {
    setup,
    layer,
    onset,
    wavelength: (2 * Math.PI) / onset.wavenumber,
    waveFrequency: onset.response === 'harmonic' ? frequency : frequency / 2,
    dishThreshold: threshold,
    splashLimit: Math.max(ejectionAmplitude(layer, frequency), 2 * threshold.amplitude),
  };
}

/** g: the amplitude that the model uses, after the splash limit. */
export function feltAmplitude({ setup, splashLimit }: Prediction): number {
  return Math.min(setup.amplitude, splashLimit);
}

/** 1/s: the growth of a small, lightly damped wave on its resonance. */
export function resonantGrowthRate(prediction: Prediction): number {
  const { setup, dishThreshold } = prediction;
  return feedingRate(prediction) * (setup.amplitude - dishThreshold.amplitude);
}

export function fittingSize({ setup, wavelength }: Prediction): GridSize {
  return gridSizeFor(setup, wavelength, CELLS_PER_WAVELENGTH[setup.quality]);
}

export function schemeFor(prediction: Prediction, size: GridSize): Scheme {
  const { setup, layer, onset, wavelength } = prediction;
  const { frequency } = setup;
  const k = prediction.dishThreshold.mode.wavenumber;
  const amplitude = feltAmplitude(prediction);
  const spacing = size.width / size.cellsAcross;
  const {
    model: calibrated,
    friction,
    excitesFirstMode,
  } = calibrateToDish(prediction, spacing, amplitude);
  const saturation = saturationAt(prediction, amplitude);
  const conditions = { frequency, amplitude, spacing, saturation, relativeDepth: k * layer.depth };
  const coefficients = coefficientsOf(calibrated, conditions);

  const approximations: Approximation[] = [];
  if (wavelength / spacing < MIN_CELLS_PER_WAVELENGTH) approximations.push('coarseGrid');
  if (onset.response === 'harmonic' || isThin(layer, frequency)) approximations.push('thinLayer');
  else if (!excitesFirstMode) approximations.push('smallDish');
  const { timeStep } = coefficients;
  return {
    stepsPerTwoPeriods: calibrated.stepsPerTwoPeriods,
    stepping: { timeStep, stepsPerCycle: Math.round(1 / (prediction.waveFrequency * timeStep)) },
    damping: calibrated.damping,
    rules: { coefficients, friction },
    approximations,
  };
}

export interface Remodelled {
  readonly model: Prediction & Scheme;
  /** Absent if the present grid can be kept. */
  readonly grid?: DishGrid;
}

/** Models new settings. It needs only the present grid's size, so that a worker need not be sent its cells. */
export function remodel(setup: DishSetup, earlier?: Prediction, present?: GridSize): Remodelled {
  const prediction = predictDish(setup, earlier);
  const size = fittingSize(prediction);
  const model = { ...prediction, ...schemeFor(prediction, size) };
  return { model, grid: present && sameSize(present, size) ? undefined : dishGrid(size) };
}

/**
 * Reuses the slow parts of `current` that still hold. If the result shares its grid, the surface
 * needs no resampling.
 */
export function modelDish(setup: DishSetup, current?: DishModel): DishModel {
  const { model, grid } = remodel(setup, current, current?.grid);
  return { ...model, grid: grid ?? current!.grid };
}
