/** What the dish's graphs are drawn from. */
import type { DishModel } from '../../../physics/faraday/model.ts';

/** The surface along the diameter that passes through the probe. */
export interface Section {
  /** mm from the centre, evenly spaced from wall to wall. */
  readonly along: Float64Array;
  /** mm from the mean level, at the moment on show. It is rewritten in place for every frame. */
  readonly heights: Float64Array;
  /** mm: the most that any of `heights` reaches in a cycle. */
  readonly reach: number;
  /** Where the probe is, on the scale of `along`. */
  readonly probeAt: number;
}

/** The probe's latest samples, evenly spaced and oldest first. It is empty until time has run. */
export interface Trace {
  /** s between samples. */
  readonly timeStep: number;
  /** Periods of the shaking, from 0 up to 2. The dish is at its highest at whole numbers. */
  readonly phases: Float64Array;
  /** mm from the mean level. */
  readonly heights: Float64Array;
}

/** The waves' size since the dish last started. */
export interface History {
  /** Simulated seconds, rising unevenly. */
  readonly times: readonly number[];
  /** mm: the rms height at the top of the swing. */
  readonly heights: readonly number[];
  /** s: when the settings or a finger last disturbed the waves. A rate is fitted only after it. */
  readonly undisturbedSince: number;
}

export interface Watcher {
  /** Something has been measured or set: a few times a second while playing. */
  measured(): void;
  /** Only `section.heights` has changed. It is called from the frame loop. */
  moved(): void;
}

export interface Feed {
  readonly model: DishModel;
  readonly section: Section;
  readonly trace: Trace;
  readonly history: History;
  /** The probe is on the stage, and sampled, only while someone watches. Returns a way to stop. */
  watch(watcher: Watcher): () => void;
  /** Moves the controls there, and gives the waves a head start. */
  goTo(frequency: number, amplitude: number): void;
}
