import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workbookOf } from '../unit/workbooks.js';
import { COARSE, NO_GPU, press, useBrowser } from './browser.js';
import { download, enter, tablesOf, turnTo } from './classroom.js';
import { axeFaults, layoutFaults } from './inspect.js';

const open = useBrowser(NO_GPU, COARSE);

const LINK = '#/swing';
const CSV =
  'Our dish\r\nFrequency (Hz);Wavelength (cm)\r\n20;2,35\r\n40;1,19\r\n60;0,86\r\n80;0,7\r\n';

const pick = (page, label, file) => page.getByLabel(label, { exact: true }).setInputFiles(file);
const fileOf = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const choose = (page, name, option) => page.getByRole('combobox', { name }).selectOption(option);

async function addColumn(page, formula) {
  await press(page, 'Add column');
  await choose(page, 'Formula', formula);
}

const SAMPLES = 'tests/fixtures/import';
const sample = (name) => fileOf(name, readFileSync(`${SAMPLES}/${name}`));
const WAVES = '20 23.6; 40 11.9; 80 6.9';
/** The headings and the rows of each sample. */
const RESULTS = {
  'aligned.txt': ['f/Hz|lambda/mm', WAVES],
  'all-unit-cells.csv': ['Frequency (Hz)|Wavelength (mm)', WAVES],
  'clock-and-spaces.txt': [
    'Column 1|Column 2|Column 3',
    '"10:15:01" 0.52 19.8; "10:15:02" 0.61 19.9; "10:15:03" 0.7 20.1; "10:15:04" 0.78 20.2',
  ],
  'labelled-values.txt': ['x|y', '1 2.5; 2 2.7; 3 2.9'],
  'narrow-range.csv': [
    'time (s)|T (°C)',
    '1700000000 20.1; 1700000060 20.6; 1700000120 21; 1700000180 21.6',
  ],
  'run-number.csv': ['Frequency (Hz) Run #1|Wavelength (cm) Run #1', '20 2.36; 40 1.19; 80 0.69'],
  'shift-jis.csv': ['周波数 (Hz)|波長 (mm)', WAVES],
  'unit-cells.csv': ['Trial|Period (s)', '"A" 1.42; "B" 1.44; "C" 1.41'],
  'unit-suffix.csv': [
    'frequency_hz|wavelength_mm|water_depth_m',
    '20 23.6 0.01; 40 11.9 0.01; 80 6.9 0.01',
  ],
  'unnamed-column.txt': ['t|Temperatures|Column 3', '0 18.2 18.9; 60 18.4 19.3; 120 18.5 19.8'],
  'utf-16.txt': ['t (s)|T (°C)', '0 20.5; 30 22.1; 60 23.4'],
  'words-first.csv': [
    'Liquid|Result',
    '"Honey" "no waves"; "Water" 11.9; "Oil" 8.5; "Ethanol" 9.1',
  ],
  'workbook.xlsx': ['f (Hz)|λ (mm)', WAVES],
  'zipped.zip': ['Time (s)|a (m/s^2)', '0 0.1; 0.1 0.4; 0.2 0.2'],
};
const resultOf = ({ columns, rows }) => [
  columns.join('|'),
  rows.map((row) => row.map((cell) => JSON.stringify(cell)).join(' ')).join('; '),
];

/** Resolves with the table, or with the message that refused it. */
const importBytes = (page, { name, buffer }, options) =>
  page.evaluate(
    ([base64, fileName, given]) => {
      const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
      const file = new File([bytes], fileName);
      return minamo.notebook.import(file, given).catch(({ message }) => message);
    },
    [buffer.toString('base64'), name, options],
  );

test('a script imports every sample, and a refusal adds nothing', async () => {
  const page = await open(LINK);
  expect(await importBytes(page, fileOf('ours.csv', 'f,a\n1,"1,234"'))).toMatch(/Line 2.*two ways/);
  expect(await importBytes(page, sample('shift-jis.csv'))).toMatch(/not UTF-8.*encoding/);
  expect(await tablesOf(page)).toEqual([]);
  for (const name of readdirSync(SAMPLES)) {
    // A byte-order mark outranks the encoding that is given.
    const options = /jis|16/.test(name) ? { encoding: 'shift_jis' } : undefined;
    expect(resultOf(await importBytes(page, sample(name), options)), name).toEqual(RESULTS[name]);
  }
  // A sheet this long is one that the library would unpack in a worker.
  const long = workbookOf({ S: [['n', 'note'], ...Array(1000).fill([1, 'a'.repeat(600)])] });
  expect((await importBytes(page, fileOf('long.xlsx', long))).rows).toHaveLength(1000);
});

