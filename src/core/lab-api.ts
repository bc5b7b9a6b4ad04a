/** The contract between the app and the classroom: its measuring tools, notebook and lessons. */
import type { Experiment, Manifest, Session } from './experiment.ts';
import type { Specs, Values, Way } from './settings.ts';
import type { Notify } from './text.ts';

export interface OpenExperiment {
  readonly manifest: Manifest;
  readonly experiment: Experiment;
  readonly session: Session;
  settings: Values;
}

/** A lesson that has taken the frame over. */
export interface LessonPolicy {
  readonly title: string;
  /** The id of the student who is doing it, once they have said who they are. */
  readonly owner: string | undefined;
  /** The link to it, which stands in for the experiment's own. */
  readonly fragment: string;
  /** Settings that no control may change. */
  readonly locked: readonly string[];
  /** Settings that are neither shown nor recorded. */
  readonly hidden: readonly string[];
  /** Replaces the summary, and all else that would give an answer away is left out. */
  readonly cover: string | undefined;
  /** Sets the stage up afresh, in place of a plain reset. */
  restart(): Promise<void>;
  /** Its tab's content, as a Lit template. */
  content(): unknown;
}

/** The lab, as the classroom sees it. It sends `change` after each act. */
export interface LabApi extends EventTarget {
  readonly stage: HTMLElement;
  readonly manifests: ReadonlyMap<string, Manifest>;
  readonly current: OpenExperiment | undefined;
  readonly guide: LessonPolicy | undefined;
  readonly playing: boolean;
  readonly shownSettings: Values;
  open(manifest: Manifest, choose: (specs: Specs) => unknown, guide?: LessonPolicy): Promise<void>;
  adjust(changes: Values, way?: Way): void;
  play(): void;
  pause(): void;
  advance(seconds: number): Promise<void>;
  /** Pauses, with any waves at their tallest. The picture's top square is the stage. */
  freeze(): Promise<HTMLCanvasElement>;
  act<Result>(task: (current: OpenExperiment) => Promise<Result>): Promise<Result>;
  ask<Answer>(question: (current: OpenExperiment) => Promise<Answer>): Promise<Answer>;
  /** Call it when the guide has changed. */
  changed(): void;
  readonly notify: Notify;
  unattended(work: Promise<unknown>, explain?: (cause: string) => string): void;
}
