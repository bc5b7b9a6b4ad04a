/** The contract between the shell and an experiment. */
import type { BackendChoice } from './backend-choice.ts';
import type { Sensors } from './sensors.ts';
import type { Specs, Values, Way } from './settings.ts';
import type { Backend } from './solver.ts';
import type { Notify } from './text.ts';

/**
 * Exported as `manifest` by `experiments/<id>/manifest.ts`, where the shell finds it. It is part of
 * the first download, so it holds only what a menu needs.
 */
export interface Manifest {
  readonly id: string;
  /** Its place in the gallery: lower ones come first. */
  readonly order: number;
  readonly title: () => string;
  /** A line for the gallery. */
  readonly about: () => string;
  /** The address of a square picture. */
  readonly picture: string;
  /** The scene that the gallery opens, if not the default. */
  readonly firstScene?: string;
  load(): Promise<Experiment>;
}

export interface Experiment<Settings = Values> {
  readonly specs: Specs;
  /** Resolves with what renders "What is going on?" as a Lit template. */
  loadExplanation(): Promise<() => unknown>;
  /** Puts the experiment on the host's stage, begun with these settings. */
  start(host: Host, settings: Settings): Promise<Session<Settings>>;
}

/** What the shell lends to a session. */
export interface Host {
  /** An empty square element, to fill and to empty again. */
  readonly stage: HTMLElement;
  /** What to start on. */
  readonly backends: BackendChoice;
  /** Whether frames are coming. */
  isPlaying(): boolean;
  play(): void;
  /** Starts again, as the button does. */
  reset(): void;
  /** As the controls show them, which may be a moment ahead of the session. */
  settings(): Values;
  /** Changes settings as a control does. */
  adjust(changes: Values, way?: Way): void;
  /** Changes these settings, if a lesson allows it, and then starts afresh as a scene does. */
  readonly begin: (changes: Values) => void;
  /** Has the present settings applied again, in their turn. */
  reapply(): void;
  /** Calls `listener` after any change of the settings or of playing, until the session ends. */
  onChange(listener: () => void): void;
  /** Calls `listener` as soon as another scene or experiment is asked for, until the session ends. */
  onStart(listener: () => void): void;
  /** What a saved picture may say of itself, where a lesson covers the rest. */
  cover(): string | undefined;
  /** A Lit template that names the present student on a shared device, and leads to the others. */
  nameTag(): unknown;
  /** Says that the session's `parts` have changed. */
  refresh(): void;
  /** Its notices end with the session at the latest. */
  readonly notify: Notify;
  /** Says that the session's back end has stopped. */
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
  /** What is on the stage, for those who cannot see it. The summary is read out after it. */
  readonly subject: string;
  /** What one tap can do about it. */
  readonly remedy?: { readonly label: string; act(): void };
  /** A figure that changes all the time. It stands under the stage, and is not read out. */
  readonly readout?: string;
  /** How fast time is really running, while it runs. */
  readonly pace: string;
  /** From 0 to 1, while it skips ahead. */
  readonly progress?: number;
  /** Reasons not to trust the picture at these settings. */
  readonly cautions: readonly string[];
  /** By the name of a setting. */
  readonly marks: Readonly<Record<string, readonly Mark[]>>;
}

/** Lit templates that a session adds to the common frame. */
export interface Parts {
  /** Scales, directly under the stage and as wide. */
  readonly legend?: unknown;
  /** Buttons that lie over the stage. */
  readonly overlay?: unknown;
  /** Buttons, beside those that play and pause. */
  readonly tools?: unknown;
  /** Controls that stay in view, after those of the `main` settings. */
  readonly main?: unknown;
  /** What a tool has to show, under the main controls. */
  readonly toolPanel?: unknown;
  /** The content is in the page only while its tab is open, and its code loads then. */
  readonly graphs?: { readonly content: unknown; load(): Promise<unknown> };
}

