import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { isNewer, packHandIn, readHandIn } from '../../src/classroom/hand-in/hand-in.ts';
import { tablesOf } from '../../src/classroom/hand-in/tables.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { expectedTable, tableId } from '../../src/classroom/lessons/tables.ts';
import { withColumn, withoutColumn, withRow } from '../../src/classroom/notebook/edits.ts';
import { pack } from '../../src/classroom/transfer/packet.ts';
import { newDevice } from './device.js';
import { finishedHandIn } from './hand-ins.js';

const [LESSON] = LESSONS;
const SAMPLE = finishedHandIn(LESSON, 'en');

describe('a hand-in', () => {
  test('of version 1 opens', () => {
    const handIn = readHandIn(readFileSync('tests/fixtures/hand-in-1.txt', 'utf8'));
    expect(handIn).toMatchObject({ lesson: '1', name: '山田 あき', group: '3', language: 'ja' });
    const [table] = Object.values(tablesOf(handIn, LESSON));
    expect(Object.keys(table.rows).length).toBeGreaterThan(1);
    expect(Object.values(table.answers)).toContainEqual(expect.objectContaining({ choice: 1 }));
  });

  test.each(LESSONS.map((lesson) => [lesson.number, lesson]))(
    'of lesson %i has only rows and answers, and gives its tables back',
    (_, lesson) => {
      const handIn = readHandIn(packHandIn(finishedHandIn(lesson, 'en')));
      for (const table of Object.values(handIn.tables))
        expect(Object.keys(table)).toEqual(['rows']);
      for (const [name, table] of Object.entries(tablesOf(handIn, lesson))) {
        const { title, columns, rows, graph } = expectedTable({ lesson, group: '3' }, name);
        expect(table).toEqual({ ...table, title, columns, rows, graph, author: '山田 あき' });
      }
    },
  );

  const manyRows = Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [i, {}]));
  const longFormula = { order: 9, heading: '', formula: { kind: 'ratio', of: [1, 2, 3, 4] } };
  test.each([
    ['newer', { version: 2, answers: [] }],
    ['damaged', { uid: '' }],
    ['damaged', { time: 1e300 }],
    ['damaged', { answers: { 1: -1 } }],
    ['damaged', { tables: { a: { rows: { r: { x: {} } } } } }],
    ['damaged', { tables: { a: { rows: {}, columns: { c: longFormula } } } }],
    ['tooLarge', { answers: { 1: 'a'.repeat(20_001) } }],
    ['tooLarge', { tables: { a: { rows: manyRows } } }],
  ])('is refused as %s (%#), on the way in and on the way out', (refusal, parts) => {
    const refused = expect.objectContaining({ refusal });
    expect(() => readHandIn(pack('hand-in', { ...SAMPLE, ...parts }))).toThrow(refused);
    expect(() => packHandIn({ ...SAMPLE, ...parts })).toThrow(refused);
  });

  test('keeps its text as text, and drops keys that would change an object', () => {
    const [name] = Object.keys(LESSON.tables());
    const rows = JSON.parse('{ "__proto__": { "x": 1 }, "r": { "__proto__": 2, "x": "<b>" } }');
    const handIn = readHandIn(pack('hand-in', { ...SAMPLE, tables: { [name]: { rows } } }));
    expect(tablesOf(handIn, LESSON)[name].rows).toStrictEqual({ r: { x: '<b>' } });
  });
});

describe('a student’s hand-in', () => {
  async function openAs(device, name) {
    const app = await device.open();
    if (name) app.roster.update(app.roster.current.id, { name });
    const { handInOf } = await import('../../src/classroom/hand-in/make.ts');
    const config = app.readCode('1');
    const work = new app.LessonWork(app.notebook, config);
    const page = config.lesson.pages('').find(({ choices }) => choices);
    const choose = (choice) => {
      work.answer(page, { question: page.ask, answer: page.choices[choice], choice });
      return app.notebook.save();
    };
    return { ...app, config, work, choose, handIn: () => handInOf(app.notebook, config) };
  }

  test('is the same until the work changes, and is then newer though the clock has gone back', async () => {
    const device = newDevice();
    let app = await openAs(device, 'Aki');
    await app.choose(0);
    const first = app.handIn();
    vi.setSystemTime(Date.now() - 1e9);
    app = await openAs(device);
    expect(packHandIn(app.handIn())).toBe(packHandIn(first));
    await app.choose(1);
    const second = app.handIn();
    await app.choose(0);
    const third = app.handIn();
    expect(second.time).toBeLessThan(first.time);
    expect([isNewer(second, first), isNewer(third, second)]).toEqual([true, true]);
    expect([isNewer(first, second), isNewer(first, first)]).toEqual([false, false]);
  });

  test('is newer when the work goes on from an earlier backup on another device', async () => {
    const app = await openAs(newDevice(), 'Aki');
    const { files } = await app.backupOf(app.lab, ['first']);
    await app.choose(0);
    app.handIn();
    await app.choose(1);
    const first = app.handIn();
    const device = newDevice();
    vi.setSystemTime(first.time + 60_000);
    const other = await device.open();
    await other.restore(other.lab, files[0]);
    const second = (await openAs(device)).handIn();
    expect([second.uid, isNewer(second, first)]).toEqual([first.uid, true]);
  });

  test.each([false, true])(
    'stays theirs if they type their name before restoring (handed in here: %s)',
    async (hasHandedIn) => {
      const app = await openAs(newDevice(), 'Aki');
      const first = app.handIn();
      const { files } = await app.backupOf(app.lab, ['first']);
      const other = await openAs(newDevice(), 'Aki');
      const { uid } = hasHandedIn ? other.handIn() : first;
      await other.restore(other.lab, files[0]);
      expect(other.handIn().uid).toBe(uid);
    },
  );

  test('differs from a namesake’s on another device', async () => {
    const first = (await openAs(newDevice(), 'Aki')).handIn();
    expect((await openAs(newDevice(), 'Aki')).handIn().uid).not.toBe(first.uid);
  });

  test('has what they changed in the notebook, and counts their snapshots', async () => {
    const app = await openAs(newDevice(), 'Aki');
    const [name] = Object.keys(LESSON.tables());
    await app.choose(1);
    await app.notebook.edit(tableId(app.config, name), (table) => {
      const fewer = withoutColumn(table, Object.keys(table.columns)[0]);
      return {
        ...withRow(withColumn(fewer, 'own', { heading: 'Mine' }), 'extra', { own: '=1+1' }),
        title: 'Our swing',
        author: 'Aki and Ben',
        notes: 'It was windy.',
        graph: { ...table.graph, logX: true },
        snapshots: { a: { picture: 'data:image/jpeg;base64,AAAA', caption: '' } },
      };
    });
    const handIn = readHandIn(packHandIn(app.handIn()));
    expect(handIn.snapshots).toBe(1);
    const expected = { ...app.work.table(), snapshots: {}, created: handIn.time };
    expect(tablesOf(handIn, LESSON)[name]).toEqual(expected);
  });
});
