/** A class in memory: a named set of hand-ins for one lesson or activity, with the teacher's marks. */
import { fingerprint } from '../../core/fingerprint.ts';
import type { Lesson } from '../../core/lesson.ts';
import type { Activity } from '../activities/activity.ts';
import { lessonOf } from '../activities/lesson-of.ts';
import { isNewer, type HandIn } from '../hand-in/hand-in.ts';
import { LESSONS } from '../lessons/lessons.ts';
import { isSameName, plainName } from '../students/roster.ts';
import { versionId, type Entry } from './entries.ts';
import { dateAndTime, text } from './strings.ts';

/** `answer` is the answer that was judged. `score` is null if there is only a comment. */
export type Mark = Pick<Extract<Entry, { kind: 'mark' }>, 'answer' | 'score' | 'comment' | 'time'>;

export interface ClassStudent {
  readonly uid: string;
  /** The teacher's spelling, or else the student's. */
  readonly name: string;
  /** What the screen calls the student. No two in a class have the same. */
  readonly label: string;
  /** The group that the teacher has moved the student to, or else the one in `handIn`, which decided the liquid. */
  readonly group: string;
  /** The version that counts. */
  readonly handIn: HandIn;
  /** Every version, newest first. */
  readonly versions: readonly HandIn[];
  readonly removed: boolean;
}

interface StudentFacts {
  readonly versions: Map<string, HandIn>;
  /** By the page's id, and then by the answer. */
  readonly marks: Map<number, Map<string, Mark>>;
  name?: string | null;
  group?: string | null;
  removed?: boolean;
  choice?: { readonly chosen: string; readonly newest: string };
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** The uid on the student's own device. Partners who handed in one notebook under their own names share it. */
export function notebookOf(uid: string): string {
  return uid.replace(/~\w{5}$/, '');
}

/** Only the store changes it. */
export class ClassRecord {
  /** ms since 1970. */
  created = 0;
  /** The lesson's key. It is empty until the class's first entry has been read. */
  lesson = '';
  /** The class's own copy, with its answers. A built-in lesson has none. */
  activity: Activity | undefined;
  /** It is empty until the teacher gives one: see `titleOfClass`. */
  name = '';
  /** The teacher's own, by the question's id. */
  readonly tolerances = new Map<number, number | null>();
  /** The points and groups that are left out of the class's fit. */
  readonly leftOut = new Set<string>();
  deleted = false;

  private readonly facts = new Map<string, StudentFacts>();
  private listed: readonly ClassStudent[] | undefined;

  constructor(readonly id: string) {}

  /** By name, with those who have been removed. It is a new array only after a student has changed. */
  get everyone(): readonly ClassStudent[] {
    return (this.listed ??= this.list());
  }

  get students(): ClassStudent[] {
    return this.everyone.filter(({ removed }) => !removed);
  }

  /** How many students it has, with those who have been removed. */
  get size(): number {
    return this.facts.size;
  }

  isRemoved(uid: string): boolean {
    return this.facts.get(uid)?.removed ?? false;
  }

  /** The uid under which this class keeps a hand-in. Each further name from one notebook is another student. */
  uidFor({ uid, name }: HandIn): string {
    const versions = this.versionsOf(uid);
    if (versions.length === 0 || versions.some((each) => isSameName(each.name, name))) return uid;
    return `${uid.slice(0, 90)}~${fingerprint(`${uid} ${plainName(name)}`)}`;
  }

  /** The labels of the other students who handed in this student's notebook. */
  partnersOf(uid: string): string[] {
    const notebook = notebookOf(uid);
    return this.everyone
      .filter((each) => !each.removed && each.uid !== uid && notebookOf(each.uid) === notebook)
      .map(({ label }) => label);
  }

  /** Newest first. */
  versionsOf(uid: string): HandIn[] {
    const versions = this.facts.get(uid)?.versions.values() ?? [];
    return [...versions].sort((a, b) => (isNewer(a, b) ? -1 : 1));
  }

