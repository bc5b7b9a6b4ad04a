/** The contract between the app and the classroom: its measuring tools, notebook and lessons. */
import type { Experiment, Manifest, Session } from './experiment.ts';
import type { Specs, Values, ChangeOrigin } from './settings.ts';
import type { Notify } from './text.ts';
import type { ViewPolicy } from './view-policy.ts';

export interface OpenExperiment {
  readonly manifest: Manifest;
  readonly experiment: Experiment;
  readonly session: Session;
  settings: Values;
}

/** The part of the lab that shows notices. Storing students' work needs nothing else. */
export interface Notifier {
  readonly notify: Notify;
  /** For work that no caller waits for: if it fails, the user gets a notice. */
  reportFailure(work: Promise<unknown>): void;
  /** Sends `change`, so that the shell reads the policy and the notices again. */
  changed(): void;
}

/** The part of the lab that a measuring tool may use. */
export interface ToolApi extends Notifier {
  readonly current: OpenExperiment | undefined;
  /** The settings as the controls show them, which may be a moment ahead of the session. */
  readonly shownSettings: Values;
  readonly playing: boolean;
  play(): void;
  adjust(changes: Values, origin?: ChangeOrigin): void;
  /** Runs a task after those before it, and draws no frames meanwhile. */
  runExclusive<Result>(
    task: (current: OpenExperiment) => Result | Promise<Result>,
  ): Promise<Result>;
}

/** What the classroom itself needs besides. The lab sends `change` after each request has been carried out. */
export interface LabApi extends EventTarget, ToolApi {
  readonly stage: HTMLElement;
  readonly policy: ViewPolicy;
  open(manifest: Manifest, choose: (specs: Specs) => unknown, policy?: ViewPolicy): Promise<void>;
  /** `set` changes settings as a script does, whatever a lesson locks. */
  readonly updater: { set(changes: Values): Promise<void> };
  /** Pauses, and runs this many simulated seconds as fast as it can. */
  advance(seconds: number): Promise<void>;
  /** A picture of the stage to keep. */
  picture(): Promise<HTMLCanvasElement>;
  /** Pauses with any waves at their tallest, and returns a picture whose top square is the stage. */
  freeze(): Promise<HTMLCanvasElement>;
  /** Like `runExclusive`, but for a task that changes nothing. Frames go on while it runs. */
  query<Answer>(question: (current: OpenExperiment) => Promise<Answer>): Promise<Answer>;
}
