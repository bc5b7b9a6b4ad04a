/** All that follows from a ripple tank's settings. It is plain data, so that a worker can make it. */
import type { Cells } from '../liquid/fingers.ts';
import { layerOf, type Layer, type SurfaceKind } from '../liquid/layer.ts';
import { chosenLiquid, type Liquid, type LiquidId } from '../liquid/liquids.ts';
import { travellingWave, type TravellingWave } from '../liquid/travelling-wave.ts';
import type { Stepping } from '../numerics/stepping.ts';
import type { StepRules } from '../surface/rules.ts';
import { readObjects } from './code.ts';
import {
  MIN_CELLS_PER_WAVELENGTH,
  rightEdgeOf,
  tankGrid,
  tankSizeFor,
  withExtraWater,
  type Quality,
  type TankGrid,
} from './grid.ts';
import { mediumOf } from './medium.ts';
import { isBarrier, isShallows, isSource, type TankObject } from './objects.ts';
import { isOutside, misplacedAmong, withinSquare, type Misplaced } from './placement.ts';
import { continuedOutline, type PlateWaves } from './plates.ts';
import { TankScheme } from './scheme.ts';
import { outlineOf } from './shapes.ts';
import { dipperStrength } from './sources.ts';

export interface TankSetup extends Liquid {
  /** Hz */
  readonly frequency: number;
  /** mm of liquid, away from the plates. */
  readonly depth: number;
  /** mm: the side of the square on show. */
  readonly width: number;
  readonly liquid: LiquidId | 'custom';
  readonly surface: SurfaceKind;
  readonly edges: 'absorbing' | 'reflecting';
  /** Whether the water goes on to the right of the square. It counts only if the edges absorb. */
  readonly extraWater?: boolean;
  readonly quality: Quality;
  /** As `code.ts` writes them. */
  readonly objects: string;
}

export interface TankModel {
  readonly setup: TankSetup;
  readonly layer: Layer;
  /** The sources' waves in the open liquid, by the exact theory. */
  readonly wave: TravellingWave;
  readonly wavelength: number;
  readonly waveFrequency: number;
  /** In the order of the setting, with every source inside the square on show. */
  readonly objects: readonly TankObject[];
  readonly misplaced: readonly Misplaced[];
  /** Those that are shallower than the tank, with the shallowest last. */
  readonly plates: readonly PlateWaves[];
  /** Whether the shortest waves have too few cells to be drawn well. */
  readonly isCoarse: boolean;
  readonly stepping: Stepping;
  /** s from a change until the pattern of waves is steady in the square. */
  readonly settlingTime: number;
  /** The same for the square together with any extra water. */
  readonly wholeSettlingTime: number;
  /** The same for two models whose grids are the same. */
  readonly gridKey: string;
  readonly grid: TankGrid;
  /** The grid without its extra columns, which is centred on the origin. */
  readonly squareCells: Cells;
  readonly rules: StepRules;
  /** The strength with which a finger must press to and fro to make a dipper's waves. */
  readonly dipperStrength: number;
}

const SETUP_NAMES = [
  'frequency',
  'depth',
  'width',
  'liquid',
  'density',
  'tension',
  'viscosity',
  'surface',
  'edges',
  'extraWater',
  'quality',
  'objects',
] as const;

export function sameTank(a: TankSetup, b: TankSetup): boolean {
  return SETUP_NAMES.every((name) => a[name] === b[name]);
}

/** The slowest waves must cross the water, as far as x = `right` mm, and come back by half the square. With reflecting edges, the first ones must die away. */
function settlingTimeOf(
  { width, edges }: TankSetup,
  right: number,
  waves: readonly TravellingWave[],
): number {
  const [{ attenuation, groupSpeed, wavelength }] = waves;
  const slowest = Math.min(...waves.map((wave) => wave.groupSpeed));
  const path = edges === 'absorbing' ? Math.min(width + right, 3 / attenuation) : 3 / attenuation;
  return (path + 2 * wavelength) / (edges === 'absorbing' ? slowest : groupSpeed);
}

export function modelTank(setup: TankSetup): TankModel {
  const { frequency, width } = setup;
  const layer = layerOf(chosenLiquid(setup), setup.depth, setup.surface);
  const wave = travellingWave(layer, frequency);
  const given = readObjects(setup.objects).objects;
  const objects = given.map((object) => (isSource(object) ? withinSquare(object, width) : object));
  const inTank = objects.filter((object) => isSource(object) || !isOutside(object, width));
  const drawnPlates = inTank
    .filter(isShallows)
    .filter(({ depth }) => depth < setup.depth)
    .sort((a, b) => b.depth - a.depth)
    .map((plate) => ({
      depth: plate.depth,
      outline: outlineOf(plate),
      wave: travellingWave({ ...layer, depth: plate.depth }, frequency),
    }));

  const waves = [wave, ...drawnPlates.map((plate) => plate.wave)];
  const shortest = Math.min(...waves.map(({ wavelength }) => wavelength));
  const absorbed = setup.edges === 'absorbing' ? wave.wavelength : 0;
  const barriers = inTank.filter(isBarrier);
  const square = tankSizeFor(width, setup.quality, shortest, absorbed, barriers.length > 0);
  const size = setup.extraWater && absorbed > 0 ? withExtraWater(square) : square;
  const grid = tankGrid(size, barriers);
  const plates = drawnPlates.map((plate) => ({
    ...plate,
    outline: continuedOutline(grid, plate.outline),
  }));
  const scheme = new TankScheme(layer, frequency, wave, grid.spacing);
  return {
    setup,
    layer,
    wave,
    wavelength: wave.wavelength,
    waveFrequency: frequency,
    objects,
    misplaced: misplacedAmong(given, grid, setup.depth),
    plates,
    isCoarse: shortest / grid.spacing < MIN_CELLS_PER_WAVELENGTH - 0.01,
    stepping: scheme.stepping,
    settlingTime: settlingTimeOf(setup, width / 2, waves),
    wholeSettlingTime: settlingTimeOf(setup, rightEdgeOf(grid), waves),
    gridKey: JSON.stringify([size, barriers]),
    grid,
    squareCells: { columns: grid.rows, rows: grid.rows, spacing: grid.spacing },
    rules: {
      coefficients: scheme.coefficients,
      friction: { peak: 0, decayLength: 1 },
      medium: mediumOf(grid, scheme, plates, barriers, objects.filter(isSource)),
    },
    dipperStrength: dipperStrength(scheme),
  };
}
