/** Which student is using the device. All its tabs agree on that. */
import * as v from 'valibot';
import { Stored } from './stored.ts';

/** The id of the student that every device begins with. */
export const FIRST_STUDENT = 'first';

const KEY = 'minamo.student';
const stored = new Stored(KEY, 1, v.object({ id: v.string() }));
const changes = new EventTarget();
let current: string | undefined;

function switchTo(id: string): void {
  if (id === current) return;
  current = id;
  changes.dispatchEvent(new Event('change'));
}

function followOtherTabs(): void {
  switchTo(stored.read()?.id ?? currentStudent());
}

export function currentStudent(): string {
  if (current === undefined) {
    current = stored.read()?.id ?? FIRST_STUDENT;
    globalThis.addEventListener?.('storage', ({ key }) => key === KEY && followOtherTabs());
  }
  return current;
}

export function setCurrentStudent(id: string): void {
  currentStudent();
  stored.change(() => ({ id }));
  switchTo(id);
}

export function onStudentChange(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
}

/** The `localStorage` key of a student's own copy of a `StoredList`. It is backed up and erased with them. */
export function studentKey(key: string, student: string = currentStudent()): string {
  return `${key}@${student}`;
}

/** Returns a function that gives a student's own value, which `make` makes on first use. By default it is the present student's. */
export function perStudent<Value>(make: (student: string) => Value): (student?: string) => Value {
  const values = new Map<string, Value>();
  return (student = currentStudent()) => {
    if (!values.has(student)) values.set(student, make(student));
    return values.get(student)!;
  };
}
