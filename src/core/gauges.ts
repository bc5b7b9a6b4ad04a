/** What a session lends to the measuring tools. */
import type { DishSetup } from '../physics/faraday/model.ts';
import type { Field } from './experiment.ts';
import type { Values } from './settings.ts';
import type { Words } from './text.ts';

/** Notebooks store these names, so none may change. */
export type Quantity =
  | 'time'
  | 'elapsed'
  | 'cycles'
  | 'period'
  | 'cycleRate'
  | 'cyclesPerUnit'
  | 'span'
  | 'gaps'
  | 'spacing'
  | 'wavelength'
  | 'across'
  | 'up'
  | 'onset'
  | 'waveHeight'
  | 'presentHeight'
  | 'symmetry'
  | 'growthRate'
  | 'swingAngle'
  | 'reach'
  | 'gain'
  | 'energy'
  | 'energyError'
  | 'stateError'
  | 'separation'
  | 'angularMomentum'
  | 'semiMajorAxis'
  | 'totalMass'
  | 'body'
  | 'floatHeight'
  | 'significantHeight'
  | 'lift'
  | 'dragCoefficient'
  | 'strouhal';

/**
 * Why a reading cannot be recorded yet. A `stale` one was produced by earlier settings. An
 * `unsettled` one belongs to the present settings, and is still on its way to its value.
 */
export interface Wait {
  readonly state: 'stale' | 'unsettled';
  /** A short sentence that says what Record is waiting for, in the present language. */
  readonly reason: string;
}

export const stale = (reason: string): Wait => ({ state: 'stale', reason });
export const unsettled = (reason: string): Wait => ({ state: 'unsettled', reason });

/**
 * Each reading is a value, which is undefined until it is known, and its unit. It is ready if it has
 * a value and no `Wait`. Record waits for the first reading, and leaves out any other that is not
 * ready. So a quantity that these settings can never give must not come first.
 */
export type Measured = {
  readonly [Name in Quantity]?: readonly [value: number | undefined, unit: string, wait?: Wait];
};

/**
 * What a row must say that no setting does, such as which body was measured, by its column's id.
 * Rows that differ in one of these are never drawn as one series.
 */
export type Details = Readonly<Record<string, readonly [heading: string, words: Words]>>;

export interface Ruler {
  readonly unit: string;
  /** The point that shows at a place on the stage. Places run from −1 to 1, across and up. */
  locate(across: number, up: number): readonly [number, number];
}

export interface Gauges {
  /** What is measured from the motion itself. No theory belongs here. */
  measured(): Measured;
  /** Undefined while the picture has no single scale. */
  ruler(): Ruler | undefined;
  /**
   * Settings to record as they really stand, where the controls do not say. A number may be replaced
   * by words, and an empty string leaves out a setting that has no bearing on the motion.
   */
  conditions?(): Values;
  details?(): Details;
  /** The simulated time at which one of these settings last changed, or 0. */
  changedAt?(names: readonly string[]): number;
  /** Why no tool may record from the stage: it still shows what earlier settings produced. */
  wait?(): Wait | undefined;
  /** A graph of how the chief quantity is found, as a Lit template. */
  chart?(): unknown;
  /** None of its graphs is a line that cursors can follow. */
  readonly unplotted?: boolean;
  /** A liquid's heights in mm, at the top of their swing. */
  crest?(): Field;
  /** The units of time and of its inverse, if they are not s and Hz. */
  readonly clock?: { readonly time: string; readonly rate: string };
  /** It has an `angle` to sweep, and measures its `lift` only once that has settled. */
  readonly turnable?: boolean;
  /** A dish whose onset can be searched for. */
  dish?(): DishSetup;
}
