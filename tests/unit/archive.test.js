import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { plainTable } from '../../src/classroom/notebook/cells.ts';
import { readFile, tablesIn } from './importing.js';
import { workbookOf, zipOf } from './workbooks.js';

const titlesIn = async (bytes) =>
  (await tablesIn(new File([bytes], 'ours.zip'))).map(({ title }) => title);

const CSV = 't (s),x (m)\n0,1.5\n1,2.5\n';
const SHEET = [
  ['t (s)', 'x (m)'],
  [0, 1.5],
  [1, 2.5],
];

test('a workbook’s cells keep their values, under a title and beside an empty column', async () => {
  const workbook = workbookOf({
    Run: [
      ['Our waves'],
      [],
      [null, 'When', 'f', 'λ (mm)', 'Note'],
      [null, { date: 46024.5 }, '20 Hz', 1.234, 'a\tb "c"'],
      [null, { date: 0.25 }, '40 Hz', 0.1 + 0.2],
    ],
  });
  expect(await readFile(new File([workbook], 'ours.xlsx'), { encoding: 'shift_jis' })).toEqual({
    title: 'ours',
    notes: 'Our waves',
    columns: ['When', 'f (Hz)', 'λ (mm)', 'Note'],
    rows: [
      ['2026-01-02 12:00:00', 20, 1.234, 'a\tb "c"'],
      ['06:00:00', 40, 0.3, null],
    ],
  });
});

test('each sheet of measurements becomes a table', async () => {
  const workbook = workbookOf({
    Empty: [],
    About: [['Our lab'], ['Group', 3]],
    Oil: SHEET,
    Pasted: CSV.split('\n').map((line) => [line]),
    'Metadata Time': SHEET,
  });
  const tables = await tablesIn(new File([workbook], 'ours.xlsx'));
  expect(tables.map(plainTable)).toEqual(
    ['ours – Oil', 'ours – Pasted'].map((title) => ({
      title,
      columns: SHEET[0],
      rows: SHEET.slice(1),
    })),
  );
});

test('a zip gives its tables, and leaves out what only describes them', async () => {
  const beside = {
    'meta/device.csv': CSV,
    'README.txt': '"Our data',
    '__MACOSX/._a.csv': '\0\0',
    'photo.jpg': '\0',
  };
  expect(await titlesIn(zipOf({ ...beside, 'runs/a.csv': CSV }))).toEqual(['ours']);
  expect(await titlesIn(zipOf({ 'a.TSV': CSV, 'b.xlsx': workbookOf({ S: SHEET }) }))).toEqual([
    'ours – a',
    'ours – b/S',
  ]);
});

test('the encoding applies to the files in a zip', async () => {
  const zip = zipOf({ 'a.csv': Buffer.from('\xb5m\n1\n', 'latin1') });
  const file = new File([zip], 'ours.zip');
  await expect(readFile(file)).rejects.toThrow(/not UTF-8/);
  expect((await readFile(file, { encoding: 'latin1' })).columns).toEqual(['µm']);
  await expect(readFile(file, { encoding: 'klingon' })).rejects.toThrow(/“klingon”/);
});

const farCell = Array.from({ length: 40_000 }, (_, i) => (i < 39_999 ? [] : Array(999).concat(1)));

/** It is refused for the size that its directory declares, so the bytes need not be there. */
function declaring41Megabytes() {
  const zip = Buffer.from(zipSync({ 'a.csv': new Uint8Array(50_000) }, { level: 0 }));
  zip.writeUInt32LE(41e6, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['half a zip', () => zipOf({ 'a.csv': CSV }).slice(0, 60), /damaged/],
  ['a broken workbook', () => zipOf({ 'xl/workbook.xml': '<a>' }), /damaged/],
  ['an empty workbook', () => workbookOf({ S: [] }), /empty/],
  ['another format', () => zipOf({ 'content.xml': '<a/>' }), /no CSV/],
  ['an old workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), /\.xls\)/],
  ['one bad table of two', () => zipOf({ 'a.csv': CSV, 'b.csv': `${CSV}"` }), /ours – b: Line 4/],
  ['a far cell', () => workbookOf({ S: farCell }), /too many rows/],
  ['41 MB unpacked', declaring41Megabytes, /40 MB/],
  ['a file of 6 MB inside', () => zipSync({ 'a.csv': new Uint8Array(6e6) }), /5 MB/],
  [
    '51 tables',
    () => zipOf(Object.fromEntries(Array.from({ length: 51 }, (_, i) => [`${i}.csv`, CSV]))),
    /limit is 50/,
  ],
])('%s is refused, with the cause', (_, bytes, cause) =>
  expect(titlesIn(bytes())).rejects.toThrow(cause),
);
