/**
 * The contract for a small experiment: one that the CPU runs at fixed steps and draws on a 2D
 * canvas. `session.ts` does the rest. docs/adding-an-experiment.md walks through one.
 */
import type { DataFile, Field, Slots, Report } from '../../core/experiment.ts';
import type { Sensors, Measured } from '../../core/sensors.ts';
import type { Recording } from './recording.ts';
import type { Values } from '../../core/settings.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';

/** Every apparatus has the `speed` of `specs.ts`. */
export interface Paced {
  readonly speed: number;
}

/** Whether any of these settings has just changed. */
export type Changed<Settings> = (...names: (keyof Settings)[]) => boolean;

export interface Status extends Partial<Pick<Report, 'readout' | 'action' | 'cautions' | 'marks'>> {
  /** It is read out whenever it changes, so running figures belong in `readout`. */
  readonly summary: string;
  readonly subject: string;
  /** What a finger can do. It lies on the stage at first. */
  readonly hint: string;
}

/** What is seen and touched on a stage that a 2D canvas draws. */
export interface Presenter extends Pick<Sensors, 'clock' | 'details' | 'wait'> {
  /** The unit of the scale bar. Without one there is no bar. */
  readonly unit?: string;
  readonly files?: readonly DataFile[];

  /** Says what should be in view. The camera glides there. */
  aim(camera: Camera): void;
  /** `lead` is the time since the last step, to keep slow motion smooth. It changes no state. */
  draw(sketch: Sketch, lead: number): void;
  /** `touchRadius` is a fingertip's radius. */
  grab(x: number, y: number, touchRadius: number): Gesture | undefined;

  status(): Status;
  /** What the Measure tab shows, and records. */
  measured(): Measured;
  conditions?(): Values;
  /** Cards from `graphs.ts`. It is called about ten times a second while their tab is open. */
  graphs(): unknown;
  parts?(): Omit<Slots, 'graphs'>;
}

export interface Apparatus<Settings> extends Presenter {
  /** Simulated seconds. */
  readonly timeStep: number;
  /** It is sampled after every step. `start` restarts it. */
  readonly recording: Pick<Recording, 'sample'>;
  /** The state holds something that the user made, so a change of settings must not start afresh. */
  readonly edited?: boolean;

  /** Goes to time zero and the starting state. */
  start(settings: Settings, seed: number): void;
  /** Whether these changed settings call for a fresh start. `byHand` is false for a script. */
  restartsOn?(changed: Changed<Settings>, byHand: boolean): boolean;
  /** Carries on from the present state. */
  apply(settings: Settings, changed: Changed<Settings>): void;
  /** Takes one step, which ends at `time`. */
  step(time: number): void;
  readings(): Values;
  field?(): Field;
}
