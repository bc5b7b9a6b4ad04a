/** The settings that a measurement was made at, and how a row writes them. */
import { fingerprint } from '../../core/fingerprint.ts';
import type { Details } from '../../core/gauges.ts';
import { describeValue, type Spec, type Value, type Values } from '../../core/settings.ts';
import type { Cell } from '../notebook/format.ts';
import { text } from './strings.ts';
import type { ToolContext, ToolName } from './tool.ts';

/** The settings that bear on a measurement, as they stand. */
export function conditionsOf({ room, gauges }: ToolContext): Values {
  const { experiment, settings } = room.current!;
  const actual = gauges.conditions?.() ?? {};
  const bearing = Object.entries(experiment.specs).filter(
    ([name, { place = 'set-up', applies }]) =>
      name in actual
        ? actual[name] !== ''
        : ['main', 'set-up'].includes(place) && applies?.(settings) !== false,
  );
  return Object.fromEntries(bearing.map(([name]) => [name, actual[name] ?? settings[name]]));
}

/** The names of those settings. */
export function bearingOn(place: ToolContext): string[] {
  return Object.keys(conditionsOf(place));
}

/** For a tool whose quantity another tool measures too, in another way. */
export function measuredWith(tool: ToolName): Details {
  return { tool: [text().measuredWith, () => text().tools[tool]] };
}

/** Two different values never give the same cell. */
export function cellOf(spec: Spec, value: Value): Cell {
  if (typeof value === 'number') return value;
  const code = String(value);
  if (spec.kind === 'number') return code;
  if (spec.kind !== 'code') return describeValue(spec, value);
  if (!spec.named) return code;
  // A drawing keeps its name when it is reshaped, and those that come by a link all share one.
  const isBuiltIn = /^[a-z]/.test(code);
  return spec.named.describe(code) + (isBuiltIn ? '' : ` #${fingerprint(code)}`);
}