/** A canvas that follows the stage, frame by frame, until it is stopped. */
export interface Film {
  readonly canvas: HTMLCanvasElement;
  stop(): void;
}

/** A back end that is ready to take a session over. Call one of the two. */
export interface Handover {
  readonly backend: Backend;
  /** Moves the state to it. After a loss that is the latest copy, so time may go back a little. */
  accept(): Promise<void>;
  decline(): void;
}

/** For a bug report. */
export interface Diagnostics {
  readonly adapter: string;
  readonly kernel?: string;
  /** Columns and rows. */
  readonly grid?: readonly [number, number];
  /** Pixels across. */
  readonly picture: number;
  /** s from one picture to the next, when it last played. */
  readonly frameTime: number;
}

/** Rows from the bottom, centred, and NaN outside. */
export interface Field {
  width: number;
  height: number;
  spacing: number;
  values: Float32Array;
}

/** A file of an experiment's own, which the View tab offers beside the picture and the video. */
export interface DataFile {
  /** What the buttons call it, after "Save" or "Share". */
  readonly name: () => string;
  readonly icon: 'file' | 'picture';
  make(): Promise<File>;
}

/**
 * A running experiment. Settings reach it whole and valid. The shell waits for each method that
 * changes the state, and draws no frame meanwhile, so a session needs no locks. Each of those
 * methods resolves with its result on the stage, or, while playing, due in the next frame.
 */
export interface Session<Settings = Values> {
  readonly backend: Backend;
  /** Simulated seconds. Here and in `advance`, the tunnel counts chords travelled instead. */
  readonly time: number;
  /** Whether its back end has stopped. The shell then finds it another, and repeats what failed. */
  readonly lost?: boolean;

  /** Opens another back end, while the present one goes on. A session that can be `lost` needs it. */
  offer?(choice: BackendChoice): Promise<Handover>;

  /** Starts afresh, with something to look at. */
  begin(settings: Settings): Promise<void>;
  /**
   * Gets ready for the `apply` of changes made by hand, and resolves with any others that go with
   * them; `typed` ones were not dragged. It must leave the state alone, since frames go on meanwhile.
   */
  prepare?(changes: Values, typed: boolean): Promise<Values>;
  /** Carries on from the present state. */
  apply(settings: Settings): Promise<void>;
  /** Goes to time zero and the starting state. One seed gives one run. */
  reset(seed: number): Promise<void>;
  /** Runs this many simulated seconds, to the nearest step, as fast as it can. If `signal` aborts, it resolves early. */
  advance(seconds: number, signal?: AbortSignal): Promise<void>;
  /** Runs the least time that is worth looking at. */
  step(): Promise<void>;
  /** Called on pausing: leaves the state and the picture at the same moment. */
  hold(): Promise<void>;

  /** Plays `elapsed` seconds of wall time. It must neither wait nor allocate. */
  frame(elapsed: number): void;
  /** Starts or stops having frames run flat out. They stop by themselves once things settle. */
  skip?(on: boolean): void | Promise<void>;
  /** Polled a few times a second. */
  report(): Report;
  parts(): Parts;
  diagnostics(): Diagnostics;

  /** What the measuring tools read. It may have to download code first. */
  sensors(): Promise<Sensors>;

  /** The stage at its sharpest, as a square, over its scale. `backdrop` is a colour for where it is clear. */
  picture(backdrop?: string): Promise<HTMLCanvasElement>;
  film(): Promise<Film>;
  /** The same objects for as long as the session lasts. */
  readonly files?: readonly DataFile[];

  /** These two describe the moment of the call, however much later they resolve. */
  readings(): Promise<Values>;
  field?(): Promise<Field>;
  /** A finger at (x, y) mm, for the next `seconds` of simulated time. */
  tap?(x: number, y: number, seconds?: number): void;

  /** Releases everything, the stage included. */
  dispose(): void;
}
