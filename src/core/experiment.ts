/** The contract between the shell and an experiment. */
import type { Field } from '../physics/numerics/field.ts';
import type { BackendChoice } from './backend-choice.ts';
import type { Sensors } from './sensors.ts';
import type { ChangeOrigin, Specs, Values } from './settings.ts';
import type { Backend, ComputeDevice } from './solver.ts';
import type { Notify } from './text.ts';

/**
 * Exported as `manifest` by `experiments/<id>/manifest.ts`, where the shell finds it. It is part of
 * the first download, so it holds only what a link and the header need.
 */
export interface Manifest {
  readonly id: string;
  /** The gallery lists lower numbers first. */
  readonly order: number;
  readonly title: () => string;
  load(): Promise<Experiment>;
}

/** Exported as `entry` by `experiments/<id>/gallery.ts`, which is downloaded with the gallery. */
export interface GalleryEntry {
  /** The heading that it stands under. */
  readonly group: 'water' | 'flow' | 'mechanics';
  /** One sentence on what the user can do there. */
  readonly about: () => string;
  /** The address of a square picture. */
  readonly picture: string;
  /** The scene that the gallery opens, if not the default. */
  readonly firstScene?: string;
}

export interface Experiment<Settings = Values> {
  readonly specs: Specs;
  /** Resolves with what renders the Help tab as a Lit template. */
  loadExplanation(): Promise<() => unknown>;
  /** Puts the experiment on the host's stage, started with these settings. */
  createSession(host: SessionHost, settings: Settings): Promise<Session<Settings>>;
}

/** What a user can do with the shell's controls, for a session to do too. */
export interface Controls {
  isPlaying(): boolean;
  play(): void;
  /**
   * The settings as the controls show them, with changes that the session has not received yet. While a
   * session is starting, it must use the settings that it was passed instead.
   */
  settings(): Values;
  /**
   * Changes settings, if a lesson allows it. `request` is passed to the session's `plan`. With no
   * changes, the present settings are applied again, which redraws a paused stage.
   */
  adjust(changes: Values, origin?: ChangeOrigin, request?: object): void;
  /** Starts from time zero with these changes, as a scene does. */
  readonly startWith: (changes: Values) => void;
  /** Acts as the Reset button. */
  reset(): void;
}

/** What the shell gives to a session. */
export interface SessionHost extends Controls {
  /** An empty element for the session to fill. It is square, unless the slots give a `stageAspect`. */
  readonly stage: HTMLElement;
  /** It aborts when the session ends or fails to start. The session must then release everything. */
  readonly signal: AbortSignal;
  readonly backendChoice: BackendChoice;
  /**
   * Listens until the session ends. `change` follows any change of the settings or of playing, and
   * `start` comes as soon as another scene or experiment is asked for.
   */
  on(event: 'change' | 'start', listener: () => void): void;
  /** Whether a lesson leaves this setting to the user, on the stage as well as in its control. */
  canAdjust(name: string): boolean;
  /** Tells the shell that the session's `slots` have changed. */
  refresh(): void;
  /** Its notices end with the session at the latest. */
  readonly notify: Notify;
  /** A Lit template that names the present student on a shared device, and leads to the others. */
  nameTag(): unknown;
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
  /** A button beside the summary that does the obvious next thing, such as skipping ahead. */
  readonly action?: { readonly label: string; act(): void };
  /** A figure that changes all the time. It stands under the stage, and is not read out. */
  readonly readout?: string;
  /** Says how fast simulated time is passing. It is shown only while playing. */
  readonly pace: string;
  /** The progress of skipping ahead, from 0 to 1. It is undefined at other times. */
  readonly progress?: number;
  /** Reasons not to trust the picture at these settings. */
  readonly cautions: readonly string[];
  /** The marks on each slider, by the name of its setting. */
  readonly marks: Readonly<Record<string, readonly Mark[]>>;
}

/** Lit templates that a session adds to the shell. */
export interface Slots {
  /** The greatest width ÷ height that the session can fill, on a screen with room for it. The default is 1. */
  readonly stageAspect?: number;
  /** Scales, directly under the stage and as wide. */
  readonly legend?: unknown;
  /** Buttons that lie over the stage. */
  readonly overlay?: unknown;
  /** Buttons, beside those that play and pause. */
  readonly toolbar?: unknown;
  /** Controls that stay in view, after those of the `main` settings. */
  readonly main?: unknown;
  /** The experiment's own panel under the main controls, such as the microphone's display. */
  readonly extraPanel?: unknown;
  /** By a setting's name: puts more round its control in the Set-up tab. A lesson hides and locks them together. */
  readonly around?: Readonly<Record<string, (control: unknown) => unknown>>;
  /** Further controls for the View tab. Their code loads when that opens. */
  readonly view?: { readonly content: unknown; load(): Promise<unknown> };
  /** The content is in the page only while its tab is open, and its code loads then. */
  readonly graphs?: { readonly content: unknown; load(): Promise<unknown> };
  /** A tab of the experiment's own, which loads as the graphs do. Its label has room for five letters. */
  readonly ownTab?: { readonly label: string; readonly content: unknown; load(): Promise<unknown> };
}

