import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { plainTable, rowIdsOf, sourcesOf } from '../../src/classroom/notebook/cells.ts';
import { withColumn, without, withRow } from '../../src/classroom/notebook/edits.ts';
import { blankTable, newId, readTable } from '../../src/core/table.ts';
import { FORMULAS, headingFor } from '../../src/classroom/notebook/formulas.ts';
import version1 from '../fixtures/notebook-1.json';
import { migrated, newDevice } from './device.js';

const [ID] = Object.keys(version1.tables);
const [FIRST, SECOND] = Object.keys(version1.tables[ID].rows).sort();
const TABLES = migrated(version1.tables);
const LOST = new DOMException('Connection lost. Refresh the page to try again', 'UnknownError');
const FULL = new DOMException('', 'QuotaExceededError');

const opened = async (device) => (await device.open()).notebook;
const frequencies = (notebook) =>
  plainTable(notebook.tables.get(ID)).rows.map(([frequency]) => frequency);
const adding = (frequency) => (table) => withRow(table, newId(), { frequency });

describe('version 1', () => {
  test('opens whole, as the first student’s', async () => {
    const { notebook, roster } = await newDevice(version1.tables).open();
    expect(Object.fromEntries(notebook.tables)).toEqual(TABLES);
    expect(roster.all.map(({ id }) => id)).toEqual([notebook.student]);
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
    const device = newDevice(version1.tables);
    const [one, other] = [await opened(device), await opened(device)];
    await Promise.all([one.edit(ID, adding(1)), other.edit(ID, adding(2))]);
    await one.setCell(ID, FIRST, 'frequency', 21);
    await other.setCell(ID, FIRST, 'note', 'seen');
    await Promise.all([one.save(), other.save()]);
    expect(frequencies(await opened(device))).toEqual([21, 40, 80, 1, 2]);
    await one.undoOrRedo('undo');
    await one.undoOrRedo('undo');
    const fresh = await opened(device);
    expect(frequencies(fresh)).toEqual([20, 40, 80, 2]);
    expect(fresh.tables.get(ID).rows[FIRST].note).toBe('seen');
  });

  test('lose nothing that one writes in a table which the other has deleted', async () => {
    const device = newDevice(version1.tables);
    const [one, other] = [await opened(device), await opened(device)];
    await one.remove(ID);
    await other.edit(ID, adding(2));
    expect(frequencies(await opened(device))).toEqual([20, 40, 80, 2]);
  });

  test('do not save an old keystroke over a newer one', async () => {
    const device = newDevice(version1.tables);
    const one = await opened(device);
    await one.setCell(ID, FIRST, 'frequency', 21);
    const other = await opened(device);
    await other.setCell(ID, FIRST, 'frequency', 22);
    await other.save();
    await one.sync();
    expect([frequencies(one)[0], frequencies(await opened(device))[0]]).toEqual([22, 22]);
  });
});

