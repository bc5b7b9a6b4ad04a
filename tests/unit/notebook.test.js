import { describe, expect, test } from 'vitest';
import { backupOf, restore } from '../../src/classroom/notebook/backup.ts';
import { plainTable } from '../../src/classroom/notebook/cells.ts';
import { withCell, withColumn, without, withRow } from '../../src/classroom/notebook/edits.ts';
import { blankTable, newId, readTable } from '../../src/classroom/notebook/format.ts';
import { FORMULAS, headingFor } from '../../src/classroom/notebook/formulas.ts';
import { Notebook } from '../../src/classroom/notebook/notebook.ts';
import version1 from '../fixtures/notebook-1.json';

/** Storage that several notebooks can share. They hear nothing of each other, which is the worst case. */
function storage(entries = {}) {
  const kept = new Map(Object.entries(structuredClone(entries)));
  const shelf = {
    kept,
    fault: undefined,
    all: async () => structuredClone([...kept]),
    get: async (id) => structuredClone(kept.get(id)),
    async update(id, change) {
      if (shelf.fault) throw shelf.fault;
      kept.set(id, structuredClone(change(structuredClone(kept.get(id)))));
    },
    remove: async (id) => void kept.delete(id),
    watch: () => undefined,
    async open() {
      const notebook = new Notebook(shelf);
      await notebook.sync();
      return notebook;
    },
  };
  return shelf;
}

const [ID] = Object.keys(version1.tables);
const [FIRST, SECOND] = Object.keys(version1.tables[ID].rows).sort();
const fileOf = (content) => new File([JSON.stringify(content)], 'backup.json');
const frequencies = (notebook) =>
  plainTable(notebook.tables.get(ID)).rows.map(([frequency]) => frequency);
const adding = (frequency) => (table) => withRow(table, newId(), { frequency });

describe('version 1', () => {
  test('opens whole, from storage and from a backup', async () => {
    const restored = await storage().open();
    await restore(restored, fileOf(version1));
    for (const notebook of [await storage(version1.tables).open(), restored]) {
      expect(Object.fromEntries(notebook.tables)).toEqual(version1.tables);
      expect(JSON.parse(await backupOf(notebook).text())).toEqual(version1);
    }
  });

  test('means what it meant', () => {
    expect(plainTable(readTable(version1.tables[ID])).rows).toEqual([
      [20, 'Water', 10, 23.5, expect.closeTo(0.07149, 5), expect.closeTo(14.907, 3), null],
      [40, 'Water', 10, 11.9, expect.closeTo(0.27878, 5), expect.closeTo(29.91, 2), '5 gaps'],
      [80, 'Water', 10, null, null, null, '=too fine'],
    ]);
  });
});

describe('two tabs', () => {
  test('keep each other’s rows and cells, and an undo takes back only its own', async () => {
    const shelf = storage(version1.tables);
    const [one, other] = [await shelf.open(), await shelf.open()];
    await Promise.all([one.edit(ID, adding(1)), other.edit(ID, adding(2))]);
    await one.edit(ID, (table) => withCell(table, FIRST, 'frequency', 21));
    await other.edit(ID, (table) => withCell(table, FIRST, 'note', 'seen'));
    expect(frequencies(await shelf.open())).toEqual([21, 40, 80, 1, 2]);
    await one.undo();
    await one.undo();
    const fresh = await shelf.open();
    expect(frequencies(fresh)).toEqual([20, 40, 80, 2]);
    expect(fresh.tables.get(ID).rows[FIRST].note).toBe('seen');
  });

  test('lose nothing that one writes in a table which the other has deleted', async () => {
    const shelf = storage(version1.tables);
    const [one, other] = [await shelf.open(), await shelf.open()];
    await one.remove(ID);
    await other.edit(ID, adding(2));
    expect(frequencies(await shelf.open())).toEqual([20, 40, 80, 2]);
  });
});

test('undo goes back through deletions and typing, to what was there', async () => {
  const shelf = storage(version1.tables);
  const notebook = await shelf.open();
  void notebook.edit(ID, (table) => ({ ...table, rows: without(table.rows, SECOND) }));
  for (const notes of ['a', 'ab', 'abc'])
    void notebook.edit(ID, (table) => ({ ...table, notes }), { run: 'notes' });
  void notebook.remove(ID);
  await notebook.add(new Map([['new', blankTable()]]));
  expect([...shelf.kept.keys()]).toEqual(['lesson 3 B 0', 'new']);
  for (let i = 0; i < 4; i++) await notebook.undo();
  expect(notebook.undoable).toBeUndefined();
  expect(Object.fromEntries(shelf.kept)).toEqual(version1.tables);
});

