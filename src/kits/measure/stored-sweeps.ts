/** The sweeps that the present student has made. docs/developer/storage.md gives the stored format. */
import * as v from 'valibot';
import { studentList } from '../../platform/student-list.ts';

/** A tool keeps this many sweeps, and then drops its oldest. */
export const MAX_SWEEPS = 20;

/** JSON writes `undefined` in a list as `null`. */
function orMissing<Value>(
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Value | undefined> {
  return v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );
}

const measurement = v.object({
  id: v.string(),
  measured: v.record(
    v.string(),
    v.pipe(v.tuple([orMissing(v.number()), v.string()]), v.readonly()),
  ),
  settings: v.record(v.string(), v.union([v.number(), v.string(), v.boolean()])),
});

export type Result = v.InferOutput<typeof measurement>;

const sweep = v.object({
  id: v.string(),
  /** The id of the tool that made it. */
  tool: v.string(),
  /** Counts the tool's sweeps, from 1. */
  number: v.number(),
  /** The values that it runs through. */
  band: v.array(v.number()),
  /** One for each value that it has finished with: undefined where it found nothing. */
  results: v.array(orMissing(measurement)),
});
export type Sweep = v.InferOutput<typeof sweep>;

export const sweepList = studentList('minamo.sweeps', 1, sweep);

/** The oldest first. A restored backup may hold a sweep again, half done, and it is then listed once. */
export function sweepsOf(tool: string, all = sweepList().items): Sweep[] {
  const shortestFirst = all
    .filter((each) => each.tool === tool)
    .sort((a, b) => a.results.length - b.results.length);
  const distinct = new Map(shortestFirst.map((each) => [each.id, each]));
  return [...distinct.values()].sort((a, b) => a.number - b.number);
}

/** Adds a sweep, or replaces an earlier state of it. */
export function saveSweep(kept: Sweep): void {
  sweepList().change((all) => [
    ...all.filter(({ tool }) => tool !== kept.tool),
    ...sweepsOf(kept.tool, all)
      .filter(({ id }) => id !== kept.id)
      .slice(1 - MAX_SWEEPS),
    kept,
  ]);
}