/** A canvas that follows the stage, frame by frame, until it is stopped. */
export interface LiveCanvas {
  readonly canvas: HTMLCanvasElement;
  stop(): void;
}

/** A back end that is ready to take a session over. Call one of the two. */
export interface Handover {
  readonly backend: Backend;
  /** Moves the state to the new back end. After a loss it uses the latest checkpoint, so time may go back. */
  accept(): Promise<void>;
  decline(): void;
}

/** What the Diagnostics dialog shows, for a bug report. */
export interface Diagnostics {
  /** Columns and rows. */
  readonly grid?: readonly [number, number];
  /** Pixels across. */
  readonly picture: number;
  /** s from one picture to the next, when it last played. */
  readonly frameTime: number;
}

/** A file of an experiment's own, which the View tab offers beside the picture and the video. */
export interface DataFile {
  /** What the buttons call it, after "Save" or "Share". */
  readonly name: () => string;
  readonly icon: 'file' | 'picture';
  make(): Promise<File>;
}

/** A change of settings that keeps the present state. */
export interface Change<Settings> {
  /** All the settings, with the changes included. */
  readonly settings: Settings;
  readonly changes: Values;
  readonly origin: ChangeOrigin;
  /** Whatever the session itself passed to `adjust`. */
  readonly request?: object;
}

/** A change that a session has worked out, and has not yet made. */
export interface Plan<Settings> {
  /** Further settings that should change with it. A lesson's locks may refuse them. */
  readonly also?: Values;
  /** Makes the change. It is given the final settings. */
  commit(settings: Settings): Promise<void>;
}

/** Moves a session through time. Times are simulated seconds, unless the sensors' `timeUnits` name another unit. */
export interface Playback {
  readonly time: number;
  /** Plays `elapsed` seconds of wall time. It must neither wait nor allocate. */
  frame(elapsed: number): void;
  /** Runs this long, to the nearest step, as fast as it can. It resolves early if `signal` aborts. */
  advance(seconds: number, signal?: AbortSignal): Promise<void>;
  /** Runs for the shortest time in which a change can be seen. */
  stepForward(): Promise<void>;
  /** Leaves the state and the picture at the same moment. */
  pause(): Promise<void>;
  /** Runs a paused standing wave on to its next crest, since it is flat twice in each cycle. */
  runToCrest?(): Promise<void>;
  /** Starts or stops skipping ahead: frames then run as fast as they can, until the motion settles. */
  readonly skip?: (on: boolean) => void;
}

/** Lets the shell move a session to another back end, when its own stops or the user asks. */
export interface Recovery {
  readonly solver: ComputeDevice;
  /** Calls `listener` whenever the solver in use stops working. */
  onLoss(listener: () => void): void;
  /** Opens another back end, while the present one goes on. */
  prepareHandover(choice: BackendChoice): Promise<Handover>;
}

/** How a picture or a video is to look. */
export interface CaptureOptions {
  /** Pixels across. */
  readonly size: number;
  /** Leaves out the scales and the caption, which otherwise stand under the square stage. */
  readonly bare: boolean;
  /** Any caption that it gives replaces the session's own, which might give a lesson's answer away. */
  readonly caption: () => string | undefined;
}

/** Pictures and files to save. */
export interface Capture {
  /** Pixels across a picture, unless the user chooses another size. */
  readonly pictureSize: number;
  /** The stage at its sharpest. `backdrop` colours any clear part. */
  picture(options: CaptureOptions, backdrop?: string): Promise<HTMLCanvasElement>;
  /** It goes on through changes of settings and of scene. */
  liveCanvas(options: CaptureOptions): Promise<LiveCanvas>;
  /** They are the same objects for as long as the session lasts. */
  readonly files?: readonly DataFile[];
}

/**
 * A running experiment. Settings reach it whole and valid. The shell waits for each call that changes
 * the state, and draws no frame meanwhile, so a session needs no locks. Each such call resolves with
 * its result on the stage or, while playing, due in the next frame.
 */
export interface Session<Settings = Values> {
  /** Starts from time zero with something to look at, as for a scene or a link. */
  startWith(settings: Settings): Promise<void>;
  /** Goes to time zero and the plain starting state. One seed always gives the same run. */
  reset(seed: number): Promise<void>;
  /** Works a change out. It must leave the state alone, since frames may go on meanwhile. */
  plan(change: Change<Settings>): Promise<Plan<Settings>>;
  readonly playback: Playback;

  /** The shell polls it a few times a second. */
  report(): Report;
  slots(): Slots;
  diagnostics(): Diagnostics;

  /** What the measuring tools read. It may have to download code first. */
  sensors(): Promise<Sensors>;
  /** `readings` and `field` describe the moment of the call, however much later they resolve. */
  readings(): Promise<Values>;
  field?(): Promise<Field>;
  /** Presses a finger at (x, y) mm, for the next `seconds` of simulated time. */
  tap?(x: number, y: number, seconds?: number): void;

  readonly recovery?: Recovery;
  readonly capture?: Capture;
}

/** A session with no solver of its own runs on the CPU. */
export function backendOf(session: Session): Backend {
  return session.recovery?.solver.backend ?? 'cpu';
}
