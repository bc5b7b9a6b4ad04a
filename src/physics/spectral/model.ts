/**
 * A shaken pool in a periodic square box: from the settings to the predictions, and to the rules for
 * stepping it.
 *
 * η is the height, positive upwards, and φ the velocity potential at the surface. A small wave of
 * wavenumber k rises at the rate Dφ, and has the frequency Ω and the damping rate γ: see
 * `liquid/oscillator.ts`. The shaking a(t) adds to gravity. kc is the wavenumber of the first wave to
 * grow, and ω its angular frequency. Settings and predictions are in mm and s, and steps in units of 1/kc
 * and 1/ω. The modes are defined in `mode-grid.ts`, and the nonlinear terms in `terms.ts`.
 */
import { FINGER_HEAD, FINGER_RADIUS, type Cells } from '../liquid/fingers.ts';
import { GRAVITY, layerOf, type Layer } from '../liquid/layer.ts';
import { chosenLiquid, type Liquid, type LiquidId } from '../liquid/liquids.ts';
import type { Oscillator } from '../liquid/oscillator.ts';
import type { Stepping } from '../numerics/stepping.ts';
import { holdsGrowingWave } from './box.ts';
import { gridFor, type SpectralGrid } from './grid.ts';
import { forEachMode, modeGridFor, modeCount, SIZES, type ModeGrid } from './mode-grid.ts';
import { Floquet, type PoolOnset } from './onset.ts';
import {
  FINGER,
  GUARD,
  halfStepOf,
  lastRiseOf,
  MAX_DECAY,
  MIN_STEPS_PER_CYCLE,
  NOISE_BAND,
} from './scheme.ts';
import { shakingOf, type Shaking, type Tones } from './shaking.ts';

/** The grid is at least this, and larger if the box needs it. */
const MIN_SIZE = { auto: 0, low: SIZES[0], medium: SIZES[1], high: SIZES[2] } as const;

/** A cell's step takes about as long as this many steps of a cell of `physics/surface`. */
export const CELL_COST = 5;

export interface PoolSetup extends Liquid, Tones {
  /** Hz */
  readonly frequency: number;
  /** The amplitude ÷ the threshold. */
  readonly drive: number;
  /** mm */
  readonly depth: number;
  readonly liquid: LiquidId | 'custom';
  /** The side, in wavelengths. */
  readonly box: number;
  readonly quality: keyof typeof MIN_SIZE;
}

/** Positions in a mode's row of the table. One that is not kept has zeros. */
export const MODE = {
  length: 8,
  /** As `halfStepOf` gives them. */
  keep: 0,
  toHeight: 1,
  toPotential: 2,
  /** D */
  velocityPerPotential: 3,
  /** k² */
  square: 4,
  /** (D/Ω)², or (D/γ)² if that is less: it weighs |φ|² against |η|² in a wave's energy. */
  weight: 5,
  /** As `lastRiseOf` gives them. */
  riseOfHeight: 6,
  riseOfPotential: 7,
} as const;

/** In the order of the shaders' `Rules` block. */
export const RULE_NAMES = [
  'timeStep',
  'shake',
  'tension',
  'pressure',
  'fingerFalloff',
  'noiseBand',
  'steepest',
  'spikeLimit',
  'minExcess',
  'wavenumberStep',
  'heightUnit',
  'speedUnit',
] as const;

/**
 * What a back end needs in order to step. `shake` and `pressure` are what a step takes from φ, for
 * each unit of η at the top of the shaking, and under a finger. The two units are in mm and mm/s.
 */
export interface SpectralRules extends Readonly<Record<(typeof RULE_NAMES)[number], number>> {
  readonly modeGrid: ModeGrid;
  readonly table: Float64Array;
}

export interface PoolModel {
  readonly setup: PoolSetup;
  readonly layer: Layer;
  readonly shaking: Shaking;
  readonly onset: PoolOnset;
  /** λc, mm. */
  readonly wavelength: number;
  /** Hz */
  readonly waveFrequency: number;
  /** Whether the box holds any wave that this shaking makes grow. */
  readonly canGrow: boolean;
  readonly stepping: Stepping;
  /** The cells that the solver steps on. */
  readonly cells: Cells;
  /** The cells that the picture is drawn from. */
  readonly grid: SpectralGrid;
  readonly rules: SpectralRules;
}