  /** The `mark` for exactly this answer. Without one, `earlier` is the latest for another answer, so this one needs a new look. */
  markOf(uid: string, page: number, answer: string): { mark?: Mark; earlier?: Mark } {
    const marks = [...(this.facts.get(uid)?.marks.get(page)?.values() ?? [])].filter(
      ({ score, comment }) => score !== null || comment !== '',
    );
    const mark = marks.find((each) => each.answer === answer);
    return mark ? { mark } : { earlier: marks.sort((a, b) => b.time - a.time)[0] };
  }

  apply(entry: Entry): void {
    if (entry.kind === 'class') [this.created, this.lesson] = [entry.created, entry.lesson];
    else if (entry.kind === 'activity') this.activity = entry.activity;
    else if (entry.kind === 'name') this.name = entry.name;
    else if (entry.kind === 'tolerance') this.tolerances.set(entry.page, entry.tolerance);
    else if (entry.kind === 'left-out') this.leftOut[entry.leftOut ? 'add' : 'delete'](entry.what);
    else if (entry.kind === 'deleted') this.deleted = entry.deleted;
    else if (entry.kind === 'mark') {
      const { marks } = this.factsOf(entry.uid);
      marks.set(entry.page, (marks.get(entry.page) ?? new Map()).set(entry.answer, entry));
    } else {
      const facts = this.factsOf(entry.kind === 'hand-in' ? entry.handIn.uid : entry.uid);
      if (entry.kind === 'hand-in') facts.versions.set(versionId(entry.handIn), entry.handIn);
      else if (entry.kind === 'student-name') facts.name = entry.name;
      else if (entry.kind === 'student-group') facts.group = entry.group;
      else if (entry.kind === 'student-removed') facts.removed = entry.removed;
      else facts.choice = entry;
      this.listed = undefined;
    }
  }

  private factsOf(uid: string): StudentFacts {
    if (!this.facts.has(uid)) this.facts.set(uid, { versions: new Map(), marks: new Map() });
    return this.facts.get(uid)!;
  }

  private list(): ClassStudent[] {
    const students = [...this.facts].flatMap(([uid, facts]) => {
      const versions = this.versionsOf(uid);
      if (versions.length === 0) return [];
      const { choice, removed = false } = facts;
      const isChosen = choice?.newest === versionId(versions[0]);
      const handIn = (isChosen && facts.versions.get(choice.chosen)) || versions[0];
      const [name, group] = [facts.name ?? versions[0].name, facts.group ?? handIn.group];
      return [{ uid, name, group, handIn, versions, removed }];
    });
    // Namesakes are numbered in the order of their first hand-ins.
    students.sort(
      (a, b) => a.versions.at(-1)!.time - b.versions.at(-1)!.time || (a.uid < b.uid ? -1 : 1),
    );
    const taken = new Set<string>();
    const counts = new Map<string, number>();
    const labelled = students.map((student): ClassStudent => {
      const name = student.name.trim();
      let [label, count] = [name, counts.get(plainName(name)) ?? 0];
      do label = ++count > 1 || !name ? `${name || '?'} (${count})` : name;
      while (taken.has(plainName(label)));
      counts.set(plainName(name), count);
      taken.add(plainName(label));
      return { ...student, label };
    });
    return labelled.sort((a, b) => collator.compare(a.label, b.label));
  }
}

const lessons = new WeakMap<Activity, Lesson>();

/** Returns undefined for a lesson that only a later release has. The store lists no such class. */
export function findLessonOfClass({ activity, lesson }: ClassRecord): Lesson | undefined {
  if (!activity) return LESSONS.find(({ key }) => key === lesson);
  if (!lessons.has(activity)) lessons.set(activity, lessonOf(activity));
  return lessons.get(activity);
}

export function lessonOfClass(record: ClassRecord): Lesson {
  return findLessonOfClass(record)!;
}

/** The teacher's name for the class, or else the time when it began. */
export function titleOfClass({ name, created }: ClassRecord): string {
  return name.trim() || text().classOf(dateAndTime(created));
}
