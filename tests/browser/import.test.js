import { expect, test } from 'vitest';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { download, enter, tablesOf, turnTo } from './classroom.js';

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
