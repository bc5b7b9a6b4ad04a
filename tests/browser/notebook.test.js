import { expect, inject, test } from 'vitest';
import version1 from '../fixtures/notebook-1.json';
import { migrated } from '../unit/device.js';
import { COARSE, NO_GPU, noticesOf, press, useBrowser } from './browser.js';
import { carryOn, download, enter, tablesOf, turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';
import { closeDialogs, visitTeaching } from './tour.js';

const open = useBrowser(NO_GPU, COARSE);

const LINK = '#/swing';
const CSV =
  'Our dish\r\nFrequency (Hz);Wavelength (cm)\r\n20;2,35\r\n40;1,19\r\n60;0,86\r\n80;0,7\r\n';
const TABLE = {
  title: 'ours',
  columns: ['Frequency (Hz)', 'Wavelength (cm)'],
  rows: [
    [20, 2.35],
    [40, 1.19],
    [60, 0.86],
    [80, 0.7],
  ],
};

const importing = (page, content = CSV) =>
  page.evaluate(
    (given) =>
      minamo.notebook.import(new File([given], 'ours.csv')).catch(({ message }) => message),
    content,
  );
const pick = (page, label, file) => page.getByLabel(label, { exact: true }).setInputFiles(file);

/** Writes the fixture where version 1 kept it. */
function store(tables) {
  const request = indexedDB.open('minamo.notebook');
  request.onupgradeneeded = () => {
    const shelf = request.result.createObjectStore('tables');
    for (const [id, table] of Object.entries(tables)) shelf.put(table, id);
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve()));
}

test('version 1 opens from storage, and its backup restores on another device', async () => {
  const page = await open(LINK);
  await page.evaluate(store, version1.tables);
  await enter(page, 'Notebook');
  await press(page, 'Continue as Student 1');
  const backup = await download(page, 'Back up');
  expect(JSON.parse(backup.buffer).students[0].tables).toEqual(migrated(version1.tables));

  const other = await open(LINK);
  await enter(other, 'Notebook');
  await pick(other, 'Restore', backup);
  await other.getByText('Tables restored for Student 2: 2.').waitFor();
  expect(await tablesOf(other)).toEqual(await tablesOf(page));
  await other.goto(inject('site') + `#/lesson?code=3&group=b`);
  await carryOn(other);
  await other.getByRole('radio', { name: /same factor/, checked: true }).waitFor();
});

test(
  'two tabs record into one table, and each sees the other’s rows',
  { tags: 'slow' },
  async () => {
    const page = await open(LINK);
    const other = await page.context().newPage();
    await other.goto(inject('site') + `${LINK}?length=3`);
    for (const each of [page, other]) {
      await each.evaluate(() => minamo.ready.then(() => minamo.advance(6)));
      await turnTo(each, 'Measure');
      await each.locator('.record-row').waitFor();
    }
    await press(page, 'Record');
    await other.locator('.badged[data-count="1"]').waitFor();
    const record = (each) =>
      each.getByRole('button', { name: 'Record' }).evaluate(async (button) => {
        for (let row = 0; row < 2; row++) {
          await minamo.advance(0.1);
          button.click();
        }
      });
    await Promise.all([record(page), record(other)]);
    for (const each of [page, other]) await each.locator('.badged[data-count="5"]').waitFor();
    await page.reload();
    const [{ columns, rows }] = await tablesOf(page);
    expect(rows.map((row) => row[columns.indexOf('Length (m)')]).sort((a, b) => a - b)).toEqual([
      2, 2, 2, 3, 3,
    ]);
  },
);

