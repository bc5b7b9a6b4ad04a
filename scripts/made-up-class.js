/** Makes up a class's hand-ins, for the benchmark and the tests. */

/**
 * A student who answers everything rightly, and who reads `measure(value, quantity, trial)` where the
 * physics expects `value`. `rowId` is the function in src/classroom/lessons/tables.ts.
 */
export function madeUpHandIn(lesson, rowId, { uid, group = '', measure = (value) => value }) {
  const [answers, tables] = [{}, {}];
  for (const page of lesson.pages(group)) {
    const { record } = page.measuring ?? {};
    if (!record) answers[page.id] = page.right ?? `This is what ${uid} thinks.`;
    for (const [i, trial] of record ? page.trials.entries() : []) {
      const found = Object.entries(trial.expected()).map(([quantity, value]) => [
        quantity,
        quantity === page.measuring.quantity ? measure(value, quantity, i) : value,
      ]);
      tables[record.table] ??= { rows: {} };
      const row = record.row(trial.settings(), Object.fromEntries(found), i);
      tables[record.table].rows[rowId(page, i)] = row;
    }
  }
  const about = { version: 1, lesson: lesson.key, sequence: 1, time: 1.8e12, language: 'en' };
  return { ...about, group, uid, name: uid, answers, tables, snapshots: 0 };
}

/** Puts a class in the database of a page of the app. `keyOf` is the function in src/classroom/classes/entries.ts. */
export function storeClass(page, keyOf, name, handIns) {
  const facts = [
    { kind: 'class', created: 1.8e12, lesson: handIns[0].lesson },
    { kind: 'name', name },
    ...handIns.map((handIn) => ({ kind: 'hand-in', handIn })),
  ];
  const entries = facts.map((fact) => ({ ...fact, version: 1, classId: name.replace(/\W/g, '') }));
  return page.evaluate(
    (json) =>
      new Promise((resolve) => {
        const request = indexedDB.open('minamo.classes');
        request.onupgradeneeded = () => request.result.createObjectStore('entries');
        request.onsuccess = () => {
          const transaction = request.result.transaction('entries', 'readwrite');
          for (const [key, entry] of JSON.parse(json))
            transaction.objectStore('entries').put(entry, key);
          transaction.oncomplete = () => resolve();
        };
      }),
    JSON.stringify(entries.map((entry) => [keyOf(entry), entry])),
  );
}
