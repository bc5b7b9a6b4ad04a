import { expect, inject, test } from 'vitest';
import version1 from '../fixtures/notebook-1.json';
import { COARSE, NO_GPU, noticesOf, press, useBrowser } from './browser.js';
import { download, enter, tablesOf, turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';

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
const fileOf = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const choose = (page, name, option) => page.getByRole('combobox', { name }).selectOption(option);

async function addColumn(page, formula) {
  await press(page, 'Add column');
  await choose(page, 'Formula', formula);
}

/** Writes the fixture where version 1 kept it. */
function store(tables) {
  const request = indexedDB.open('minamo.notebook');
  request.onupgradeneeded = () => {
    const shelf = request.result.createObjectStore('tables');
    for (const [id, table] of Object.entries(tables)) shelf.put(table, id);
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve()));
}

test('a script imports as the button does, and a refusal adds nothing', async () => {
  const page = await open(LINK);
  expect(await importing(page)).toEqual(TABLE);
  expect(await importing(page, 'f,a\n1,"1,234"')).toMatch(/Line 2.*ambiguous/);
  await enter(page, 'Notebook');
  await pick(page, 'Import', fileOf('old.csv', Buffer.from('\xb5m\n1', 'latin1')));
  await page.getByText(/not UTF-8/).waitFor();
  await pick(page, 'Import', fileOf('ours.csv', CSV));
  await page.getByRole('cell', { name: '2.35' }).waitFor();
  await page.reload();
  expect(await tablesOf(page)).toEqual([TABLE, TABLE]);
});

test('pasted measurements are edited, computed, fitted, laid over the theory and exported', async () => {
  const page = await open(LINK);
  await importing(page, 'λ (mm),f (Hz)\n15,30\n');
  await enter(page, 'Notebook');
  await press(page, 'Paste');
  await page
    .getByRole('textbox', { name: 'Cells' })
    .fill(CSV.replaceAll(';', '\t').replace('0,86', '8,6'));
  await press(page, 'Import');
  await press(page, 'Edit row 3');
  await page.getByRole('textbox', { name: 'Wavelength (cm)' }).fill('０，８６ cm');
  await page.getByRole('textbox', { name: 'Note' }).pressSequentially('=1+1 <i>');
  await press(page, 'Delete row');
  expect((await tablesOf(page))[1].rows).toHaveLength(3);
  await press(page, 'Undo');
  expect((await tablesOf(page))[1].rows[2]).toEqual([60, 0.86, '=1+1 <i>']);
  await page.getByRole('cell', { name: '=1+1 <i>' }).waitFor();

  await addColumn(page, 'wavenumberSquared');
  await press(page, 'Add column');
  await addColumn(page, 'dispersion');
  await press(page, 'Add column');
  await page.getByText('Type a number for Depth (mm).').waitFor();
  await page.getByRole('textbox', { name: 'Depth (mm)' }).fill('10');
  await press(page, 'Add column');
  await turnTo(page, 'Graph');
  await choose(page, 'Across (x)', { label: 'k² (1/mm²)' });
  await choose(page, 'Up (y)', { label: 'ω²/(k tanh kh) (m/s²)' });
  await choose(page, 'Fit', 'line');
  expect(await page.locator('.fit').innerText()).toMatch(
    /Slope 75\.4\s±\s1\.3 m\/s² per 1\/mm².*Intercept 9\.10\s±\s0\.65 m\/s²/s,
  );
  await page.getByRole('switch', { name: 'ours' }).check();
  expect(await page.locator('.chart .key span').allInnerTexts()).toEqual([
    'Pasted measurements',
    'ours',
    'Theory, clean',
    'Theory, film',
  ]);
  await page.locator('.residuals canvas').waitFor();

  await turnTo(page, 'Report');
  await press(page, 'Add snapshot');
  await page.locator('.snapshot img').evaluate((image) => image.decode());
  await page.getByRole('switch', { name: 'Decimal comma' }).check();
  const { name, buffer } = await download(page, 'Table as CSV');
  expect(name).toBe('Pasted measurements.csv');
  expect(buffer.toString()).toMatch(
    /^\ufeffFrequency \(Hz\);Wavelength \(cm\);Note;k² \(1\/mm²\).*\r\n60;0,86;'=1\+1 <i>;0,53/s,
  );
  await press(page, 'Print report');
  await page.locator('.paper .residuals canvas').waitFor();
  expect(await page.locator('.paper').innerText()).toMatch(/Our dish.*Slope/s);
  expect(await page.locator('.paper img').count()).toBe(1);
});

