/** What a session lends to the measuring tools. */
import type { DishSetup } from '../physics/dish/model.ts';
import type { Field } from './experiment.ts';
import type { Values } from './settings.ts';

/** Notebooks store these names, so none may change. */
export type Quantity =
  | 'time'
  | 'elapsed'
  | 'cycles'
  | 'period'
  | 'cycleRate'
  | 'span'
  | 'gaps'
  | 'spacing'
  | 'wavelength'
  | 'across'
  | 'up'
  | 'onset'
  | 'waveHeight'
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
  | 'floatHeight'
  | 'significantHeight'
  | 'lift'
  | 'dragCoefficient'
  | 'strouhal';

/** Each a value, which is undefined until it is known, and its unit. The chief one comes first. */
export type Measured = { readonly [Name in Quantity]?: readonly [number | undefined, string] };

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
  /** Settings to record as they really stand, where the controls do not say. */
  conditions?(): Values;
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
