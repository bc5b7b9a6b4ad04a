/**
 * A class as it is stored and backed up: small entries, each of which holds one fact under a key of
 * its own. A change writes one entry, however large the class is, and leaves another tab's changes
 * alone. Every later release must open each version: see tests/fixtures/backup-3.json.
 */
import * as v from 'valibot';
import { ActivitySchema } from '../activities/activity.ts';
import { HandInSchema, type HandIn } from '../hand-in/hand-in.ts';

export const VERSION = 1;
/** In UTF-16 units. */
export const MAX_NAME_LENGTH = 100;
export const MAX_COMMENT_LENGTH = 2000;

const finite = v.pipe(v.number(), v.finite());
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
/** ms since 1970. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const owner = { version: v.literal(VERSION), classId: v.pipe(v.string(), v.regex(/^\w{1,40}$/)) };

const EntrySchema = v.variant('kind', [
  v.object({
    ...owner,
    kind: v.literal('class'),
    created: time,
    lesson: HandInSchema.entries.lesson,
  }),
  v.object({ ...owner, kind: v.literal('activity'), activity: ActivitySchema }),
  v.object({ ...owner, kind: v.literal('name'), name }),
  // For one question. Null leaves it as the lesson has it.
  v.object({
    ...owner,
    kind: v.literal('tolerance'),
    page: finite,
    tolerance: v.nullable(v.pipe(finite, v.minValue(0))),
  }),
  // A point or a group that the teacher has left out of the class's fit: see marks/pool.ts.
  v.object({ ...owner, kind: v.literal('left-out'), what: v.string(), leftOut: v.boolean() }),
  v.object({ ...owner, kind: v.literal('deleted'), deleted: v.boolean() }),
  v.object({ ...owner, kind: v.literal('hand-in'), handIn: HandInSchema }),
  // Null leaves the name or the group as the student gave it.
  v.object({ ...owner, kind: v.literal('student-name'), uid: name, name: v.nullable(name) }),
  v.object({ ...owner, kind: v.literal('student-group'), uid: name, group: v.nullable(name) }),
  v.object({ ...owner, kind: v.literal('student-removed'), uid: name, removed: v.boolean() }),
  // The teacher's choice of a version holds until a hand-in newer than `newest` arrives.
  v.object({ ...owner, kind: v.literal('student-version'), uid: name, chosen: name, newest: name }),
  v.object({
    ...owner,
    kind: v.literal('mark'),
    uid: name,
    page: finite,
    answer: v.string(),
    score: v.nullable(finite),
    comment: v.pipe(v.string(), v.maxLength(MAX_COMMENT_LENGTH)),
    time,
  }),
]);

export type Entry = v.InferOutput<typeof EntrySchema>;
type WithoutOwner<Each> = Each extends Entry ? Omit<Each, 'version' | 'classId'> : never;
/** What an entry says about its class. */
export type Fact = WithoutOwner<Entry>;

/** Returns undefined if the stored entry is damaged, or comes from a later release. */
export function readEntry(stored: unknown): Entry | undefined {
  const { success, output } = v.safeParse(EntrySchema, stored, { abortEarly: true });
  return success ? output : undefined;
}

/** Tells one student's hand-ins apart. */
export function versionId({ sequence, time }: HandIn): string {
  return `${sequence}.${time}`;
}

/** The list of classes needs only the keys that begin with this. */
export const ABOUT = 'about ';
export const WORK = 'work ';

export function keyOf(entry: Entry): string {
  const { classId, kind } = entry;
  const work = (...parts: unknown[]): string =>
    `${WORK}${classId} ${kind} ${JSON.stringify(parts)}`;
  if (kind === 'hand-in') return work(entry.handIn.uid, versionId(entry.handIn));
  if (kind === 'mark') return work(entry.uid, entry.page, entry.answer);
  if (kind === 'tolerance') return work(entry.page);
  if (kind === 'left-out') return work(entry.what);
  return 'uid' in entry ? work(entry.uid) : `${ABOUT}${classId} ${kind}`;
}
