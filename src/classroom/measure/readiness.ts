/** Decides whether a measurement can be recorded, for the Measure tab and for lessons alike. */
import { unsettled, type NotReady } from '../../core/sensors.ts';
import { readingsIn, type Reading } from './quantities.ts';
import { text } from './strings.ts';
import type { Measurement } from '../../core/tool.ts';

export interface Readiness {
  /** The readings that have a value, each with what it waits for. */
  readonly readings: readonly Reading[];
  /** The reading that Record waits for, if it has a value. */
  readonly primary: Reading | undefined;
  /** Undefined once the primary reading is ready. */
  readonly wait: NotReady | undefined;
}

/** `wanted` is the primary quantity, which is otherwise the first. */
export function readinessOf(measurement: Measurement | undefined, wanted?: string): Readiness {
  const { measured = {}, wait: shared } = measurement ?? {};
  const quantity = wanted ?? Object.keys(measured)[0];
  const readings = readingsIn(measured).map((each) => ({ ...each, wait: shared ?? each.wait }));
  const primary = readings.find((each) => each.quantity === quantity);
  const wait =
    shared ?? measured[quantity]?.[2] ?? (primary ? undefined : unsettled(text().waiting));
  return { readings, primary, wait };
}

export function isReady(measurement: Measurement): boolean {
  return readinessOf(measurement).wait === undefined;
}
