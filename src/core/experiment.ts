/** The contract between the shell and an experiment. */
import type { Specs, Values } from './settings.ts';
import type { Backend } from './solver.ts';

/**
 * Exported as `manifest` by `experiments/<id>/manifest.ts`, where the shell finds it. It is part of
 * the first download, so it holds only what a menu needs.
 */
export interface Manifest {
  readonly id: string;
  readonly title: () => string;
  load(): Promise<Experiment>;
}

export interface Experiment<Settings = Values> {
  readonly specs: Specs;
  /** "What is going on?": a Lit template. */
  explain(): unknown;
  /** Puts the experiment on the host's stage, begun with these settings. */
  start(host: Host, settings: Settings): Promise<Session<Settings>>;
}

/** What the shell lends to a session. */
export interface Host {
  /** An empty square element, to fill and to empty again. */
  readonly stage: HTMLElement;
  /** The back end that the link asks for. */
  readonly wantedBackend: Backend | undefined;
  /** Back ends that have stopped working during this visit. */
  readonly lostBackends: ReadonlySet<Backend>;
  /** Whether frames are coming. */
  isPlaying(): boolean;
  /** Shows a message until the user dismisses it. */
  notify(message: string): void;
  /** Says that the session's back end has stopped. The shell then starts a new session. */
  reportLoss(): void;
}

/** A labelled point on a slider's track. */
export interface Mark {
  readonly value: number;
  readonly label: string;
}

/** What the shell shows round the stage. */
export interface Report {
  /** One line that says what is happening. */
  readonly summary: string;
  /** How fast time is really running, while it runs. */
  readonly pace: string;
  /** Reasons not to trust the picture at these settings. */
  readonly cautions: readonly string[];
  /** By the name of a setting. */
  readonly marks: Readonly<Record<string, readonly Mark[]>>;
}

/** Rows from the bottom, centred, and NaN outside. */
export interface Field {
  width: number;
  height: number;
  spacing: number;
  values: Float32Array;
}

/**
 * A running experiment. Settings reach it whole and valid. The shell waits for each method that
 * changes the state, and draws no frame meanwhile, so a session needs no locks. Each of those
 * methods resolves with its result on the stage, or, while playing, due in the next frame.
 */
export interface Session<Settings = Values> {
  readonly backend: Backend;

  /** Starts afresh, with something to look at. */
  begin(settings: Settings): Promise<void>;
  /** Carries on from the present state. */
  apply(settings: Settings): Promise<void>;
  /** Goes to time zero and the starting state. One seed gives one run. */
  reset(seed: number): Promise<void>;
  /** Runs this many simulated seconds, to the nearest step, as fast as it can. */
  advance(seconds: number): Promise<void>;
  /** Called on pausing: leaves the state and the picture at the same moment. */
  hold(): Promise<void>;

  /** Plays `elapsed` seconds of wall time. It must neither wait nor allocate. */
  frame(elapsed: number): void;
  /** Polled a few times a second. */
  report(): Report;

  /** These two describe the moment of the call, however much later they resolve. */
  readings(): Promise<Values>;
  field?(): Promise<Field>;
  /** A finger at (x, y) mm, for the next `seconds` of simulated time. */
  tap?(x: number, y: number, seconds?: number): void;

  /** Releases everything, the stage included. */
  dispose(): void;
}
