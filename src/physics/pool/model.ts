/**
 * From the settings of a pool to everything that is predicted for it, or needed to step it.
 *
 * Its steps work in units of 1/kc and 1/ω, where ω is the angular frequency of the waves.
 */
import { FINGER_HEAD, FINGER_RADIUS, type Cells } from '../liquid/fingers.ts';
import { GRAVITY, layerOf, type Layer } from '../liquid/layer.ts';
import { chosenLiquid, type Liquid, type LiquidId } from '../liquid/liquids.ts';
import type { Stepping } from '../numerics/stepping.ts';
import { gridFor, type PoolGrid } from './grid.ts';
import { forEachMode, latticeFor, modeCount, NOISE_BAND, SIZES, type Lattice } from './lattice.ts';
import { dampingOf, Floquet, type PoolOnset } from './onset.ts';
import { shakingOf, type Shaking, type Tones } from './shaking.ts';

/** In a cycle of the waves. Sixteen lose the patterns. */
const STEPS_PER_CYCLE = 20;
export const TIME_STEP = (2 * Math.PI) / STEPS_PER_CYCLE;
/** The rms slope beyond which the expansion fails, and the guard cuts the waves down. */
export const STEEPEST = 0.33;
/**
 * One place can fail alone, under a finger or where many crests meet, and would then feed a spike for ever.
 * So while η² + w² + |∇η|² is over `tallest` anywhere, a step has no nonlinear terms, and the guard acts
 * as if the rms slope were over its limit by at least `easing`.
 */
const SPIKE = { tallest: 1.5, easing: 0.01 };
/** In 1/kc: the most head that a standard press has, and its largest radius. Short waves get a smaller finger. */
const FINGER = { head: 0.35, radius: 1.75 };
/** The grid is at least this, and larger if the box needs it. */
const LEAST_SIZE = { auto: 0, low: SIZES[0], medium: SIZES[1], high: SIZES[2] } as const;

export interface PoolSetup extends Liquid, Tones {
  /** Hz */
  readonly frequency: number;
  /** The amplitude ÷ the onset's. */
  readonly drive: number;
  /** mm */
  readonly depth: number;
  readonly liquid: LiquidId | 'custom';
  /** The side, in wavelengths. */
  readonly box: number;
  readonly quality: keyof typeof LEAST_SIZE;
}

/** Positions in a mode's row of the table. One that is not kept has zeros. */
export const MODE = {
  length: 8,
  /** Half a step of a free wave: η ← keep × η + toHeight × φ, and φ ← keep × φ − toPotential × η. */
  keep: 0,
  toHeight: 1,
  toPotential: 2,
  /** D */
  lift: 3,
  /** k² */
  square: 4,
  /** D/R: it weighs |φ|² against |η|² in a wave's energy. */
  weight: 5,
  /** The mean velocity over the step before, for each unit of η and of φ. */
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
  'tallest',
  'easing',
  'wavenumberStep',
  'heightUnit',
  'speedUnit',
] as const;

/**
 * What a back end needs in order to step. `shake` and `pressure` are what a step takes from φ, for
 * each unit of η at the top of the shaking, and under a finger. The two units are in mm and mm/s.
 */
export interface PoolRules extends Readonly<Record<(typeof RULE_NAMES)[number], number>> {
  readonly lattice: Lattice;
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
  readonly stepping: Stepping;
  /** The solver's. */
  readonly cells: Cells;
  /** The picture's. */
  readonly grid: PoolGrid;
  readonly rules: PoolRules;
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

/** For a wavenumber `kc` in 1/mm, and an angular frequency `omega`. */
export function tableOf(lattice: Lattice, layer: Layer, kc: number, omega: number): Float64Array {
  const table = new Float64Array(MODE.length * modeCount(lattice));
  forEachMode(lattice, (mode, _i, _j, k) => {
    const lift = k * Math.tanh(k * kc * layer.depth);
    const restoring = ((GRAVITY + layer.capillarity * (k * kc) ** 2) * kc) / omega ** 2;
    const frequency = Math.sqrt(lift * restoring);
    const decay = Math.exp((-dampingOf(layer, k * kc) * TIME_STEP) / (2 * omega));
    const angle = frequency * TIME_STEP;
    const at = mode * MODE.length;
    table[at + MODE.keep] = decay * Math.cos(angle / 2);
    table[at + MODE.toHeight] = (decay * Math.sin(angle / 2) * lift) / frequency;
    table[at + MODE.toPotential] = (decay * Math.sin(angle / 2) * restoring) / frequency;
    table[at + MODE.lift] = lift;
    table[at + MODE.square] = k * k;
    table[at + MODE.weight] = lift / restoring;
    table[at + MODE.riseOfHeight] = (1 - Math.cos(angle)) / TIME_STEP;
    table[at + MODE.riseOfPotential] = (lift * Math.sin(angle)) / angle;
  });
  return table;
}

/** Reuses the onset of `earlier` if that still holds. */
export function modelPool(setup: PoolSetup, earlier?: PoolModel): PoolModel {
  const layer = layerOf(chosenLiquid(setup), setup.depth, 'clean');
  const shaking = shakingOf(setup);
  const onset =
    earlier && sameOnset(earlier.setup, setup)
      ? earlier.onset
      : new Floquet(layer, setup.frequency, shaking).onset();
  const { wavenumber: kc, waveFrequency } = onset;
  const omega = 2 * Math.PI * waveFrequency;
  const lattice = latticeFor(setup.box, LEAST_SIZE[setup.quality]);
  const wavelength = (2 * Math.PI) / kc;
  const spacing = (setup.box * wavelength) / lattice.size;
  const gravityKick = (TIME_STEP * GRAVITY * kc) / omega ** 2;
  return {
    setup,
    layer,
    shaking,
    onset,
    wavelength,
    waveFrequency,
    stepping: { stepsPerCycle: STEPS_PER_CYCLE, timeStep: TIME_STEP / omega },
    cells: { columns: lattice.size, rows: lattice.size, spacing },
    grid: gridFor(lattice, setup.box * wavelength),
    rules: {
      lattice,
      table: tableOf(lattice, layer, kc, omega),
      timeStep: TIME_STEP,
      shake: gravityKick * setup.drive * onset.threshold,
      tension: (layer.capillarity * kc ** 3) / omega ** 2,
      pressure: gravityKick * Math.min(kc * FINGER_HEAD, FINGER.head),
      // A finger is at least a cell wide, or it could fall between them.
      fingerFalloff: Math.min(1, (spacing / Math.min(FINGER_RADIUS, FINGER.radius / kc)) ** 2),
      noiseBand: NOISE_BAND ** 2,
      steepest: STEEPEST,
      ...SPIKE,
      wavenumberStep: 1 / setup.box,
      heightUnit: 1 / kc,
      speedUnit: omega / kc,
    },
  };
}
