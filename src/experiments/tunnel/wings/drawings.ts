/** The shapes that the present student has drawn or loaded. docs/developer/storage.md gives the stored format. */
import * as v from 'valibot';
import { isShapeCode } from '../../../physics/flow/outline.ts';
import { studentList } from '../../../platform/student-list.ts';
import type { UndoStep } from '../../../kits/undo/history.ts';
import { text } from './strings.ts';

const drawing = v.object({
  shape: v.pipe(v.string(), v.check(isShapeCode)),
  name: v.string(),
  /** ms since 1970. */
  created: v.number(),
});
export type Drawing = v.InferOutput<typeof drawing>;

export const drawingList = studentList('minamo.drawings', 1, drawing);

/** The newest first. A restored backup may hold a shape again, and it is then listed once. */
export function drawings(): Drawing[] {
  const distinct = new Map(drawingList().items.map((each) => [each.shape, each]));
  return [...distinct.values()].reverse().sort((a, b) => b.created - a.created);
}

export function drawingOf(shape: string): Drawing | undefined {
  return drawingList().items.findLast((each) => each.shape === shape);
}

/** One more than the highest number that ends a name made in this way. */
function nextName(): string {
  const numbers = drawings().map(({ name }) => {
    const number = /\d+$/.exec(name)?.[0] ?? '';
    return name === text().numbered(number) ? Number(number) : 0;
  });
  return text().numbered(String(1 + Math.max(0, ...numbers)));
}

function replace(removed: Drawing | undefined, added: Drawing | undefined): void {
  const stays = ({ shape }: Drawing): boolean => shape !== removed?.shape && shape !== added?.shape;
  drawingList().change((items) => [...items.filter(stays), ...(added ? [added] : [])]);
}

function reversibly(removed: Drawing, added: Drawing | undefined): Omit<UndoStep, 'name'> {
  replace(removed, added);
  return { undo: () => replace(added, removed), redo: () => replace(removed, added) };
}

/** Adds a shape to the list. False if it was there already. */
export function keepDrawing(shape: string, name: string = nextName()): boolean {
  if (drawingOf(shape)) return false;
  replace(undefined, { shape, name, created: Date.now() });
  return true;
}

export function reshapeDrawing(old: Drawing, shape: string): Omit<UndoStep, 'name'> {
  return reversibly(old, { ...old, shape });
}

export function deleteDrawing(removed: Drawing): Omit<UndoStep, 'name'> {
  return reversibly(removed, undefined);
}
