/** Adding, removing and erasing students. */
import type { Notifier } from '../../core/lab-api.ts';
import { currentStudent, setCurrentStudent } from '../../platform/student.ts';
import { RECEIVED_KEY } from '../activities/received.ts';
import { LESSONS_KEY } from '../lessons/saved.ts';
import { openNotebook } from '../notebook/open.ts';
import { continueAs } from './confirmation.ts';
import { eraseLists, listNames } from './lists.ts';
import { roster } from './roster.ts';
import { text } from './strings.ts';

/** Whether the student has no name and has made nothing, and so can be deleted without loss. */
export async function isPlaceholder(lab: Notifier, id: string): Promise<boolean> {
  const notebook = await openNotebook(lab, id);
  const hasTables = notebook.hasWork || [...notebook.tables.values()].some(({ lesson }) => !lesson);
  const hasLists = listNames(id).some((name) => ![LESSONS_KEY, RECEIVED_KEY].includes(name));
  const hasHistory = (['undo', 'redo'] as const).some((way) => notebook.nextChanged(way));
  return notebook.isComplete && !roster.find(id)?.name && !hasTables && !hasLists && !hasHistory;
}

/** Deletes the student and all their work, for good. It must not be the present student. */
export async function eraseStudent(lab: Notifier, id: string): Promise<void> {
  await (await openNotebook(lab, id)).erase();
  eraseLists(id);
  roster.delete(id);
}

/** Hands the device to this student. A placeholder that it leaves behind is deleted. */
export async function switchTo(lab: Notifier, id: string): Promise<void> {
  const left = currentStudent();
  continueAs(id);
  if (roster.isUnsaved)
    lab.notify(
      () => text().unsaved,
      () => roster.isUnsaved,
    );
  if (left !== id && (await isPlaceholder(lab, left)) && left !== currentStudent())
    await eraseStudent(lab, left);
}

/** Hides the student and keeps their work. Nobody else's work opens in their place. */
export function removeStudent(id: string): void {
  if (id === currentStudent()) setCurrentStudent(roster.add(''));
  roster.update(id, { removed: true });
}
