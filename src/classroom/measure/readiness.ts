/** Decides whether a measurement can be recorded, for the Measure tab and for lessons alike. */
import { stale, unsettled, type Quantity, type Wait } from '../../core/gauges.ts';
import { bearingOn } from './conditions.ts';
import { known, type Reading } from './quantities.ts';
import { text } from './strings.ts';
import type { ToolContext, Measurement } from './tool.ts';

export interface Readiness {
  /** All that have a value, each with what it waits for. */
  readonly readings: readonly Reading[];
  /** The one that Record is after, if it has a value. */
  readonly chief: Reading | undefined;
  /** Undefined once the chief reading is ready. */
  readonly wait: Wait | undefined;
}

/** `wanted` is the chief quantity, which is otherwise the first. */
export function readinessOf(taking: Measurement | undefined, wanted?: Quantity): Readiness {
  const { measured = {}, wait: shared } = taking ?? {};
  const quantity = wanted ?? (Object.keys(measured)[0] as Quantity);
  const readings = known(measured).map((each) => ({ ...each, wait: shared ?? each.wait }));
  const chief = readings.find((each) => each.quantity === quantity);
  const wait = shared ?? measured[quantity]?.[2] ?? (chief ? undefined : unsettled(text().waiting));
  return { readings, chief, wait };
}

export function isReady(taking: Measurement): boolean {
  return readinessOf(taking).wait === undefined;
}

/** Why nothing can be recorded from the stage as it is now. */
export function stageWait(place: ToolContext): Wait | undefined {
  const { shownSettings, current } = place.room;
  const lags = bearingOn(place).some((name) => shownSettings[name] !== current!.settings[name]);
  return lags ? stale(text().applying) : place.gauges.wait?.();
}

/** The simulated time at which a setting that bears on the motion last changed, or 0. */
export function lastChange(place: ToolContext): number {
  return place.gauges.changedAt?.(bearingOn(place)) ?? 0;
}
