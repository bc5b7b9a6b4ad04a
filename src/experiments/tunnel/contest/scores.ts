/** Each student's best shapes in the contest. docs/developer/storage.md gives the stored format. */
import * as v from 'valibot';
import { isShapeCode } from '../../../physics/flow/outline.ts';
import { studentList } from '../../../platform/student-list.ts';
import type { UndoStep } from '../../../kits/undo/history.ts';

/** The most shapes with a score that are kept. */
const KEPT = 50;
/** Raise it when a change to the tunnel or the rules changes scores. Stored entries are then measured again. */
const SCORING_VERSION = 2;

const entry = v.object({
  shape: v.pipe(v.string(), v.check(isShapeCode)),
  angle: v.pipe(v.number(), v.minValue(-90), v.maxValue(90)),
  lift: v.number(),
  drag: v.number(),
  method: v.optional(v.number()),
});
export type Entry = v.InferOutput<typeof entry>;

export const scoreList = studentList('minamo.wings', 1, entry);

/** Whether its forces can be compared with a new entry's. If not, it has yet to be measured again. */
export function isScored({ method = 1 }: Entry): boolean {
  return method >= SCORING_VERSION;
}

function sameShapeAndAngle(a: Entry, b: Entry): boolean {
  return a.shape === b.shape && a.angle === b.angle;
}

/** Each shape at its best angle, best first, and then those that have no score yet. */
export function ranked(entries: readonly Entry[]): Entry[] {
  return entries
    .toSorted((a, b) => Number(isScored(b)) - Number(isScored(a)) || b.lift - a.lift)
    .filter((each, at, all) => all.findIndex((other) => other.shape === each.shape) === at);
}

export function addScore(result: Entry, student: string): void {
  scoreList(student).change((entries) => [
    ...ranked([...entries.filter(isScored), { ...result, method: SCORING_VERSION }]).slice(0, KEPT),
    ...entries.filter((each) => !isScored(each) && !sameShapeAndAngle(each, result)),
  ]);
}

/** Puts the result in place of the old forces of that shape and angle, unless they have been removed. */
export function replaceScore(result: Entry, student: string): void {
  scoreList(student).change((entries) =>
    entries.map((each) =>
      !isScored(each) && sameShapeAndAngle(each, result)
        ? { ...result, method: SCORING_VERSION }
        : each,
    ),
  );
}

export function removeShape(shape: string): Omit<UndoStep, 'name'> {
  let removed: Entry[] = [];
  const redo = (): void =>
    scoreList().change((entries) => {
      removed = entries.filter((each) => each.shape === shape);
      return entries.filter((each) => each.shape !== shape);
    });
  redo();
  return { undo: () => scoreList().change((entries) => [...entries, ...removed]), redo };
}
