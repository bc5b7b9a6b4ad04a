/**
 * Runs in the page. It reads the browser's storage itself, once the students who do not have the
 * device have nothing left to save.
 * @returns {Promise<{ student: string, removed: string[], work: Record<string, string>, screen: string }>}
 *   `work` holds each student's tables, undo history and lists, as text.
 */
export async function readWork() {
  const read = (key) => JSON.parse(localStorage.getItem(key));
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  // It saves all that the present student has typed.
  await minamo.notebook.tables();
  const student = read('minamo.student')?.id ?? 'first';
  const isUnsaved = (key) => key.startsWith('minamo.unsaved.') && !key.includes(`.${student}.`);
  while (Object.keys(localStorage).some(isUnsaved)) await new Promise(requestAnimationFrame);

  const work = {};
  const add = (id, ...entry) => (work[id] = (work[id] ?? '') + JSON.stringify(entry));
  const students = read('minamo.students')?.items ?? [];
  for (const { id } of students) add(id);
  const database = await result(indexedDB.open('minamo.notebook'));
  const store = database.transaction('tables').objectStore('tables');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
  database.close();
  keys.forEach((key, i) => add(Array.isArray(key) ? key[0] : 'first', key, values[i]));
  for (const key of Object.keys(localStorage).sort())
    if (key.includes('@')) add(key.split('@')[1], key, read(key));

  await new Promise(requestAnimationFrame);
  const boxes = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
  return {
    student,
    removed: students.filter(({ removed }) => removed).map(({ id }) => id),
    work,
    screen: [document.body.textContent, ...boxes].join(' '),
  };
}