test(
  'a database that is lost until a reload costs no row, and no keystroke',
  { tags: 'slow' },
  async () => {
    const page = await open(LINK);
    await importing(page);
    await page.evaluate(() => {
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException(
          'Connection to Indexed Database server lost. Refresh.',
          'UnknownError',
        );
      };
    });
    expect(await importing(page)).toEqual(TABLE);
    expect(await noticesOf(page)).toMatch(/is not responding.*you can go on working/);
    await enter(page, 'Notebook');
    await page.locator('.entries button').last().click();
    await press(page, 'Edit row 1');
    const box = page.getByRole('textbox', { name: 'Wavelength (cm)' });
    await box.fill('');
    await box.pressSequentially('1,50e1');
    expect(await box.inputValue()).toBe('1,50e1');
    await page.reload();
    expect(await tablesOf(page)).toEqual([{ ...TABLE, rows: TABLE.rows.with(0, [20, 15]) }, TABLE]);

    await enter(page, 'Notebook');
    await carryOn(page);
    await page.locator('.entries button').last().click();
    await press(page, 'Edit row 2');
    await press(page, 'Delete row');
    for (const [keys, rows] of [
      ['Control+z', 4],
      ['Control+Shift+z', 3],
    ]) {
      await page.keyboard.press(keys);
      expect((await tablesOf(page))[0].rows).toHaveLength(rows);
    }
  },
);

test(
  'every screen of the classroom fits, in both languages, and axe finds nothing',
  { tags: 'slow' },
  async () => {
    for (const [lang, width, height] of [
      ['en', 320, 568],
      ['ja', 390, 844],
      ['ja', 844, 390],
    ]) {
      const page = await open(`?lang=${lang}#/dish?width=40`, { viewport: { width, height } });
      await page.evaluate(store, version1.tables);
      const look = async (name) => {
        await page.evaluate(() => minamo.pause());
        const faults = [
          ...(await page.evaluate(layoutFaults)),
          ...(lang === 'en' ? await axeFaults(page) : []),
        ];
        expect.soft(faults, `${lang} ${width} ${name}`).toEqual([]);
      };
      const visit = async (selector, shows = selector) => {
        await page.locator(selector).last().click();
        await page.locator(shows).first().waitFor();
        await look(selector);
      };
      const door = async (icon, shows) => {
        await closeDialogs(page);
        await visit(`header [data-icon=${icon}]`, shows);
      };
      await visit('#tab-measure', 'minamo-who');
      await carryOn(page);
      for (const [i, shows] of [
        '.readings',
        '.jaw',
        '.counter',
        '.measure minamo-plot',
        '.spectrum',
        '.measure .choice',
      ].entries()) {
        await visit(`.tools button:nth-child(${i + 1})`, shows);
      }
      await door('lesson', '.entries');
      await visit('dialog.lessons .dialog-head > .button', '.fields .switch >> nth=3');
      for (const place of [1, 2]) {
        await visit(`.teacher .dialog-row button:nth-child(${place})`, '.paper');
        await page.keyboard.press('Escape');
      }
      await visit('.class-code button', '.qr-code');
      await door('notebook', '.entries');
      await visit('.notebook .dialog-row button', '.students ul');
      await visit('.students li .button', '.students .primary');
      await page.keyboard.press('Escape');
      await visit('.entries button', '.notebook .grid');
      for (const opener of [
        'tbody button',
        'thead th:nth-child(2) button',
        '.stack > .dialog-row button',
      ]) {
        await visit(`.notebook ${opener}`, '.notebook .field');
        await page.locator('.notebook [data-icon=previous]').click();
      }
      await visit('#tab-graph', '.chart');
      await visit('.notebook .enlarge-graph', '.close-graph:visible');
      await page.keyboard.press('Escape');
      await visit('#tab-report', '.snapshot');
      for (const at of [1, 2, 3, 5]) {
        await page.goto(inject('site') + `?lang=${lang}#/lesson?code=2&group=1&page=${at}`);
        await carryOn(page);
        await page.locator('.lesson-head h2', { hasText: new RegExp(`${at} (of|/)`) }).waitFor();
        await look(`page ${at}`);
      }
      await page.locator('minamo-hand-in minamo-name input').fill('Aki');
      await visit('minamo-hand-in .routes .primary', '.large-code .qr-code');
      await closeDialogs(page);
      await look('the code to hand in');
      await page.evaluate(() => minamo.open('swing'));
      await visitTeaching(page, look);
    }
  },
);