describe('undo and redo', () => {
  test('go through deletions and typing, even after a restart', async () => {
    const device = newDevice(version1.tables);
    let notebook = await opened(device);
    void notebook.edit(ID, (table) => ({ ...table, rows: without(table.rows, SECOND) }));
    for (const notes of ['a', 'ab', 'abc'])
      void notebook.edit(ID, (table) => ({ ...table, notes }), { mergeKey: 'notes' });
    void notebook.remove(ID);
    await notebook.add(new Map([['new', blankTable()]]));
    const edited = Object.fromEntries(notebook.tables);
    expect([...device.kept().keys()]).toEqual(['lesson 3 B 0', 'new']);
    for (const [direction, tables] of [
      ['undo', TABLES],
      ['redo', edited],
    ]) {
      vi.advanceTimersByTime(1000);
      notebook = await opened(device);
      for (let i = 0; i < 4; i++) await notebook.undoOrRedo(direction);
      expect(notebook.nextChanged(direction)).toBeUndefined();
      expect(Object.fromEntries((await opened(device)).tables)).toEqual(tables);
    }
  });

  test('retrace any run of edits exactly, and a new edit ends the redo', async () => {
    const notebook = await opened(newDevice(version1.tables));
    const state = () => structuredClone(Object.fromEntries(notebook.tables));
    let count = 0;
    const EDITS = [
      () => notebook.edit(ID, adding(count++)),
      () =>
        notebook.edit(ID, (table) => ({
          ...table,
          rows: without(table.rows, rowIdsOf(table).at(-1)),
        })),
      () => notebook.edit(ID, (table) => withColumn(table, newId(), { heading: 'x' })),
      () => notebook.setCell(ID, FIRST, `c${count++}`, count),
      () => notebook.add(new Map([[newId(), blankTable()]])),
    ];
    const retraced = async (edits) => {
      const states = [state()];
      for (const edit of [EDITS[0], EDITS[0], EDITS[0], EDITS[0], ...edits]) {
        await edit();
        expect(notebook.nextChanged('redo')).toBeUndefined();
        states.push(state());
      }
      for (const [direction, expected] of [
        ['undo', states.toReversed()],
        ['redo', states],
        ['undo', states.toReversed()],
      ]) {
        for (const each of expected.slice(1)) {
          await notebook.undoOrRedo(direction);
          expect(state()).toEqual(each);
        }
      }
    };
    const edits = fc.array(fc.constantFrom(...EDITS), { maxLength: 6 });
    await fc.assert(fc.asyncProperty(edits, retraced), { seed: 1, numRuns: 25 });
  });

  test('never delete a table that has since been given an answer', async () => {
    const notebook = await opened(newDevice());
    await notebook.add(new Map(Object.entries(TABLES)));
    await notebook.edit(ID, (table) => ({ ...table, notes: 'new' }), { final: true });
    for (let i = 0; i < 2; i++) await notebook.undoOrRedo('undo');
    expect([...notebook.tables.keys()]).toEqual([ID]);
  });

  test('go through another tab’s edits in their order', async () => {
    const device = newDevice();
    const one = await opened(device);
    await one.add(new Map([[ID, TABLES[ID]]]));
    const other = await opened(device);
    await one.edit(ID, adding(1));
    await other.sync();
    await other.undoOrRedo('undo');
    expect(frequencies(other)).toEqual([20, 40, 80]);
  });

  test('keep the last hundred steps', async () => {
    const device = newDevice(version1.tables);
    const notebook = await opened(device);
    for (let i = 0; i < 110; i++) await notebook.edit(ID, adding(i));
    expect(device.kept('first', 'history').size).toBe(100);
  });
});

describe('typing', () => {
  const large = {
    ...version1.tables[ID],
    rows: Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`r${i}`, { frequency: i }])),
  };

  test('copies and writes no table, and keeps one small record of all the keys', async () => {
    const device = newDevice({ [ID]: large });
    const notebook = await opened(device);
    const { rows, snapshots } = notebook.tables.get(ID);
    const ids = rowIdsOf(notebook.tables.get(ID));
    for (let keys = 1; keys <= 300; keys++)
      await notebook.setCell(ID, 'r7', 'note', 'a'.repeat(keys));
    for (let keys = 1; keys <= 300; keys++)
      await notebook.edit(ID, (table) => ({ ...table, notes: 'b'.repeat(keys) }), {
        mergeKey: 'notes',
      });
    const table = notebook.tables.get(ID);
    expect([table.rows === rows, table.snapshots === snapshots, rowIdsOf(table) === ids]).toEqual([
      true,
      true,
      true,
    ]);
    expect(device.kept().get(ID)).toEqual(large);
    expect(
      JSON.stringify([device.local, [...device.kept('first', 'history')]]).length,
    ).toBeLessThan(2000);

    await vi.advanceTimersByTimeAsync(3000);
    expect(device.kept().get(ID)).toMatchObject({
      notes: 'b'.repeat(300),
      rows: { r7: { note: 'a'.repeat(300) } },
    });
    expect(Object.keys(device.local)).toEqual([]);
  });

  test('outlasts a page that closes at once', async () => {
    const device = newDevice(version1.tables);
    void (await opened(device)).setCell(ID, FIRST, 'frequency', 21);
    expect(frequencies(await opened(device))).toEqual([21, 40, 80]);
  });
});