test('version 1 opens from storage, and its backup restores on another device', async () => {
  const page = await open(LINK);
  await page.evaluate(store, version1.tables);
  await enter(page, 'Notebook');
  const backup = await download(page, 'Back up');
  expect(JSON.parse(backup.buffer)).toEqual(version1);

  const other = await open(LINK);
  await enter(other, 'Notebook');
  await pick(other, 'Restore', backup);
  await other.getByText('Tables restored: 2.').waitFor();
  expect(await tablesOf(other)).toEqual(await tablesOf(page));
  await other.goto(inject('site') + `#/lesson?code=3&group=b`);
  await other.getByRole('radio', { name: /same factor/, checked: true }).waitFor();
});

test('two tabs record into one table, and each sees the other’s rows', async () => {
  const page = await open(LINK);
  const other = await page.context().newPage();
  await other.goto(inject('site') + `${LINK}?length=3`);
  for (const each of [page, other]) {
    await each.evaluate(() => minamo.ready.then(() => minamo.advance(6)));
    await turnTo(each, 'Measure');
  }
  await press(page, 'Record');
  await other.locator('.badged[data-count="1"]').waitFor();
  const record = (each) =>
    each
      .getByRole('button', { name: 'Record' })
      .evaluate((button) => (button.click(), button.click()));
  await Promise.all([record(page), record(other)]);
  for (const each of [page, other]) await each.locator('.badged[data-count="5"]').waitFor();
  await page.reload();
  const [{ columns, rows }] = await tablesOf(page);
  expect(rows.map((row) => row[columns.indexOf('Length (m)')]).sort((a, b) => a - b)).toEqual([
    2, 2, 2, 3, 3,
  ]);
});

test('a failed save is reported, loses nothing, and is made good', async () => {
  const page = await open(LINK);
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (...given) {
      if (window.roomy) return put.apply(this, given);
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  expect(await importing(page)).toEqual(TABLE);
  expect(await noticesOf(page)).toMatch(/could not be saved.*storage is full/);
  expect(
    await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))),
  ).toBe(false);
  await enter(page, 'Notebook');
  expect((await download(page, 'Back up')).buffer.toString()).toContain('2.35');
  await page.evaluate(() => (window.roomy = true));
  await press(page, 'Try again');
  await page.locator('.trouble').waitFor({ state: 'detached' });
  await page.reload();
  expect(await tablesOf(page)).toEqual([TABLE]);
});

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
      const door = async (place, shows) => {
        while (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
        await page.locator('[data-icon=gallery]').click();
        await visit(`.doors button:nth-child(${place})`, shows);
      };
      await page.locator('#tab-measure').click();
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
      await door(1, '.entries');
      await door(3, '.fields .switch >> nth=3');
      for (const place of [1, 2]) {
        await visit(`.teacher .sheet-row button:nth-child(${place})`, '.paper');
        await page.keyboard.press('Escape');
      }
      await visit('.issued button', '.qr-code');
      await door(2, '.entries');
      await visit('.entries button', '.notebook .grid');
      for (const opener of [
        'tbody button',
        'thead th:nth-child(2) button',
        '.stack > .sheet-row button',
      ]) {
        await visit(`.notebook ${opener}`, '.notebook .field');
        await page.locator('.notebook [data-icon=previous]').click();
      }
      await visit('#tab-graph', '.chart');
      await visit('#tab-report', '.snapshot');
      for (const at of [1, 2, 3, 5]) {
        await page.goto(inject('site') + `?lang=${lang}#/lesson?code=2&group=1&page=${at}`);
        await page.locator('.lesson-head h2', { hasText: new RegExp(`${at} (of|/)`) }).waitFor();
        await look(`page ${at}`);
      }
    }
  },
);
