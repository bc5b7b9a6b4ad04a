/** Remodels a dish while a slider or a sound sweeps the shaking, and keeps waves on its surface. */
import type { Surface } from '../liquid/surface.ts';
import { toDigits } from '../numerics/scalar.ts';
import { dishGrid, type GridSize } from './grid.ts';
import {
  feltAmplitude,
  MIN_CELLS_PER_WAVELENGTH,
  fittingSize,
  predictDish,
  schemeFor,
  type DishSetup,
  type Prediction,
  type Remodelled,
} from './model.ts';
import { grownSurface } from './starts.ts';
import { resonates } from './wave-tracker.ts';

export interface ShakingChange {
  readonly setup: DishSetup;
  /** The prediction from before the change. */
  readonly earlier: Prediction;
  readonly size: GridSize;
  /** Replaces the set-up's amplitude with this multiple of the dish's threshold, up to `most` g. */
  readonly drive?: { multiple: number; most: number; belowSplash: boolean };
  /** Whether to give a head start unless the waves on the water still resonate. */
  readonly allowHeadStart: boolean;
  /** 1/mm: the wavenumber of the present waves, if there are any. */
  readonly wavenumber?: number;
}

export interface RemodelResult extends Remodelled {
  /** On the new grid, and at phase zero of the shaking. */
  readonly headStart?: Surface;
}

/** Nearer the threshold than this multiple, the waves are too faint to be worth a head start. */
const MIN_MULTIPLE = 1.1;
/** A grid is kept while it has this many times the fitting cells across, to save resampling. */
const USABLE_CELLS = { min: 0.9, max: 1.15 };

function driven(prediction: Prediction, drive: NonNullable<ShakingChange['drive']>): Prediction {
  // The factor 0.99 keeps rounding from lifting the amplitude past the splash limit.
  const most = Math.min(drive.most, drive.belowSplash ? 0.99 * prediction.splashLimit : Infinity);
  const exact = Math.min(drive.multiple * prediction.dishThreshold.amplitude, most);
  const amplitude = toDigits(exact, 3);
  return { ...prediction, setup: { ...prediction.setup, amplitude } };
}

export function remodelForShaking({
  setup,
  earlier,
  size,
  drive,
  allowHeadStart,
  wavenumber,
}: ShakingChange): RemodelResult {
  const asSet = predictDish(setup, earlier);
  const prediction = drive ? driven(asSet, drive) : asSet;
  const needsStart =
    allowHeadStart &&
    feltAmplitude(prediction) >= MIN_MULTIPLE * prediction.dishThreshold.amplitude &&
    (wavenumber === undefined || !resonates(prediction, wavenumber));

  const fitting = fittingSize(prediction);
  const cells = size.cellsAcross / fitting.cellsAcross;
  const resolves =
    (prediction.wavelength * size.cellsAcross) / size.width >= MIN_CELLS_PER_WAVELENGTH ||
    cells === 1;
  const usable = resolves && cells > USABLE_CELLS.min && cells < USABLE_CELLS.max;
  if (!needsStart && usable && size.shape === setup.shape && size.width === setup.width) {
    return { model: { ...prediction, ...schemeFor(prediction, size) } };
  }
  const model = { ...prediction, ...schemeFor(prediction, fitting) };
  const grid = dishGrid(fitting);
  return { model, grid, headStart: needsStart ? grownSurface({ ...model, grid }) : undefined };
}
