/**
 * The contract for a small experiment: one that the CPU runs at fixed steps and draws on a 2D
 * canvas. `session.ts` does the rest. docs/developer/adding-an-experiment.md walks through one.
 */
import type { DataFile, Slots, Report } from '../../core/experiment.ts';
import type { Field } from '../../physics/numerics/field.ts';
import type { Sensors, Measured } from '../../core/sensors.ts';
import type { Recording } from './recording.ts';
import type { Values } from '../../core/settings.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';

/** The setting that every apparatus has. `speedSpec` describes it. */
export interface Paced {
  readonly speed: number;
}

/** Whether any of these settings has just changed. */
export type Changed<Settings> = (...names: (keyof Settings)[]) => boolean;

export interface Status extends Partial<Pick<Report, 'readout' | 'action' | 'cautions' | 'marks'>> {
  /** A screen reader reads the summary whenever it changes, so running figures belong in `readout`. */
  readonly summary: string;
  readonly subject: string;
  /** Says what a finger can do. It is shown over the stage at first. */
  readonly hint: string;
}

/** Draws an experiment on a 2D canvas, handles touches on it, and describes its state. */
export interface Presenter extends Pick<Sensors, 'timeUnits' | 'details' | 'wait'> {
  /** The unit of the scale bar. Without one there is no bar. */
  readonly unit?: string;
  readonly files?: readonly DataFile[];
  /** For a picture with no empty part: the hint then stays in the line under it. */
  readonly hintIsBelow?: boolean;

  /** Sets the camera's target, towards which the camera then glides. */
  aim(camera: Camera): void;
  /**
   * `lead` is the simulated time since the last step, which keeps slow motion smooth. Drawing must
   * change no state.
   */
  draw(sketch: Sketch, lead: number): void;
  /** Starts a gesture at (x, y). `touchRadius` is a fingertip's radius in the same units. */
  grab(x: number, y: number, touchRadius: number): Gesture | undefined;

  status(): Status;
  /** What the Measure tab shows, and records. */
  measured(): Measured;
  conditions?(): Values;
  /** Returns cards from `graphs.ts`. It is called about ten times a second while the Graphs tab is open. */
  graphs(): unknown;
  slots?(): Omit<Slots, 'graphs'>;
}

export interface Apparatus<Settings> extends Presenter {
  /** Simulated seconds. */
  readonly timeStep: number;
  /** The session samples it after every step. `start` must restart it. */
  readonly recording: Pick<Recording, 'sample'>;
  /** Whether the state holds something that the user made, which a change of settings must not discard. */
  readonly edited?: boolean;

  /** Goes to time zero and the starting state. */
  start(settings: Settings, seed: number): void;
  /** Whether these changed settings need a restart. `byHand` is false for a script. */
  restartsOn?(changed: Changed<Settings>, byHand: boolean): boolean;
  /** Applies new settings and keeps the present state. */
  apply(settings: Settings, changed: Changed<Settings>): void;
  /** Takes one step, which ends at `time`. */
  step(time: number): void;
  readings(): Values;
  field?(): Field;
}
