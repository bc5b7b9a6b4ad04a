/** A tank's objects as text for a link. They are joined by `_`, and an object's fields by `~`. */
import { clamp } from '../numerics/scalar.ts';
import {
  isPressing,
  MAX_OBJECTS,
  MAX_POINTS,
  MAX_PRESSING,
  type ObjectKind,
  type Point,
  type TankObject,
} from './objects.ts';

/** mm: an object may reach past the edge, as far as this from the centre. */
const FURTHEST = 10_000;

/** The values that each field may take. */
export const FIELD_RANGES = {
  x: [-FURTHEST, FURTHEST],
  y: [-FURTHEST, FURTHEST],
  angle: [-3600, 3600],
  phase: [-3600, 3600],
  speed: [0, 1000],
  count: [0, 64],
  gap: [0, FURTHEST],
  pitch: [0, FURTHEST],
  size: [10, 600],
  focalLength: [-FURTHEST, FURTHEST],
  radius: [-FURTHEST, FURTHEST],
  depth: [1, FURTHEST],
} as const;
export type FieldName = keyof typeof FIELD_RANGES;

interface Form {
  readonly fields: readonly FieldName[];
  /** This many of the last fields may be left out, and are then zero. */
  readonly optional?: number;
  /** The least and the most points, which follow the fields as pairs of x and y. */
  readonly points?: readonly [number, number];
}

export const FORMS: Readonly<Record<ObjectKind, Form>> = {
  dipper: { fields: ['x', 'y', 'phase'] },
  bar: { fields: ['x', 'y', 'angle'] },
  pulse: { fields: ['x', 'y'] },
  mover: { fields: ['x', 'y', 'angle', 'speed'] },
  wall: { fields: [], points: [2, 2] },
  path: { fields: [], points: [2, MAX_POINTS] },
  slits: { fields: ['x', 'y', 'count', 'gap', 'pitch', 'angle'], optional: 1 },
  mirror: { fields: ['x', 'y', 'angle', 'size', 'focalLength'] },
  plate: { fields: ['depth'], points: [3, MAX_POINTS] },
  lens: { fields: ['depth', 'x', 'y', 'angle', 'size', 'radius'] },
};

/** What is wrong with one object. One with a field out of range is mended, and any other is left out. */
export type Problem = { /** Its place in the list, from 1. */ readonly position: number } & (
  | { readonly cause: 'unknownKind' | 'notANumber'; readonly typed: string }
  | { readonly cause: 'wrongCount'; readonly kind: ObjectKind }
  | { readonly cause: 'outOfRange'; readonly field: FieldName }
  | { readonly cause: 'tooManyObjects' | 'tooManyPressing' }
);

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;

function isKind(word: string): word is ObjectKind {
  return Object.hasOwn(FORMS, word);
}

function hasRightCount({ fields, optional = 0, points }: Form, count: number): boolean {
  const extra = count - fields.length;
  if (!points) return extra <= 0 && extra >= -optional;
  return extra % 2 === 0 && extra >= 2 * points[0] && extra <= 2 * points[1];
}

function readObject(typed: string, position: number, problems: Problem[]): TankObject | undefined {
  const [kind, ...words] = typed.split('~').map((word) => word.trim().replace('−', '-'));
  const refuse = (problem: Problem): undefined => void problems.push(problem);
  if (!isKind(kind)) return refuse({ position, cause: 'unknownKind', typed: kind });
  const bad = words.find((word) => !NUMBER.test(word));
  if (bad !== undefined) return refuse({ position, cause: 'notANumber', typed: bad });
  const form = FORMS[kind];
  if (!hasRightCount(form, words.length)) return refuse({ position, cause: 'wrongCount', kind });

  const valueAt = (index: number, field: FieldName): number => {
    const given = Number(words[index] ?? 0);
    const [min, max] = FIELD_RANGES[field];
    const value = clamp(field === 'count' ? Math.round(given) : given, min, max);
    if (value !== given) problems.push({ position, cause: 'outOfRange', field });
    return value;
  };
  const fields = form.fields.map((field, index) => [field, valueAt(index, field)]);
  const points: Point[] = [];
  for (let index = fields.length; index < words.length; index += 2)
    points.push([valueAt(index, 'x'), valueAt(index + 1, 'y')]);
  return { kind, ...Object.fromEntries(fields), ...(form.points && { points }) };
}

/** The text of each object in a list. */
export function itemsOf(code: string): string[] {
  return code.split('_').filter((item) => item.trim() !== '');
}

/** Every object that can be used, and what is wrong with the others. */
export function readObjects(code: string): { objects: TankObject[]; problems: Problem[] } {
  const objects: TankObject[] = [];
  const problems: Problem[] = [];
  const items = itemsOf(code);
  items.slice(0, MAX_OBJECTS).forEach((item, index) => {
    const object = readObject(item, index + 1, problems);
    if (object && isPressing(object) && objects.filter(isPressing).length === MAX_PRESSING)
      problems.push({ position: index + 1, cause: 'tooManyPressing' });
    else if (object) objects.push(object);
  });
  if (items.length > MAX_OBJECTS)
    problems.unshift({ position: MAX_OBJECTS + 1, cause: 'tooManyObjects' });
  return { objects, problems };
}

function writeObject(object: TankObject): string {
  const { fields, optional = 0 } = FORMS[object.kind];
  const values = fields.map((field) => (object as unknown as Record<FieldName, number>)[field]);
  while (values.length > fields.length - optional && values.at(-1) === 0) values.pop();
  if ('points' in object) values.push(...object.points.flat());
  return [object.kind, ...values.map((value) => Number(value.toFixed(2)))].join('~');
}

/** Numbers are rounded to two decimal places. */
export function writeObjects(objects: readonly TankObject[]): string {
  return objects.map(writeObject).join('_');
}
