import { describe, expect, test, vi } from 'vitest';
import { salvage } from '../../src/classroom/backup/salvage.ts';
import { withRow } from '../../src/classroom/notebook/edits.ts';
import { blankTable } from '../../src/core/table.ts';
import version1 from '../fixtures/notebook-1.json';
import version2 from '../fixtures/notebook-2.json';
import version3 from '../fixtures/notebook-3.json';
import { migrated, newDevice } from './device.js';

const [ID] = Object.keys(version1.tables);
const [, SECOND] = Object.keys(version1.tables[ID].rows).sort();
const TABLES = migrated(version1.tables);

const fileOf = (content) =>
  new File([typeof content === 'string' ? content : JSON.stringify(content)], 'backup.json');
const tablesOf = async (app, student) => Object.fromEntries((await app.notebookOf(student)).tables);
const everyone = (app) => app.roster.active.map(({ id }) => id);

async function restored(app, content) {
  const { faults, ...counts } = await app.restore(app.lab, fileOf(content));
  return { ...counts, faults: faults.map((fault) => fault()) };
}

describe('a version-1 backup', () => {
  test('restores whole, to the present student', async () => {
    const app = await newDevice().open();
    expect(await restored(app, `\ufeff${JSON.stringify(version1, null, 1)}`)).toEqual({
      added: 2,
      alreadyHere: 0,
      students: ['first'],
      faults: [],
    });
    expect(await tablesOf(app, 'first')).toEqual(TABLES);
  });

  test('keeps both where they differ, and adds nothing twice', async () => {
    const app = await newDevice(version1.tables).open();
    await app.notebook.edit(ID, (table) => withRow(table, 'z', { frequency: 1 }));
    expect(await restored(app, version1)).toMatchObject({ added: 1, alreadyHere: 1 });
    expect(await restored(app, version1)).toMatchObject({ added: 0, alreadyHere: 2 });
    expect(app.notebook.tables.get(ID).rows.z).toEqual({ frequency: 1 });
    expect([...app.notebook.tables.values()].map(({ title }) => title)).toContain(
      'Ripples (from a backup)',
    );
  });

  test('fills a table that has only been begun', async () => {
    const app = await newDevice({ 'lesson 3 B 0': blankTable() }).open();
    await restored(app, version1);
    expect(await tablesOf(app)).toEqual(TABLES);
  });
});

describe('a version-2 backup', () => {
  test('restores each student whole, beside the one who is here, and backs up the same', async () => {
    const app = await newDevice(version1.tables).open();
    app.roster.update('first', { name: 'Aki' });
    const { students } = await restored(app, version2);
    expect(await restored(app, version2)).toMatchObject({ added: 0, students, faults: [] });
    expect(students.map((id) => app.roster.label(id))).toEqual(['Aki (2)', '3班']);
    expect([app.currentStudent(), await tablesOf(app)]).toEqual(['first', TABLES]);
    const { files } = await app.backupOf(app.lab, students);
    expect(JSON.parse(await files[0].text())).toEqual({
      ...version2,
      students: version2.students.map((each) => ({ ...each, tables: migrated(each.tables) })),
    });
  });

  test('with version-3 tables keeps the set-up of their theory', async () => {
    const app = await newDevice().open();
    const { students } = await restored(app, version3);
    const { files } = await app.backupOf(app.lab, students);
    expect(JSON.parse(await files[0].text())).toEqual(version3);
  });

  test('of one student finds them, though they have been renamed and removed', async () => {
    const app = await newDevice(version1.tables).open();
    const [file] = (await app.backupOf(app.lab, ['first'])).files;
    await app.notebook.remove(ID);
    app.roster.update('first', { name: 'Aki' });
    app.removeStudent('first');
    await app.restore(app.lab, file);
    expect([everyone(app), await tablesOf(app)]).toEqual([['first'], TABLES]);
  });

  test.each([
    ['', 1],
    ['３班', 1],
    ['Ben', 2],
  ])('of one student, on a device where “%s” has begun, leaves %i', async (name, count) => {
    const app = await newDevice().open();
    app.roster.update('first', { name });
    await restored(app, { ...version2, students: version2.students.slice(1) });
    expect(everyone(app)).toHaveLength(count);
    expect(await tablesOf(app)).toEqual(count === 1 ? migrated(version2.students[1].tables) : {});
  });

  test('that would be too large comes in parts, each of which restores', async () => {
    const app = await newDevice(version1.tables).open();
    const { files } = await app.backupOf(app.lab, ['first'], { largest: 2000 });
    expect(files.map(({ size }) => size <= 2000)).toEqual([true, true]);
    const other = await newDevice().open();
    for (const file of files.toReversed()) await other.restore(other.lab, file);
    expect([everyone(other).length, await tablesOf(other)]).toEqual([1, TABLES]);
  });
});

