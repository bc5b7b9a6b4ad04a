/** When to ask who is working. An answer holds until the page closes, or the device lies unused. */
import { currentStudent, onStudentChange, setCurrentStudent } from '../../platform/student.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { roster } from './roster.ts';

/** ms with no touch or key, after which someone else may have picked the device up. */
const IDLE = 20 * 60_000;
/** ms */
const IDLE_CHECK = 10_000;

/**
 * `unsure`: there is no valid answer, so ask unless the student has said that they work alone. `ask`: ask
 * in any case. `next`: the student has handed the device on.
 */
let state: 'unsure' | 'confirmed' | 'ask' | 'next' = 'unsure';
let lastUsed = Date.now();

function setState(next: typeof state): void {
  state = next;
  roster.announce();
}

/** Whether work may be shown and changed without asking whose it is. */
export function isConfirmed(notebook: Notebook): boolean {
  if (notebook.student !== currentStudent()) return false;
  confirmIfNoWork(notebook);
  if (state !== 'unsure') return state === 'confirmed';
  return !roster.isShared && roster.current.alone === true;
}

export function isHandedOver(): boolean {
  return state === 'next';
}

/** The person at the screen has said that they are this student. */
export function continueAs(student: string): void {
  setCurrentStudent(student);
  setState('confirmed');
}

/** On a device with no work, whoever begins is the first student. */
export function confirmIfNoWork(notebook: Notebook): void {
  const isFirst = state === 'unsure' && notebook.student === currentStudent() && !roster.isShared;
  if (isFirst && !notebook.mayHaveWork) state = 'confirmed';
}

/** Asks again, even if the student has answered already. */
export function askAgain(): void {
  if (state !== 'next') setState('ask');
}

export function handOver(): void {
  roster.update(currentStudent(), { alone: undefined });
  setState('next');
}

function checkIdle(): void {
  if (state === 'confirmed' && Date.now() - lastUsed > IDLE) setState('unsure');
}

// The change may have been made in another tab.
onStudentChange(() => setState('unsure'));
for (const type of ['pointerdown', 'keydown']) {
  addEventListener(type, () => (lastUsed = Date.now()), true);
}
setInterval(checkIdle, IDLE_CHECK);
document.addEventListener('visibilitychange', checkIdle);
