import type { Details, Gauges, Measured, Quantity, Wait } from '../../core/gauges.ts';
import type { LabApi } from '../../core/lab-api.ts';
import type { Values } from '../../core/settings.ts';
import type { Icon } from '../../ui/icons.ts';

export type ToolName =
  'readings' | 'calipers' | 'stopwatch' | 'cursors' | 'spectrum' | 'onset' | 'angles';

/** What a tool is lent. */
export interface ToolContext {
  readonly room: LabApi;
  readonly gauges: Gauges;
  /** Simulated seconds. */
  readonly time: number;
  /** Says that a tool has something new to show. */
  refresh(): void;
}

/** A measurement, which becomes one row once it is ready. */
export interface Measurement {
  /** Its row's id, if it was measured once and so must be stored only once. */
  readonly id?: string;
  readonly measured: Measured;
  /** Those at which it was made, where they are not the present ones. */
  readonly settings?: Values;
  readonly details?: Details;
  /** It holds back every one of the readings. */
  readonly wait?: Wait;
}

/** It lasts as long as its experiment is open, whether or not it is on show. */
export interface Tool {
  readonly icon: Icon;
  readonly offered: boolean;
  /** Its panel needs height, so the stage gives some up. */
  readonly tall?: boolean;
  /** Its panel has come on show, or gone. */
  shown?(on: boolean): void;
  /** Called after any change in the room. */
  follow?(): void;
  /** A lesson says what it is after. */
  panel(wanted?: Quantity): unknown;
  /** One for each row that Record would add. */
  takings(): Measurement[];
  /** Stands in for the result, if it gives any words. With no takings, it says what is missing. */
  status(): string;
  dispose?(): void;
}
