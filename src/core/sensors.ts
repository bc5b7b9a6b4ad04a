/** What the measuring tools can read from a running experiment. */
import type { Values } from './settings.ts';
import type { LazyText } from './text.ts';

/**
 * Why a reading cannot be recorded yet. A `stale` one was produced by earlier settings. An
 * `unsettled` one belongs to the present settings, and has not reached its final value.
 */
export interface NotReady {
  readonly state: 'stale' | 'unsettled';
  /** A short sentence that says what the Record button is waiting for, in the present language. */
  readonly reason: string;
}

export const stale = (reason: string): NotReady => ({ state: 'stale', reason });
export const unsettled = (reason: string): NotReady => ({ state: 'unsettled', reason });

/**
 * Readings by the id of their `Quantity`. A value is undefined until it is known, and a reading is ready
 * if it has a value and no `NotReady`. The Record button is disabled until the first reading is ready, and
 * leaves out any other that is not. So a quantity that the present settings can never give must not come
 * first.
 */
export type Measured = Readonly<
  Record<string, readonly [value: number | undefined, unit: string, wait?: NotReady]>
>;

/**
 * Facts that a row must hold besides the settings, such as which body was measured, by the id of
 * their column. Rows that differ in one of these are never drawn as one series.
 */
export type Details = Readonly<Record<string, readonly [heading: string, words: LazyText]>>;

/** Numbers or words about the apparatus, by the id of their column. A heading includes its unit. */
export type SetUp = Readonly<Record<string, readonly [heading: string, value: number | string]>>;

export interface Ruler {
  readonly unit: string;
  /** The quantity that the calipers record for one gap. It is `spacing` unless given. */
  readonly quantity?: string;
  /** Whether the calipers can also record a `distance` alone, with no gaps to count. */
  readonly offersDistance?: boolean;
  /** Turns a position on the stage, from −1 to 1 across and up, into the experiment's coordinates. */
  locate(across: number, up: number): readonly [number, number];
}

/** An experiment that has tools of its own extends this with whatever those tools need. */
export interface Sensors {
  /** The readings that are taken from the motion itself. No prediction belongs here. */
  measured(): Measured;
  /** It returns undefined while the picture has no single scale. */
  ruler(): Ruler | undefined;
  /**
   * Values to record instead of those that the controls show. A number may be replaced by words, and
   * an empty string leaves out a setting that does not affect the motion.
   */
  conditions?(): Values;
  details?(): Details;
  /** What a row says about a setting that is a code. An entry with that setting's name replaces its cell. */
  setUp?(): SetUp;
  /**
   * The simulated time at which one of these settings last changed, or 0. An experiment may return a later
   * time, if the motion has been disturbed in another way since then.
   */
  changedAt?(names: readonly string[]): number;
  /** Why no tool may record yet, as when the stage still shows what earlier settings produced. */
  wait?(): NotReady | undefined;
  /** A Lit template of a graph that shows how the first reading is found. A lesson may show it. */
  chart?(): unknown;
  /** Whether a picture of the stage is not yet worth measuring. A tool then skips ahead before it freezes the stage. */
  isFilling?(): boolean;
  /** The units of time and of its inverse, if they are not s and Hz. */
  readonly timeUnits?: { readonly time: string; readonly rate: string };
}
