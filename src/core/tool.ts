/** The contract between the classroom and a measuring tool. */
import type { ToolApi } from './lab-api.ts';
import type { Details, Measured, Sensors, NotReady } from './sensors.ts';
import type { Values } from './settings.ts';
import type { LazyText } from './text.ts';

/** A measurement becomes one row of a table once it is ready. */
export interface Measurement {
  /** The id of its row, if it was measured once and so must be stored only once. */
  readonly id?: string;
  readonly measured: Measured;
  /** The settings at which it was made, if they may differ from the present ones. */
  readonly settings?: Values;
  readonly details?: Details;
  /** While this is set, none of its readings can be recorded. */
  readonly wait?: NotReady;
}

export interface ToolContext<Source extends Sensors = Sensors> {
  readonly lab: ToolApi;
  readonly sensors: Source;
  /** Simulated seconds. */
  readonly time: number;
  /** Draws the tool's panel again. */
  refresh(): void;
  /** A Lit template that plots the measurements, named `title`, with the experiment's theory. */
  plot(measurements: readonly Measurement[], title?: string): unknown;
}

/** A tool lasts until its experiment is closed or the student changes, even while it is not shown. */
export interface Tool {
  readonly label: LazyText;
  /** A Lit template. */
  readonly icon: unknown;
  /** While this is false, the Measure tab has no button for the tool. */
  readonly offered?: boolean;
  /** The stage shrinks to make space for a tall panel. */
  readonly tall?: boolean;
  /** Called when the tool's button is pressed. */
  selected?(): void;
  /** Called when its panel appears, and when it disappears. */
  shown?(on: boolean): void;
  onLabChange?(): void;
  /** A Lit template. In a lesson, `wanted` is the quantity that the page asks for. */
  panel(wanted?: string): unknown;
  /** A Lit template for under the Record button, so that a long explanation does not come between it and the panel. */
  more?(): unknown;
  /** One for each row that the Record button would add. */
  measurements(): Measurement[];
  /** Words to show instead of the result, such as what the user has yet to do. */
  status?(): string;
  dispose?(): void;
}

/** By the id that a lesson names, in the order of their buttons. The Measure tab opens on the first. */
export type Tools = Readonly<Record<string, Tool>>;

/**
 * Exported as `tools` by `experiments/<id>/tools/tools.ts`. An experiment without that file gets the
 * `standard` tools: `readings`, `calipers`, `stopwatch` and `cursors`. The `optional` one is `protractor`.
 */
export type ToolFactory<Source extends Sensors = Sensors> = (
  context: ToolContext<Source>,
  standard: Tools,
  optional: Tools,
) => Tools;
