/** The settings that Trace resonance changes, and changes back. */
import type { Values } from '../../core/settings.ts';
import { bounceFrequency } from '../../physics/mechanics/spring.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { specs, type SpringSettings } from './settings.ts';

/** The shake in m, and the drag ÷ 2πf, that a trace uses if the anchor is still or the drag is too weak. */
export const DEFAULT_SHAKE = 0.05;
const DEFAULT_DAMPING = 0.2;

/** Whether a response takes over a hundred bounces to settle. */
export function settlesSlowly(settings: SpringSettings): boolean {
  return settings.drag < 0.1 * bounceFrequency(settings);
}

/** 1/s: the drag before a trace added any. */
export function ownDrag({ drag, addedDrag }: SpringSettings): number {
  return Math.max(0, Number((drag - addedDrag).toFixed(9)));
}

export function startTrace(settings: SpringSettings): Values {
  const changes = { sweep: true, shake: settings.shake || DEFAULT_SHAKE };
  if (!settlesSlowly(settings)) return changes;
  const preferred = toDigits(DEFAULT_DAMPING * 2 * Math.PI * bounceFrequency(settings), 2);
  const drag = Math.min(preferred, specs.drag.max);
  return { ...changes, drag, addedDrag: Number((drag - ownDrag(settings)).toFixed(9)) };
}

export function restoreDrag(settings: SpringSettings): Values {
  return { drag: ownDrag(settings), addedDrag: 0 };
}

/** Returns any further changes that a change of settings needs, so that added drag lasts only while it is useful. */
export function afterChange(old: SpringSettings, settings: SpringSettings): Values | undefined {
  if (settings.addedDrag === 0 || settings.addedDrag !== old.addedDrag) return undefined;
  // Once the user sets the drag, none of it counts as added.
  if (settings.drag !== old.drag) return { addedDrag: 0 };
  return settings.shake === 0 ? restoreDrag(settings) : undefined;
}