test('a failed save is told, stays on show and in a backup, and is made later', async () => {
  const shelf = storage(version1.tables);
  const notebook = await shelf.open();
  shelf.fault = new DOMException('', 'QuotaExceededError');
  await notebook.edit(ID, adding(1));
  await notebook.sync();
  expect(notebook).toMatchObject({ trouble: expect.stringMatching(/full/), allSaved: false });
  expect(frequencies(notebook)).toEqual([20, 40, 80, 1]);
  expect(Object.keys(JSON.parse(await backupOf(notebook).text()).tables[ID].rows)).toHaveLength(4);
  shelf.fault = undefined;
  await notebook.edit(ID, adding(2));
  expect(notebook).toMatchObject({ trouble: undefined, allSaved: true });
  expect(frequencies(await shelf.open())).toEqual([20, 40, 80, 1, 2]);
});

test('a table from a later version is never written over, and holds no other up', async () => {
  const later = { version: 2, anything: [1] };
  const shelf = storage({ ...version1.tables, later });
  const notebook = await shelf.open();
  await notebook.edit('later', adding(5));
  await notebook.edit(ID, adding(1));
  expect(notebook.trouble).toMatch(/newer version/);
  expect(shelf.kept.get('later')).toEqual(later);
  expect(frequencies(await shelf.open())).toEqual([20, 40, 80, 1]);
  expect(Object.values(JSON.parse(await backupOf(notebook).text()).tables)).toContainEqual(later);
});

test('restoring keeps both where they differ, adds nothing twice, and refuses other files', async () => {
  const notebook = await storage(version1.tables).open();
  await notebook.edit(ID, adding(1));
  const hostile = {
    ...version1.tables[ID],
    snapshots: { a: { picture: 'https://example.org/a.jpg', caption: '' } },
  };
  const backup = fileOf({ ...version1, tables: { ...version1.tables, hostile } });
  expect(await restore(notebook, backup)).toEqual({ added: 1, alreadyHere: 1, unreadable: 1 });
  expect(await restore(notebook, backup)).toEqual({ added: 0, alreadyHere: 2, unreadable: 1 });
  expect(frequencies(notebook)).toEqual([20, 40, 80, 1]);
  expect([...notebook.tables.values()].map(({ title }) => title)).toContain(
    'Ripples (from a backup)',
  );
  for (const file of [fileOf({ tables: {} }), new File(['{"format":'], 'cut.json')]) {
    await expect(restore(notebook, file)).rejects.toThrow(/not a backup/);
  }
});

test('restoring fills a table that has only been begun', async () => {
  const notebook = await storage({ 'lesson 3 B 0': blankTable() }).open();
  await restore(notebook, fileOf(version1));
  expect(Object.fromEntries(notebook.tables)).toEqual(version1.tables);
});

describe('a computed column', () => {
  const computed = (kind, of, headings, row) => {
    let table = withRow(blankTable(), 'r', row);
    for (const [id, heading] of Object.entries(headings))
      table = withColumn(table, id, { heading });
    return plainTable(withColumn(table, 'f', { heading: '', formula: { kind, of } })).rows[0].at(
      -1,
    );
  };
  const HEADINGS = { a: 'λ (cm)', b: 'f / kHz' };
  const EXPECTED = {
    square: [16, 'λ² (cm²)'],
    root: [2, '√λ (√cm)'],
    inverse: [0.25, '1 ÷ λ (1/cm)'],
    log: [Math.log(4), 'ln {λ ÷ cm}'],
    ratio: [200, 'λ ÷ f (cm/kHz)'],
    product: [0.08, 'λ × f (cm·kHz)'],
    difference: [3.98, 'λ − f (cm)'],
    wavenumber: [Math.PI / 20, 'k (1/mm)'],
    wavenumberSquared: [(Math.PI / 20) ** 2, 'k² (1/mm²)'],
    dispersion: [
      (20 * Math.PI) ** 2 / (50 * Math.PI * Math.tanh(Math.PI / 4)),
      'ω²/(k tanh kh) (m/s²)',
    ],
  };

  test.each(Object.keys(FORMULAS))('by %s has its value and its unit', (kind) => {
    const of = ['a', 'b', 5].slice(0, FORMULAS[kind].operands.length);
    expect(computed(kind, of, HEADINGS, { a: 4, b: 0.02 })).toBeCloseTo(EXPECTED[kind][0], 9);
    expect(headingFor(kind, Object.values(HEADINGS))).toBe(EXPECTED[kind][1]);
  });

  test('is empty where it has no value, or leans on itself', () => {
    for (const a of [0, 'text']) expect(computed('inverse', ['a'], HEADINGS, { a })).toBeNull();
    for (const id of ['f', 'gone', 'constructor'])
      expect(computed('square', [id], HEADINGS, { a: 1 })).toBeNull();
  });
});
