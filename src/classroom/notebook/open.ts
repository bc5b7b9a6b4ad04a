import type { LabApi } from '../../core/lab-api.ts';
import { currentStudent, onStudentChange } from '../../platform/student.ts';
import { confirmIfNoWork } from '../students/confirmation.ts';
import { roster } from '../students/roster.ts';
import { Notebook } from './notebook.ts';
import { openStore, studentsWithTables } from './store.ts';
import { troubleInWords } from './strings.ts';

const notebooks = new Map<string, Promise<Notebook>>();
let listed: Promise<void> | undefined;

async function open(room: LabApi, student: string): Promise<Notebook> {
  const notebook = new Notebook(
    student,
    openStore(student, 'tables'),
    openStore(student, 'history'),
  );
  const isFailing = (): boolean =>
    notebook.trouble !== undefined &&
    (!notebook.allSaved || (!notebook.isComplete && notebook.mayHaveWork));
  const words = (): string => troubleInWords(notebook);
  let reported = '';
  notebook.addEventListener('change', () => {
    const [before, now] = [reported, isFailing() ? words() : ''];
    reported = now;
    if (now === before) return;
    // The notebook's dialog says the same itself.
    if (now) room.notify(words, () => isFailing() && !document.querySelector('minamo-notebook'));
    else room.changed();
  });
  addEventListener('beforeunload', (event) => notebook.isSafeToClose || event.preventDefault());
  // A page that was frozen in the background heard nothing from the others.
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
export function openNotebook(room: LabApi, student: string = currentStudent()): Promise<Notebook> {
  if (!notebooks.has(student)) notebooks.set(student, open(room, student));
  return notebooks.get(student)!;
}
