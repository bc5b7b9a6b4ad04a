import type { Specs, Values } from '../../core/settings.ts';

/** The settings that are the same in every trial of an experiment, whatever the trial holds. */
export function fixedValuesOf(specs: Specs): Values {
  return Object.fromEntries(
    Object.entries(specs).flatMap(([name, { inLessons }]) =>
      inLessons === undefined ? [] : [[name, inLessons]],
    ),
  );
}
