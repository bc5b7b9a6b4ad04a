import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readCsv } from '../../src/classroom/csv/read.ts';
import { csvFile, surfaceTable } from '../../src/classroom/csv/write.ts';

const read = (content, name = 'run.csv') => readCsv(new File([content], name));
const rowsOf = async (content) => (await read(content)).rows;

const HEADER = 'Frequency (Hz),Wavelength (mm),Note';
const CLEAN = `${HEADER}\n20,23.5,first\n40,11.875,\n80,-0.5,a b\n`;
const TABLE = {
  title: 'run',
  columns: ['Frequency (Hz)', 'Wavelength (mm)', 'Note'],
  rows: [
    [20, 23.5, 'first'],
    [40, 11.875, null],
    [80, -0.5, 'a b'],
  ],
};
const european = (delimiter) => CLEAN.replaceAll(',', delimiter).replaceAll('.', ',');
const quoted = (content) => content.replace(/[^;\n]+/g, '"$&"').replaceAll(';', ',');

test.each(
  Object.entries({
    'a clean file': CLEAN,
    semicolons: CLEAN.replaceAll(',', ';'),
    'semicolons with decimal commas': european(';'),
    tabs: CLEAN.replaceAll(',', '\t'),
    'tabs with decimal commas': european('\t'),
    'quoted decimal commas': quoted(european(';')),
    'a byte-order mark': `\ufeff${CLEAN}`,
    'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
    'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
    'mixed line ends': CLEAN.replace('\n', '\r\n').replace('first\n', 'first\r'),
    'no last line end': CLEAN.trim(),
    'blank rows': `\n\n${CLEAN.replaceAll('\n', '\n,,\n \n')}`,
    'empty columns': CLEAN.replace(/^.+$/gm, ',$&,,'),
    'a title': `Faraday waves\n${CLEAN}`,
    'a padded title and a gap': `Faraday waves,,\n,,\n${CLEAN}`,
    'a title with commas': `Faraday waves, group 3, Tuesday, room 12\n${CLEAN}`,
    'a title with commas, over semicolons': `Waves, group 3\n\n${european(';')}`,
    'settings above the header': `Waves\n2026\nDepth,10\nLiquid,water\n${CLEAN}`,
    'Excel’s sep line': `sep=;\r\n${european(';')}`,
    'units on a line of their own': CLEAN.replace(HEADER, 'Frequency,Wavelength,Note\nHz,mm,'),
    'units twice over': CLEAN.replace(HEADER, `${HEADER}\nHz,mm,`),
    'units in the cells': CLEAN.replace(/^\d+/gm, '$& Hz')
      .replace('23.5', '23.5mm')
      .replace(' (Hz)', ''),
    'a title in quotes': `"Faraday" waves lab\n${CLEAN}`,
    'numbers above the header': `2026,3\nGroup,3\nDepth (mm),10\nWidth,60\n${CLEAN}`,
    'a repeated header': CLEAN.replace('\n80', `\n${HEADER}\n80`),
    quotes: quoted(CLEAN.replaceAll(',', ';')),
    spaces: CLEAN.replaceAll(',', ' , '),
    exponents: CLEAN.replace('23.5', '2.35E+01').replace('-0.5', '-5e-1').replace('40', '+4e1'),
    'exponents with decimal commas': european(';').replace('23,5', '2,35E+01'),
    'full-width digits': CLEAN.replace(/[\d.-]/g, (c) =>
      String.fromCharCode(c.charCodeAt(0) + 0xfee0),
    ),
    'a true minus sign': CLEAN.replace('-', '−'),
  }),
)('%s gives the same table', async (_, content) => {
  expect(await read(content)).toMatchObject(TABLE);
});

test('what stands above the header is kept as notes', async () => {
  expect((await read(`Waves, group 3\nDepth,10\n${CLEAN}`)).notes).toBe(
    'Waves, group 3\nDepth, 10',
  );
});

test.each([
  ['f,a\n1,1.234\n', [[1, 1.234]]],
  ['f;a\n1;1,234\n', [[1, 1.234]]],
  [
    'f\ta\n1\t1,234\n2\t0,5\n',
    [
      [1, 1.234],
      [2, 0.5],
    ],
  ],
  [
    'f,a\n1,"1,234"\n2,5.5\n',
    [
      [1, 1234],
      [2, 5.5],
    ],
  ],
  [
    'f;a\n1;1.234,5\n2;1 234\n',
    [
      [1, 1234.5],
      [2, 1234],
    ],
  ],
  ['a\n1,5\n2,25\n', [[1.5], [2.25]]],
  [
    '1,2\n3,4\n',
    [
      [1, 2],
      [3, 4],
    ],
  ],
  [
    'f,a\nn/a,2\n3,4\n5,6\n',
    [
      ['n/a', 2],
      [3, 4],
      [5, 6],
    ],
  ],
  [
    'name,a\nAki,2\nBo,4\n',
    [
      ['Aki', 2],
      ['Bo', 4],
    ],
  ],
  ['name,liquid\nAki,oil\n', [['Aki', 'oil']]],
  [
    'f,a\n1,"two\nlines; ""here"""\n2,10²\n3,1e999\n',
    [
      [1, 'two\nlines; "here"'],
      [2, '10²'],
      [3, '1e999'],
    ],
  ],
])('%j is read rightly', async (content, rows) => {
  expect(await rowsOf(content)).toEqual(rows);
});