describe('a damaged backup', () => {
  test('loses only the parts at fault, and names each', async () => {
    const backup = structuredClone(version1);
    const table = backup.tables[ID];
    table.rows[SECOND]['wavelength mm'] = { not: 'a cell' };
    table.snapshots.hostile = { picture: 'https://example.org/a.jpg', caption: '' };
    table.graph.fit = 'spline';
    Object.assign(backup.tables, { later: { version: 99, title: 'Later' }, gone: 5 });
    const app = await newDevice().open();
    expect((await restored(app, backup)).faults).toEqual([
      'In “Ripples”, the cell in row 2 under “Wavelength (mm)” could not be read.',
      'In “Ripples”, a snapshot could not be read.',
      'In “Ripples”, the graph’s settings could not be read.',
      '“Later” comes from a newer version, and was left out.',
      '“gone” is damaged, and was left out.',
    ]);
    const expected = structuredClone(TABLES);
    delete expected[ID].rows[SECOND]['wavelength mm'];
    expected[ID].graph.fit = 'none';
    expect(await tablesOf(app)).toEqual(expected);
  });

  test('names the cell where its text is broken', async () => {
    const app = await newDevice().open();
    const { faults, added } = await restored(
      app,
      JSON.stringify(version1).replace('11.9', '11.x9'),
    );
    expect([added, faults[1]]).toEqual([2, expect.stringMatching(/“Ripples”.*row 2.*Wavelength/)]);
  });

  test('that is cut short anywhere gives every cell before the cut, and no wrong one', async () => {
    const { repair } = await import('../../src/classroom/backup/repair.ts');
    const json = JSON.stringify(version1);
    let most = 0;
    for (let end = json.indexOf('"columns"'); end < json.length; end++) {
      const { value, isDamaged } = salvage(json.slice(0, end));
      const { rows } = repair(ID, value.students[0].tables[ID]).table;
      expect([isDamaged, version1.tables[ID].rows]).toMatchObject([true, rows]);
      const cells = Object.values(rows).flatMap(Object.keys).length;
      expect(cells).toBeGreaterThanOrEqual(most);
      most = cells;
    }
    expect(most).toBe(13);
  });

  test('with any one quote or bracket lost or doubled in a table, keeps every other table and student', () => {
    const json = JSON.stringify(version2);
    const [{ tables }, other] = version2.students;
    const [from, to] = [json.indexOf('"title"'), json.indexOf('{"uid"', json.indexOf('"title"'))];
    for (const { index, 0: mark } of json.slice(from, to).matchAll(/["{}[\],]/g)) {
      for (const instead of ['', mark + mark]) {
        const { value, isDamaged } = salvage(
          json.slice(0, from + index) + instead + json.slice(from + index + 1),
        );
        const students = value.students.filter((each) => each.tables);
        expect([isDamaged, Object.keys(students[0].tables), students[1]]).toEqual([
          true,
          Object.keys(tables),
          other,
        ]);
      }
    }
  });

  test('is repaired whichever value is wrong', async () => {
    const { repair } = await import('../../src/classroom/backup/repair.ts');
    const paths = (tree) =>
      Object.entries(tree).flatMap(([key, value]) => [
        [key],
        ...(typeof value === 'object' ? paths(value).map((path) => [key, ...path]) : []),
      ]);
    for (const [id, whole] of Object.entries(version1.tables)) {
      for (const path of paths(whole)) {
        const entry = structuredClone(whole);
        path.slice(0, -1).reduce((tree, key) => tree[key], entry)[path.at(-1)] = null;
        const { table, faults } = repair(id, entry);
        expect(
          faults.map((fault) => fault()),
          path.join(),
        ).toEqual([expect.stringMatching(/^In “/)]);
        const others = (rows) => (path[0] === 'rows' ? {} : rows);
        expect(others(table.rows)).toEqual(others(whole.rows));
      }
    }
  });
});

test('a file that is too large, foreign or newer is refused with the cause, and adds nothing', async () => {
  const app = await newDevice().open();
  const huge = { name: 'huge.json', size: 400e6, text: vi.fn() };
  await expect(app.restore(app.lab, huge)).rejects.toThrow(/is 400 MB.*at most 100 MB/);
  expect(huge.text).not.toHaveBeenCalled();
  for (const content of [{ tables: {} }, '{"format":', '', 'null', 'a,b\n1,2', '['.repeat(1e5)])
    await expect(restored(app, content)).rejects.toThrow(/not a backup/);
  await expect(restored(app, { ...version2, version: 4 })).rejects.toThrow(/newer version/);
  expect([everyone(app), await tablesOf(app)]).toEqual([['first'], {}]);
});