test('a lost database costs no row, though the page is reloaded twice, and is told in our words', async () => {
  const device = newDevice(version1.tables);
  const { notebook, lab } = await device.open();
  device.fault = LOST;
  await notebook.edit(ID, adding(1));
  await notebook.edit('new', adding(5), { blank: blankTable() });
  expect(notebook).toMatchObject({ failure: 'disconnected', allSaved: false, isSafeToClose: true });
  expect(lab.notices).toEqual([expect.stringMatching(/^The browser’s storage.*go on working\.$/)]);

  vi.advanceTimersByTime(1000);
  const stillLost = await opened(device);
  expect([stillLost.isComplete, ...stillLost.tables.keys()]).toEqual([false, 'new']);
  await stillLost.edit('new', adding(6));
  device.fault = undefined;
  const mended = await opened(device);
  expect(frequencies(mended)).toEqual([20, 40, 80, 1]);
  expect(Object.values(device.kept().get('new').rows)).toEqual([
    { frequency: 5 },
    { frequency: 6 },
  ]);
  expect(mended.allSaved).toBe(true);
});

test('with no room anywhere, work stays on show and in a backup, and is saved later', async () => {
  const device = newDevice(version1.tables);
  const { notebook, lab, window, backupOf } = await device.open();
  device.fault = device.localFault = FULL;
  await notebook.edit(ID, adding(1));
  await notebook.sync();
  expect(lab.notices).toEqual([expect.stringMatching(/storage is full.*back it up/)]);
  expect(window.dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);
  expect(frequencies(notebook)).toEqual([20, 40, 80, 1]);
  const { students } = JSON.parse(await (await backupOf(lab, ['first'])).files[0].text());
  expect(Object.keys(students[0].tables[ID].rows)).toHaveLength(4);
  device.fault = device.localFault = undefined;
  await notebook.edit(ID, adding(2));
  expect(notebook).toMatchObject({ failure: undefined, allSaved: true });
  expect(frequencies(await opened(device))).toEqual([20, 40, 80, 1, 2]);
});

test('persistent storage is asked for at the first save, and not before', async () => {
  const device = newDevice(version1.tables);
  const notebook = await opened(device);
  expect(device.persist).not.toHaveBeenCalled();
  for (const frequency of [1, 2]) await notebook.edit(ID, adding(frequency));
  expect(device.persist).toHaveBeenCalledOnce();
});

test('a table from a later version is never written over, and holds no other up', async () => {
  const later = { version: 99, anything: [1] };
  const device = newDevice({ ...version1.tables, later });
  const { notebook, lab, backupOf } = await device.open();
  await notebook.edit('later', adding(5));
  await notebook.edit(ID, adding(1));
  expect(notebook.failure).toBe('newer');
  expect(device.kept().get('later')).toEqual(later);
  expect(frequencies(await opened(device))).toEqual([20, 40, 80, 1]);
  const { students } = JSON.parse(await (await backupOf(lab, ['first'])).files[0].text());
  expect(Object.values(students[0].tables)).toContainEqual(later);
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

  test('is computed once a row, however often a chain uses it', () => {
    let table = withColumn(withRow(blankTable(), 'r', { c0: 1 }), 'c0', { heading: 'x' });
    for (let i = 1; i <= 200; i++) {
      const formula = { kind: 'product', of: [`c${i - 1}`, `c${i - 1}`] };
      table = withColumn(table, `c${i}`, { heading: '', formula });
    }
    const compute = vi.spyOn(FORMULAS.product, 'compute');
    expect(plainTable(table).rows[0].at(-1)).toBe(1);
    expect(compute).toHaveBeenCalledTimes(200);
    expect(sourcesOf(table, 'c200')).toEqual(['c0']);
    compute.mockRestore();
  });

  test('is offered no heading that doubles without end', () => {
    let heading = 'x (m)';
    for (let i = 0; i < 40; i++) heading = headingFor('product', [heading, heading]);
    expect(heading.length).toBeLessThan(300);
  });
});
