/** The settings that a measurement was made at, and how a row writes them. */
import { fingerprint } from '../../core/fingerprint.ts';
import { stale, type Details, type NotReady } from '../../core/sensors.ts';
import { describeValue, type Spec, type Value, type Values } from '../../core/settings.ts';
import type { LazyText } from '../../core/text.ts';
import type { Cell } from '../../core/table.ts';
import type { ToolContext } from '../../core/tool.ts';
import { text } from './strings.ts';

/** The present values of the settings that affect a measurement. */
export function conditionsOf({ lab, sensors }: ToolContext): Values {
  const { experiment, settings } = lab.current!;
  const actual = sensors.conditions?.() ?? {};
  const relevant = Object.entries(experiment.specs).filter(
    ([name, { place = 'set-up', applies }]) =>
      name in actual
        ? actual[name] !== ''
        : ['main', 'set-up'].includes(place) && applies?.(settings) !== false,
  );
  return Object.fromEntries(relevant.map(([name]) => [name, actual[name] ?? settings[name]]));
}

/** Why nothing can be recorded from the stage as it is now. */
export function stageWait(context: ToolContext): NotReady | undefined {
  const { shownSettings, current } = context.lab;
  const names = Object.keys(conditionsOf(context));
  const isApplying = names.some((name) => shownSettings[name] !== current!.settings[name]);
  return isApplying ? stale(text().applying) : context.sensors.wait?.();
}

/** The simulated time at which a setting that affects the motion last changed, or 0. */
export function lastChange(context: ToolContext): number {
  return context.sensors.changedAt?.(Object.keys(conditionsOf(context))) ?? 0;
}

/** Names the tool in a row, for a quantity that several tools can measure in different ways. */
export function measuredWith(toolLabel: LazyText): Details {
  return { tool: [text().measuredWith, toolLabel] };
}

/** A setting's value as a table holds it. Two different values never give the same cell. */
export function cellOf(spec: Spec, value: Value): Cell {
  if (typeof value === 'number') return value;
  const code = String(value);
  if (spec.kind === 'number') return code;
  if (spec.kind !== 'code') return describeValue(spec, value);
  if (!spec.named) return code;
  // A drawing keeps its name when it is reshaped, and those that come by a link all share one.
  const isBuiltIn = spec.named.ids.length > 0 && /^[a-z]/.test(code);
  return spec.named.describe(code) + (isBuiltIn ? '' : ` #${fingerprint(code)}`);
}
