/**
 * Numbers a student's hand-ins, so that the teacher can tell which is newer. A number is the clock's time,
 * which orders hand-ins from two devices, or one more than the last if the clock has gone back.
 */
import * as v from 'valibot';
import { canonicalJson } from '../../core/canonical-json.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import { StoredList } from '../../platform/stored-list.ts';
import { perStudent, studentKey } from '../../platform/student.ts';
import type { HandIn } from './hand-in.ts';

export const STAMPS_KEY = 'minamo.handins';

/** The latest hand-in of one lesson. A restored backup may add a second, and the higher `sequence` counts. */
const StampSchema = v.object({
  lesson: v.string(),
  fingerprint: v.string(),
  sequence: v.number(),
  time: v.number(),
});

const listOf = perStudent(
  (student) => new StoredList(studentKey(STAMPS_KEY, student), 1, StampSchema),
);

/** Adds the sequence number and the time, which stay as they were unless the content has changed. */
export function stamped(student: string, content: Omit<HandIn, 'sequence' | 'time'>): HandIn {
  const { lesson } = content;
  const list = listOf(student);
  list.reload();
  const last = list.items
    .filter((each) => each.lesson === lesson)
    .sort((a, b) => a.sequence - b.sequence)
    .at(-1);
  const json = canonicalJson(content);
  const print = fingerprint(json);
  const time = Date.now();
  const stamp =
    last?.fingerprint === print
      ? last
      : { lesson, fingerprint: print, sequence: Math.max(time, 1 + (last?.sequence ?? 0)), time };
  if (stamp !== last)
    list.change((all) => [...all.filter((each) => each.lesson !== lesson), stamp]);
  return { ...(JSON.parse(json) as typeof content), sequence: stamp.sequence, time: stamp.time };
}
