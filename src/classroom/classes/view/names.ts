/** What the class view calls students and groups. */
import { fingerprint } from '../../../core/fingerprint.ts';
import type { ClassStudent } from '../class-record.ts';
import { groupBy } from '../marks/answer-key.ts';
import { groupIdOf } from '../marks/pool.ts';
import { text } from './strings.ts';

/** Both maps are in the order in which to list them. */
export interface Names {
  /** By uid. */
  readonly students: ReadonlyMap<string, string>;
  /** By `groupIdOf`. */
  readonly groups: ReadonlyMap<string, string>;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** The numbers are shuffled, since the order of the register would give the names away. */
function numbered(ids: string[], write: (number: string) => string): Map<string, string> {
  const shuffled = [...new Set(ids)].map((id) => [fingerprint(`${id} ${id}`), id]);
  shuffled.sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(shuffled.map(([, id], i) => [id, write(String(i + 1))]));
}

/** A group's code is hidden too, since students may have typed their names as that. */
export function namesOf(students: readonly ClassStudent[], areHidden: boolean): Names {
  const uids = students.map(({ uid }) => uid);
  if (areHidden)
    return {
      students: numbered(uids, text().hiddenStudent),
      groups: numbered(students.map(groupIdOf), (number) => `#${number}`),
    };
  const groups = [...groupBy(students, groupIdOf)].map(([id, members]): [string, string] => [
    id,
    members[0].group
      ? text().group(members[0].group)
      : members.map(({ label }) => label).join(', '),
  ]);
  return {
    students: new Map(students.map(({ uid, label }) => [uid, label])),
    groups: new Map(groups.sort(([, a], [, b]) => collator.compare(a, b))),
  };
}
