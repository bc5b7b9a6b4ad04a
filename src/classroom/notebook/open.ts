import type { Notifier } from '../../core/lab-api.ts';
import { currentStudent, onStudentChange } from '../../platform/student.ts';
import { confirmIfNoWork } from '../students/confirmation.ts';
import { roster } from '../students/roster.ts';
import { Notebook } from './notebook.ts';
import { openStore, studentsWithTables } from './store.ts';
import { text } from './strings.ts';

const notebooks = new Map<string, Promise<Notebook>>();
let listed: Promise<void> | undefined;

/** Says why the notebook could not be read or saved. It is empty if nothing has failed. */
export function describeFailure({ failure, allSaved, isSafeToClose }: Notebook): string {
  if (!failure) return '';
  const cause = text().failure[failure];
  if (allSaved) return text().notRead(cause);
  return isSafeToClose ? text().savedLater(cause) : text().notSaved(cause);
}

async function open(lab: Notifier, student: string): Promise<Notebook> {
  const notebook = new Notebook(
    student,
    openStore(student, 'tables'),
    openStore(student, 'history'),
  );
  const isFailing = (): boolean =>
    notebook.failure !== undefined &&
    (!notebook.allSaved || (!notebook.isComplete && notebook.mayHaveWork));
  const words = (): string => describeFailure(notebook);
  let reported = '';
  notebook.addEventListener('change', () => {
    const [before, now] = [reported, isFailing() ? words() : ''];
    reported = now;
    if (now === before) return;
    // The notebook's dialog says the same itself.
    if (now) lab.notify(words, () => isFailing() && !document.querySelector('minamo-notebook'));
    else lab.changed();
  });
  addEventListener('beforeunload', (event) => notebook.isSafeToClose || event.preventDefault());
  // A tab that was frozen in the background has missed the other tabs' messages.
  document.addEventListener(
    'visibilitychange',
    () => void (document.hidden ? notebook.save() : notebook.sync()),
  );
  onStudentChange(() => void notebook.save());
  // The notebook reports a database that cannot be read.
  listed ??= studentsWithTables().then(
    (ids) => roster.include(ids),
    () => undefined,
  );
  await Promise.all([notebook.sync(), listed]);
  confirmIfNoWork(notebook);
  return notebook;
}

/** A page has one notebook for each student. */
export function openNotebook(lab: Notifier, student: string = currentStudent()): Promise<Notebook> {
  if (!notebooks.has(student)) notebooks.set(student, open(lab, student));
  return notebooks.get(student)!;
}
