/** The students, or groups, who use this device. */
import * as v from 'valibot';
import { StoredList } from '../../platform/stored-list.ts';
import { currentStudent, onStudentChange } from '../../platform/student.ts';
import { newId } from '../../core/table.ts';
import { text } from './strings.ts';

const KEY = 'minamo.students';
/** Characters. */
export const MAX_NAME_LENGTH = 40;

const StudentSchema = v.object({
  /** The student's work on this device is stored under it. */
  id: v.string(),
  /** The same on every device, so that a backup finds its owner. */
  uid: v.string(),
  /** It may be empty, and the student then goes by `number`. */
  name: v.string(),
  number: v.number(),
  /** Hidden, with all their work kept. */
  removed: v.optional(v.boolean()),
  /** They have said that nobody else uses the device. */
  alone: v.optional(v.boolean()),
});
export type Student = v.InferOutput<typeof StudentSchema>;

export function tidyName(typed: string): string {
  return Array.from(typed.trim().replace(/\s+/g, ' ')).slice(0, MAX_NAME_LENGTH).join('');
}

/** Case, spaces and the width of characters do not count. */
export function plainName(name: string): string {
  return name.normalize('NFKC').replace(/\s/g, '').toLowerCase();
}

export function isSameName(one: string, other: string): boolean {
  return plainName(one) === plainName(other);
}

function withAdded(
  students: readonly Student[],
  parts: Pick<Student, 'id' | 'uid' | 'name'>,
): Student[] {
  if (students.some(({ id }) => id === parts.id)) return [...students];
  const number = 1 + Math.max(0, ...students.map((each) => each.number));
  return [...students, { ...parts, number }];
}

/** Sends `change`, also when another student takes the device over. */
class Roster extends EventTarget {
  private readonly list = new StoredList(KEY, 1, StudentSchema);
  /** For the student who is using the device, until the list is first written. */
  private readonly firstUid = newId();

  constructor() {
    super();
    onStudentChange(() => this.reload());
    addEventListener('storage', ({ key }) => key === KEY && this.reload());
  }

  /** With those who have been removed, in the order they were added. */
  get all(): readonly Student[] {
    return this.withCurrent(this.list.items);
  }

  /** Those who have not been removed, by name. */
  get active(): Student[] {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    return this.all
      .filter(({ removed }) => !removed)
      .sort((a, b) => compare(this.label(a.id), this.label(b.id)));
  }

  get current(): Student {
    return this.find(currentStudent())!;
  }

  get isShared(): boolean {
    return this.all.some(({ id, removed }) => !removed && id !== currentStudent());
  }

  /** Whether names would be lost when the page closes. */
  get isUnsaved(): boolean {
    return this.list.isUnsaved;
  }

  find(id: string): Student | undefined {
    return this.all.find((each) => each.id === id);
  }

  /** The student who goes by this name, unless they have been removed. */
  named(name: string): Student | undefined {
    return this.active.find(({ id }) => isSameName(this.label(id), name));
  }

  /** What the screen calls a student. No two have the same. */
  label(id: string): string {
    const student = this.find(id);
    if (!student) return '';
    const { name, number } = student;
    if (!name) return text().unnamed(String(number));
    const namesakes = this.all.filter(
      (each) => each.removed === student.removed && isSameName(each.name, name),
    );
    const index = namesakes.findIndex((each) => each.id === id);
    return index > 0 ? `${name} (${index + 1})` : name;
  }

  /** Returns the new student's id. */
  add(name: string, uid: string = newId()): string {
    const id = newId();
    this.change((students) => withAdded(students, { id, uid, name: tidyName(name) }));
    return id;
  }

  /** Lists any of these students who are missing, as they are when the list has been damaged. */
  include(ids: Iterable<string>): void {
    for (const id of ids) {
      if (!this.find(id)) this.change((all) => withAdded(all, { id, uid: newId(), name: '' }));
    }
  }

  update(id: string, changes: Partial<Pick<Student, 'uid' | 'name' | 'removed' | 'alone'>>): void {
    this.change((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
  }

  delete(id: string): void {
    this.change((all) => all.filter((each) => each.id !== id));
  }

  /** Stores the list, which makes a new student's `uid` permanent. */
  save(): void {
    this.change((all) => all);
  }

  announce(): void {
    this.dispatchEvent(new Event('change'));
  }

  private withCurrent(students: readonly Student[]): Student[] {
    return withAdded(students, { id: currentStudent(), uid: this.firstUid, name: '' });
  }

  private change(edit: (students: readonly Student[]) => readonly Student[]): void {
    this.list.change((students) => edit(this.withCurrent(students)));
    this.announce();
  }

  private reload(): void {
    this.list.reload();
    this.announce();
  }
}

export const roster = new Roster();
