/** From the settings of a dish to everything that is predicted for it, or needed to step it. */
import { layerOf, type Layer, type SurfaceKind } from '../liquid/layer.ts';
import { chosenLiquid, type Liquid, type LiquidId } from '../liquid/liquids.ts';
import { exactOnset, type Onset } from '../liquid/onset.ts';
import { ejectionAmplitude } from '../liquid/splash.ts';
import { coefficientsOf, type Coefficients } from './coefficients.ts';
import { buildGrid, gridSizeFor, sameSize, type Grid } from './grid.ts';
import { fitLinearModel } from './linear-model.ts';
import type { Outline } from './shapes.ts';
import { dishThreshold, type DishThreshold } from './threshold.ts';
import { tune } from './tuning.ts';
import { wallFrictionOf, type WallFriction } from './wall-friction.ts';

const CELLS_PER_WAVELENGTH = { auto: 9, low: 7, medium: 9, high: 12 } as const;

/** The logarithm of the ratio of two wavenumbers. */
const LARGEST_MISFIT = 0.25;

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

/** Why the stepped surface may not follow the exact theory. */
export type Approximation = 'coarseGrid' | 'thinLayer' | 'smallDish';

/** What a back end needs in order to step. Plain data, so that it can go to a worker. */
export interface StepRules {
  readonly coefficients: Coefficients;
  readonly friction: WallFriction;
}

export interface DishModel {
  readonly setup: DishSetup;
  readonly layer: Layer;
  readonly onset: Onset;
  /** λc, mm. */
  readonly wavelength: number;
  /** Hz at which the waves swing. */
  readonly waveFrequency: number;
  readonly dishThreshold: DishThreshold;
  /** g: the most that the model feels. */
  readonly splashLimit: number;
  readonly grid: Grid;
  /** Steps in two periods of the shaking. */
  readonly stepsPerPeriod: number;
  readonly rules: StepRules;
  readonly approximations: readonly Approximation[];
}

function isThin(layer: Layer, frequency: number): boolean {
  const stokesLength = Math.sqrt(layer.viscosity / (Math.PI * frequency));
  return layer.depth < (layer.surface === 'film' ? 4 : 2) * stokesLength;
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

/**
 * Reuses the slow parts of `current` that still hold. If the result shares its grid, the surface
 * needs no resampling.
 */
export function modelDish(setup: DishSetup, current?: DishModel): DishModel {
  const { frequency } = setup;
  const known = THRESHOLD_SETTINGS.every((name) => current?.setup[name] === setup[name])
    ? current
    : undefined;
  const layer = layerOf(chosenLiquid(setup), setup.depth, setup.surface);
  const onset = known?.onset ?? exactOnset(layer, frequency);
  const kc = onset.wavenumber;
  const wavelength = (2 * Math.PI) / kc;

  const stokesLayer = wallFrictionOf(layer, frequency, kc);
  const friction = setup.wallFriction ? stokesLayer : { ...stokesLayer, peak: 0 };
  const threshold = known?.dishThreshold ?? dishThreshold(layer, frequency, onset, setup, friction);
  const splashLimit = Math.max(ejectionAmplitude(layer, frequency), 2 * threshold.amplitude);
  const amplitude = Math.min(setup.amplitude, splashLimit);

  const size = gridSizeFor(setup, wavelength, CELLS_PER_WAVELENGTH[setup.quality]);
  const grid = current && sameSize(current.grid, size) ? current.grid : buildGrid(size);
  const { spacing } = grid;
  const fitted = fitLinearModel(layer, Math.PI * frequency, kc, spacing);
  const tuned = tune(fitted, frequency, onset, amplitude);
  const coefficients = coefficientsOf(tuned, {
    frequency,
    amplitude,
    spacing,
    relativeDepth: kc * layer.depth,
    relativeWidth: kc * setup.width,
  });

  const approximations: Approximation[] = [];
  if (wavelength / spacing < CELLS_PER_WAVELENGTH.low) approximations.push('coarseGrid');
  if (!tuned.holdsOnset || onset.response === 'harmonic' || isThin(layer, frequency)) {
    approximations.push('thinLayer');
  }
  // The fit holds near kc, and a small dish may have no mode there.
  const misfit = threshold.mode ? Math.abs(Math.log(threshold.mode.wavenumber / kc)) : 0;
  if (misfit > LARGEST_MISFIT || wavelength > 2 * setup.width) approximations.push('smallDish');
  return {
    setup,
    layer,
    onset,
    wavelength,
    waveFrequency: onset.response === 'harmonic' ? frequency : frequency / 2,
    dishThreshold: threshold,
    splashLimit,
    grid,
    stepsPerPeriod: tuned.stepsPerPeriod,
    rules: { coefficients, friction },
    approximations,
  };
}