/** The settings that the onset depends on. */
const ONSET_SETTINGS = [
  'frequency',
  'depth',
  'liquid',
  'density',
  'tension',
  'viscosity',
  'ratio',
  'mix',
  'phase',
] as const;

export function sameOnset(a: PoolSetup, b: PoolSetup): boolean {
  return ONSET_SETTINGS.every((name) => a[name] === b[name]);
}

export function samePhysics(a: PoolSetup, b: PoolSetup): boolean {
  return sameOnset(a, b) && a.drive === b.drive && a.box === b.box;
}

/** A mode's row of the table. The oscillator and `step` are in the steps' own units. */
function rowOf(k: number, wave: Oscillator, step: number): number[] {
  const { velocityPerPotential, damping, angularFrequency } = wave;
  const weight = (velocityPerPotential / Math.max(angularFrequency, damping)) ** 2;
  return [
    ...halfStepOf(wave, step),
    velocityPerPotential,
    k * k,
    weight,
    ...lastRiseOf(wave, step),
  ];
}

/** `waveAt` takes a wavenumber in units of kc, and gives that wave in the steps' own units. */
export function tableOf(
  modeGrid: ModeGrid,
  waveAt: (k: number) => Oscillator,
  step: number,
): Float64Array {
  const table = new Float64Array(MODE.length * modeCount(modeGrid));
  // Many modes share a wavenumber, and its exact coefficients are slow to find.
  const rows = new Map<number, number[]>();
  forEachMode(modeGrid, (mode, _i, _j, k) => {
    if (!rows.has(k)) rows.set(k, rowOf(k, waveAt(k), step));
    table.set(rows.get(k)!, mode * MODE.length);
  });
  return table;
}

/** Reuses the onset of `earlier` if that still holds. */
export function modelPool(
  setup: PoolSetup,
  earlier?: Pick<PoolModel, 'setup' | 'onset'>,
): PoolModel {
  const layer = layerOf(chosenLiquid(setup), setup.depth, 'clean');
  const shaking = shakingOf(setup);
  const floquet = new Floquet(layer, setup.frequency, shaking);
  const onset = earlier && sameOnset(earlier.setup, setup) ? earlier.onset : floquet.onset();
  const { wavenumber: kc, waveFrequency } = onset;
  const omega = 2 * Math.PI * waveFrequency;
  const modeGrid = modeGridFor(setup.box, MIN_SIZE[setup.quality]);
  const wavelength = (2 * Math.PI) / kc;
  const spacing = (setup.box * wavelength) / modeGrid.size;
  const waveAt = (k: number): Oscillator => {
    const { velocityPerPotential, damping, angularFrequency } = floquet.wave(k * kc);
    return {
      velocityPerPotential: velocityPerPotential / kc,
      damping: damping / omega,
      angularFrequency: angularFrequency / omega,
    };
  };
  const stepsNeeded = (2 * Math.PI * waveAt(1).damping) / MAX_DECAY;
  const stepsPerCycle = MIN_STEPS_PER_CYCLE * Math.ceil(stepsNeeded / MIN_STEPS_PER_CYCLE);
  const timeStep = (2 * Math.PI) / stepsPerCycle;
  const gravityKick = (timeStep * GRAVITY * kc) / omega ** 2;
  return {
    setup,
    layer,
    shaking,
    onset,
    wavelength,
    waveFrequency,
    canGrow: holdsGrowingWave(floquet, onset, setup.drive, modeGrid),
    stepping: { stepsPerCycle, timeStep: timeStep / omega },
    cells: { columns: modeGrid.size, rows: modeGrid.size, spacing },
    grid: gridFor(modeGrid, setup.box * wavelength),
    rules: {
      modeGrid,
      table: tableOf(modeGrid, waveAt, timeStep),
      timeStep,
      shake: gravityKick * setup.drive * onset.threshold,
      tension: (layer.capillarity * kc ** 3) / omega ** 2,
      pressure: gravityKick * Math.min(kc * FINGER_HEAD, FINGER.head),
      // A finger is at least a cell wide, or it could fall between them.
      fingerFalloff: Math.min(1, (spacing / Math.min(FINGER_RADIUS, FINGER.radius / kc)) ** 2),
      noiseBand: NOISE_BAND ** 2,
      ...GUARD,
      wavenumberStep: 1 / setup.box,
      heightUnit: 1 / kc,
      speedUnit: omega / kc,
    },
  };
}