test.each([
  ['Liquid,Wavelength (mm)\nhoney,none\nwater,23.1', 'Liquid|Wavelength (mm)', 2],
  [
    'Frequency (Hz),Wavelength (mm)\nWater,clean\n20,23\n40,12',
    'Frequency (Hz)|Wavelength (mm)',
    3,
  ],
  ['a,b\nn/a,n/a\n1,2', 'a|b', 2],
  ['Time,Angle,Speed\ns,deg,rad/s\n1,2,3', 'Time (s)|Angle (deg)|Speed (rad/s)', 1],
  ['f (Hz),λ (mm),\n,Trial 1,Trial 2\n20,23,24', 'f (Hz)|λ Trial 1 (mm)|λ Trial 2 (mm)', 1],
  ['Group,3\nDepth,10\nLiquid,f (Hz),λ (mm)\nwater,20,23.1', 'Liquid|f (Hz)|λ (mm)', 1],
  ['2026,3\na,b\n1,2\n3,4', 'a|b', 2],
  ['Our waves, group 3\na,b\n1,2', 'a|b', 1],
  ['Ripples,Group A\nFrequency (Hz),1,2,3\n20,23,24,25\n40,11,12,13', 'Frequency (Hz)|1|2|3', 2],
  ['20,23,1\n30,15,2\n40,12', 'Column 1|Column 2|Column 3', 3],
])('the header of %j is found', async (content, headings, count) => {
  const { columns, rows } = await read(content);
  expect([columns.join('|'), rows.length]).toEqual([headings, count]);
});

describe('it is refused, with the cause', () => {
  const many = (count) => `f,a\n${'1,2\n'.repeat(count)}`;

  test.each([
    ['f,a\n1,"1,234"\n', /Line 2: “1,234” is ambiguous/],
    ['f\ta\n\n1\t1,234\n', /Line 3: “1,234” is ambiguous/],
    ['f;a\n1;2,5\n2;1.234\n', /Line 3: “1.234” is ambiguous/],
    ['f,a\n20,23,5\n40,11,9\n', /Line 2 .* more cells than the header/],
    ['f,a\n1,"2\n3,4\n', /Line 2 has a quote/],
    ['a,b\n1,2\n\nb,a\n2,1', /Line 4 .* second table/],
    ['f  rho\n20 998\n30 789', /Line 2 .* not with spaces/],
    ['', /empty/],
    [' \n,,\n', /empty/],
    ['f,a\n', /no rows/],
    [Buffer.from('f,\xb5m\n1,2\n', 'latin1'), /not UTF-8/],
    [Buffer.from('\ufefff,a\n1,2\n', 'utf16le'), /not UTF-8/],
    [Buffer.from('f,a\n1,2\n', 'utf16le'), /not UTF-8/],
  ])('%j', (content, cause) => expect(read(content)).rejects.toThrow(cause));

  test('over 5 MB, unread', async () => {
    const file = { size: 5_000_001, arrayBuffer: () => expect.unreachable() };
    await expect(readCsv(file)).rejects.toThrow(/5 MB/);
  });

  test('with more columns than any table', () =>
    expect(read(`${'1,'.repeat(2000)}1`)).rejects.toThrow(/too many columns/));

  test('over 50,000 rows, but not at that', async () => {
    await expect(read(many(50_001))).rejects.toThrow(/50,000/);
    await expect(read(many(900_000))).rejects.toThrow(/50,000/);
    expect(await rowsOf(`Title\n\n${many(50_000)}\n\n`)).toHaveLength(50_000);
  });
});

describe('an export', () => {
  const bytesOf = async (file) => Buffer.from(await file.arrayBuffer()).toString();

  test('has a byte-order mark, Windows line ends, and either decimal mark', async () => {
    expect(await bytesOf(csvFile(TABLE, false))).toBe(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`);
    expect(await bytesOf(csvFile(TABLE, true))).toBe(
      `\ufeff${european(';').replaceAll('\n', '\r\n')}`,
    );
    expect(csvFile({ ...TABLE, title: '../a: b?' }, false).name).toBe('.. a  b.csv');
  });

  const piece = fc.constantFrom(...'=+-@＝\'",;\t\n a'.split(''), 'SUM(A1)', '波');
  const words = fc.array(piece, { maxLength: 6 }).map((pieces) => `${pieces.join('')}x`.trim());
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const tables = fc.record({
    title: fc.constant('run'),
    columns: fc.tuple(words, words, words),
    rows: fc.array(fc.tuple(number, number, fc.option(words)), { minLength: 1, maxLength: 5 }),
  });

  test('has no cell that runs as a formula, whichever delimiter the spreadsheet expects', () =>
    fc.assert(
      fc.asyncProperty(tables, fc.boolean(), async (table, comma) => {
        const content = await csvFile(
          { ...table, rows: table.rows.map(([, , cell]) => [1, 2, cell]) },
          comma,
        ).text();
        for (const delimiter of ',;\t') {
          const cells = Papa.parse(content, { delimiter }).data.flat();
          expect(cells.filter((cell) => /^[\t\r\n]*[=+\-@＝]/.test(cell))).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 300 },
    ));

  test('is read back as it was', () =>
    fc.assert(
      fc.asyncProperty(tables, fc.boolean(), async (table, comma) => {
        expect(await readCsv(csvFile(table, comma))).toMatchObject(table);
      }),
      { seed: 1, numRuns: 300 },
    ));

  test('of a surface is a map, with up at the top', async () => {
    const field = {
      width: 3,
      height: 2,
      spacing: 0.5,
      values: Float32Array.of(1, 2, NaN, 4, 0.1, 6),
    };
    expect(await readCsv(csvFile(surfaceTable(field, 'Surface', 'y'), false))).toMatchObject({
      columns: ['y', '-0.5', '0', '0.5'],
      rows: [
        [0.25, 4, 0.1, 6],
        [-0.25, 1, 2, null],
      ],
    });
  });
});