test(
  'several files are previewed, corrected and added, and one that cannot be read stays on show',
  { tags: 'slow' },
  async () => {
    const page = await open(LINK);
    await enter(page, 'Notebook');
    const names = Object.keys(RESULTS);
    await pick(page, 'Import', names.map(sample));
    await page.getByRole('cell', { name: '23.6' }).waitFor();
    expect(await tablesOf(page)).toEqual([]);
    await press(page, 'Add 13 tables');
    await page
      .getByRole('alert')
      .getByText(/not UTF-8/)
      .waitFor();
    await choose(page, 'Encoding', 'shift_jis');
    await page.getByRole('columnheader', { name: '周波数' }).waitFor();
    await press(page, 'Add table');
    await page.getByRole('heading', { name: 'shift-jis' }).waitFor();
    const added = (await tablesOf(page)).map((table) => [table.title, resultOf(table)]);
    expect(Object.fromEntries(added)).toEqual(
      Object.fromEntries(names.map((name) => [name.split('.')[0], RESULTS[name]])),
    );

    await press(page, 'Back');
    await pick(page, 'Import', fileOf('ours.csv', 'Frequency;Wavelength\nlow;long\n20;1.234\n'));
    await page.getByText(/“1.234” can be read in two ways/).waitFor();
    await choose(page, 'Decimal mark', '.');
    await choose(page, 'separated by', ',');
    await page.getByText('and 1 column.').waitFor();
    await choose(page, 'separated by', ';');
    await choose(page, 'Row of headings', '0');
    await page.getByText('It has 3 rows and 2 columns.').waitFor();
    await choose(page, 'Row of headings', '1');
    await press(page, 'Add table');
    expect(resultOf((await tablesOf(page)).at(-1))).toEqual([
      'Frequency|Wavelength',
      '"low" "long"; 20 1.234',
    ]);

    await turnTo(page, 'Graph');
    await page.getByText('because “Wavelength” has no unit').waitFor();
    await choose(page, 'Unit of Frequency', 'Hz');
    await choose(page, 'Unit of Wavelength', 'cm');
    await page.getByText('Theory, clean surface').waitFor();
  },
);

test('the preview fits in both languages, and axe finds nothing', { tags: 'slow' }, async () => {
  for (const [lang, width, height] of [
    ['en', 320, 568],
    ['ja', 844, 390],
  ]) {
    const page = await open(`?lang=${lang}${LINK}`, { viewport: { width, height } });
    await enter(page, lang === 'en' ? 'Notebook' : 'ノート');
    const files = [fileOf('ours.csv', CSV), sample('shift-jis.csv')];
    await page.locator('.notebook input[multiple]').setInputFiles(files);
    for (const [place, shows] of ['.grid', '.warning'].entries()) {
      await page.locator('.import-preview select').first().selectOption(String(place));
      await page.locator(`.import-preview ${shows}`).waitFor();
      expect([...(await page.evaluate(layoutFaults)), ...(await axeFaults(page))]).toEqual([]);
    }
  }
});

test(
  'pasted measurements are edited, computed, fitted, laid over the theory and exported',
  { tags: 'slow' },
  async () => {
    const page = await open(LINK);
    await importBytes(page, fileOf('ours.csv', 'λ (mm),f (Hz)\n15,30\n'));
    await enter(page, 'Notebook');
    await press(page, 'Paste');
    await page
      .getByRole('textbox', { name: 'Cells' })
      .fill(CSV.replaceAll(';', '\t').replace('0,86', '8,6'));
    for (const name of ['Preview', 'Add table'])
      await page.getByRole('button', { name }).dblclick({ delay: 50 });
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
    await choose(page, 'x axis', { label: 'k² (1/mm²)' });
    await choose(page, 'y axis', { label: 'ω²/(k tanh kh) (m/s²)' });
    await choose(page, 'Line of best fit', 'line');
    expect(await page.locator('.fit').innerText()).toMatch(
      /Slope 75\.4\s±\s1\.3 m\/s² per 1\/mm².*Intercept 9\.10\s±\s0\.65 m\/s²/s,
    );
    await page.getByRole('switch', { name: 'ours' }).check();
    expect(await page.locator('.chart .key span').allInnerTexts()).toEqual([
      'Pasted measurements',
      'ours',
      'Theory, clean surface',
      'Theory, greasy film',
    ]);
    await page.locator('.residuals canvas').waitFor();

    await turnTo(page, 'Report');
    await press(page, 'Add snapshot');
    await page.locator('.snapshot img').evaluate((image) => image.decode());
    await page.getByRole('switch', { name: 'Decimal comma' }).check();
    const { name, buffer } = await download(page, 'Table as CSV');
    expect(name).toBe('Pasted measurements.csv');
    expect(buffer.toString()).toMatch(
      /^\ufeff"Frequency \(Hz\)";"Wavelength \(cm\)";"Note";"k² \(1\/mm²\)".*\r\n60;0,86;"'=1\+1 <i>";0,53/s,
    );
    await press(page, 'Print report');
    await page.locator('.paper .residuals .printed-plot').waitFor();
    expect(await page.locator('.paper').innerText()).toMatch(/Our dish.*Slope/s);
    expect(await page.locator('.paper img').count()).toBe(1);
  },
);

test(
  'measurements imported in the cell lie on its own curve, whose set-up can be changed',
  { tags: 'slow' },
  async () => {
    const page = await open('#/cell?width=22&depth=4&edge=pinned');
    await enter(page, 'Notebook');
    await pick(
      page,
      'Import',
      fileOf('ours.csv', 'Frequency (Hz),Onset (g)\n40,0.2\n60,0.4\n80,0.5\n'),
    );
    await press(page, 'Add table');
    await turnTo(page, 'Graph');
    await page
      .getByText(/22\smm wide and 4\smm deep, with a clean surface and a pinned edge/)
      .waitFor();
    await choose(page, 'Surface, for the theory', 'film');
    await page.getByText(/with a greasy film and a pinned edge/).waitFor();
    await choose(page, 'The theory is for', 'dish');
    await page.getByText('Theory, greasy film').waitFor();
    await choose(page, 'The theory is for', 'cell');
    await page.getByText(/22\smm wide.*greasy film/).waitFor();
    expect(await page.locator('dialog .key').innerText()).toMatch(/^ours\s+Theory, small dish$/);
  },
);
