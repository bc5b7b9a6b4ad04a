import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readSource } from '../../src/classroom/csv/read.ts';
import { csvFile, surfaceTable } from '../../src/classroom/csv/write.ts';
import { readFile } from './importing.js';

const read = (content, name = 'run.csv') => readFile(new File([content], name));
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

/** Headings, then each row, with a bar between cells and text in quotes. */
const written = ({ columns, rows }) =>
  [columns, ...rows.map((row) => row.map((cell) => JSON.stringify(cell)))]
    .map((line) => line.join('|'))
    .join(' ; ');

test.each([
  ['f (Hz) Wave length (mm)\n20 23.6\n40 11.9', 'f (Hz)|Wave length (mm) ; 20|23.6 ; 40|11.9'],
  [
    'Run  Mean period  Note\n1    2.01         ok\n2    1.99         a bit late\n3    2',
    'Run|Mean period|Note ; 1|2.01|"ok" ; 2|1.99|"a bit late" ; 3|2|null',
  ],
  ['周波数、波長\n20、23.6\n40、11.9', '周波数|波長 ; 20|23.6 ; 40|11.9'],
  ['f,λ\n20,2.5×10^-2 m\n40,1.5 x 10⁻²\n80,10²', 'f|λ (m) ; 20|0.025 ; 40|0.015 ; 80|"10²"'],
  ['t,x\n0,1\n1,2\n\0\0\0', 't|x ; 0|1 ; 1|2'],
  // Units in the cells.
  ['f,T\n20Hz,20.5 °C\n1.2 kHz,21℃', 'f (Hz)|T (°C) ; 20|20.5 ; 1200|21'],
  ['Trial;λ (mm)\nA;1,2 cm\nB;11,9 mm', 'Trial|λ (mm) ; "A"|12 ; "B"|11.9'],
  [
    'Liquid,λ\nHoney,no waves\nOil,8.5 mm\nWater,12',
    'Liquid|λ (mm) ; "Honey"|"no waves" ; "Oil"|8.5 ; "Water"|12',
  ],
  [
    'Light,Damp,Count\n20 lux,40%,3 waves\n30 lux,41%,4 waves',
    'Light (lux)|Damp (%)|Count (waves) ; 20|40|3 ; 30|41|4',
  ],
  ['20 Hz,5 V\n40 Hz,6 V', 'Column 1 (Hz)|Column 2 (V) ; 20|5 ; 40|6'],
  ['Class,Size\n3A,2 kg\n4A,5 s', 'Class|Size ; "3A"|"2 kg" ; "4A"|"5 s"'],
  [
    'Liquid,20 Hz,40 Hz\nWater,23.6,11.9\nOil,20,9',
    'Liquid|20 Hz|40 Hz ; "Water"|23.6|11.9 ; "Oil"|20|9',
  ],
  ['試行,周期\nA,1.42秒\nB,1.44秒', '試行|周期 (秒) ; "A"|1.42 ; "B"|1.44'],
  // Labels in the cells.
  ['Ready\nx=1\ty=2\ny=4\tx=3\nx=5', 'x|y ; 1|2 ; 3|4 ; 5|null'],
  ['x:1 y:2.5\nx:2 y:2.7', 'x|y ; 1|2.5 ; 2|2.7'],
  ['X = 1 | Y = -2\nX = 2 | Y = 3', 'X|Y ; 1|-2 ; 2|3'],
  [
    'Water temp: 20.5 C  Humidity: 40 %\nWater temp: 21 C  Humidity: 41 %',
    'Water temp (C)|Humidity (%) ; 20.5|40 ; 21|41',
  ],
  ['Temp: 20.5C, Hum: 40%\nTemp: 21.0C, Hum: 41%', 'Temp (C)|Hum (%) ; 20.5|40 ; 21|41'],
  ['t: 1\nv: 5\nt: 2\nv: 6', 't|v ; 1|5 ; 2|6'],
  ['T = 20.5 *C\np = 1013 hPa\n\nT = 21 *C\np = 1012 hPa', 'T (*C)|p (hPa) ; 20.5|1013 ; 21|1012'],
  ['Distance: 12 cm\nDistance: 13 cm', 'Distance (cm) ; 12 ; 13'],
  [
    '10:15:01.123 -> x:1,y:2\n10:15:02.123 -> x:3,y:4',
    'Column 1|x|y ; "10:15:01.123"|1|2 ; "10:15:02.123"|3|4',
  ],
  ['Time,Reading\n1,T=20.5\n2,T=21', 'Time|Reading ; 1|20.5 ; 2|21'],
  ['Depth: 10 mm\nWidth: 60 mm\nGroup: 3\nf,a\n1,2', 'f|a ; 1|2'],
  // Spaces between the columns.
  ['f  rho\n20 998\n30 789', 'f|rho ; 20|998 ; 30|789'],
  ['Time Temp\n0\t18.2\n1\t18.4', 'Time|Temp ; 0|18.2 ; 1|18.4'],
  ['Trial name\tx\nrun 1\t2', 'Trial name|x ; "run 1"|2'],
  ['100 512\n200 498', 'Column 1|Column 2 ; 100|512 ; 200|498'],
  ['Time (s) a (m / s²)\n0 0,5\n1 0,25', 'Time (s)|a (m / s²) ; 0|0.5 ; 1|0.25'],
  ['f / Hz λ / mm\n20 23.6', 'f / Hz|λ / mm ; 20|23.6'],
  ['Time s Length cm\n1 2\n3 4', 'Time s|Length cm ; 1|2 ; 3|4'],
  ['f λ\n(Hz) (mm)\n20 23.6', 'f (Hz)|λ (mm) ; 20|23.6'],
  ['f λ\n20 Hz 23.6 mm\n40 Hz 11.9 mm', 'f (Hz)|λ (mm) ; 20|23.6 ; 40|11.9'],
  ['n group t\n1 A 2.5\n2 B 2.6\n3 C 2.7', 'n|group|t ; 1|"A"|2.5 ; 2|"B"|2.6 ; 3|"C"|2.7'],
  [
    'Liquid name   Wave length\n-----------   -----------\nOlive oil     8.5\nWater         11.9\nEthanol       9.1',
    'Liquid name|Wave length ; "Olive oil"|8.5 ; "Water"|11.9 ; "Ethanol"|9.1',
  ],
  [
    't    a     b\n0    1.5   2.5\n1          2.6\n2    1.7   2.7',
    't|a|b ; 0|1.5|2.5 ; 1|null|2.6 ; 2|1.7|2.7',
  ],
  [
    'when T\n2026-01-02 10:15:01 19.8\n2026-01-02 10:15:02 19.9',
    'when|T ; "2026-01-02 10:15:01"|19.8 ; "2026-01-02 10:15:02"|19.9',
  ],
  ['# Our run, on day 3\n# t x\n0 1\n1 2\n# the end', 't|x ; 0|1 ; 1|2'],
  ['Our pendulum on Tuesday\n1 2\n3 4', 'Column 1|Column 2 ; 1|2 ; 3|4'],
  ['周波数　波長\n20　23.6', '周波数|波長 ; 20|23.6'],
  ['Period in seconds\n1.4\n1.5', 'Period in seconds ; 1.4 ; 1.5'],
  ['Trial\nrun 1\nrun 2', 'Trial ; "run 1" ; "run 2"'],
  ['Name,Note\nAki,saw 3 waves\nBo,saw 4', 'Name|Note ; "Aki"|"saw 3 waves" ; "Bo"|"saw 4"'],
  // Rows that are longer than the header.
  ['t,T\n0,18.2,18.9\n60,18,19', 't|T|Column 3 ; 0|18.2|18.9 ; 60|18|19'],
  ['t;T\n0;18,2\n60;18,4;door open', 't|T|Column 3 ; 0|18.2|null ; 60|18.4|"door open"'],
  ['t,T\n0,18.2\n60,18.4,door open', 't|T|Column 3 ; 0|18.2|null ; 60|18.4|"door open"'],
  ['t\tT\n0\tabout 18\t19\n1\t18\t19', 't|T|Column 3 ; 0|"about 18"|19 ; 1|18|19'],
  ['t T\n0 18 19 20\n60 18 19 21', 't|T|Column 3|Column 4 ; 0|18|19|20 ; 60|18|19|21'],
  ['Readings\n1.5\t2\n2.5\t3', 'Column 1|Column 2 ; 1.5|2 ; 2.5|3'],
  // Headers.
  [
    'Waves, group 3\nLiquid,Result\nHoney,none\nOil,8.5',
    'Liquid|Result ; "Honey"|"none" ; "Oil"|8.5',
  ],
  ['Result,Liquid\nno waves,Honey\n8.5,Oil', 'Result|Liquid ; "no waves"|"Honey" ; 8.5|"Oil"'],
  ['Waves,Group A,\nf,a,Note\n1,2,ok', 'f|a|Note ; 1|2|"ok"'],
  ['```csv\nf,a\n1,2\n```', 'f|a ; 1|2'],
  ['Time\tPlace\nt\tx\ns\tm\n\n1\t2', 't (s)|x (m) ; 1|2'],
  ['n,k\n,-\n1,2', 'n|k ; 1|2'],
  ['# of swings,Time\n10,14.2', '# of swings|Time ; 10|14.2'],
  ['#,m,T\n1,2,3', '#|m|T ; 1|2|3'],
  ['10:15,nan,2\n10:16,1,3', 'Column 1|Column 2|Column 3 ; "10:15"|"nan"|2 ; "10:16"|1|3'],
  ['| f | a |\n|---|---|\n| 1 | 2 |', 'f|a ; 1|2'],
])('%j gives %s', async (content, table) => {
  expect(written(await read(content))).toBe(table);
});

test.each([
  ['a,b\nc,d\n1,2', { header: 1 }, 'a|b ; "c"|"d" ; 1|2'],
  ['a,b\n1,2', { header: 0 }, 'Column 1|Column 2 ; "a"|"b" ; 1|2'],
  ['Title\n\n1,2\n3,4', { header: 3 }, '1|2 ; 3|4'],
  ['1,5\n2,5', { delimiter: ';' }, 'Column 1 ; 1.5 ; 2.5'],
  ['a\tb\n1\t1,234', { decimal: ',' }, 'a|b ; 1|1.234'],
  ['a\tb\n1\t1,234', { decimal: '.' }, 'a|b ; 1|1234'],
  ['t,n\n0,512,498', { decimal: '.' }, 't|n|Column 3 ; 0|512|498'],
])('%j is read as chosen, with %j', async (content, choices, expected) => {
  const { table } = await readSource({ blob: new Blob([content]) }, choices);
  expect(written(table)).toBe(expected);
});

describe('it is refused, with the cause', () => {
  const many = (count) => `f,a\n${'1,2\n'.repeat(count)}`;

  test.each([
    ['f,a\n1,"1,234"\n', /Line 2: “1,234” can be read in two ways/],
    ['f\ta\n\n1\t1,234\n', /Line 3: “1,234” can be read in two ways/],
    ['f;a\n1;2,5\n2;1.234\n', /Line 3: “1.234” can be read in two ways/],
    ['f,a\n20,23,5\n40,11,9\n', /Line 2 .* more cells than there are headings/],
    ['f,a\n1,"2\n3,4\n', /Line 2 has a quotation mark/],
    ['a,b\n1,2\n\nb,a\n2,1', /Line 4 .* second table/],
    ['f,a\n20,23.5\n40,11,9\n', /Line 3 .* more cells than there are headings/],
    ['f,a\n1,1,234.5\n2,9.5\n', /Line 2 .* more cells than there are headings/],
    ['', /empty/],
    [' \n,,\n', /empty/],
    ['f,a\n', /no rows/],
    [Buffer.from('f,\xb5m\n1,2\n', 'latin1'), /not UTF-8/],
    [Buffer.from('f,a\n1,2\n', 'utf16le'), /not UTF-8/],
  ])('%j', (content, cause) => expect(read(content)).rejects.toThrow(cause));

  test('over 5 MB, unread', async () => {
    const file = { size: 5_000_001, arrayBuffer: () => expect.unreachable() };
    await expect(readFile(file)).rejects.toThrow(/5 MB/);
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
    const points =
      '\ufeff"Frequency (Hz)","Wavelength (mm)","Note"\r\n20,23.5,"first"\r\n40,11.875,\r\n80,-0.5,"a b"\r\n';
    expect(await bytesOf(csvFile(TABLE, false))).toBe(points);
    expect(await bytesOf(csvFile(TABLE, true))).toBe(
      points.replaceAll(',', ';').replaceAll('.', ','),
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

  /** Text that the guesses for other files would take for something else. */
  const misleading = fc.constantFrom(
    ...'12|-0.5|1,234|1e5|２０|20 Hz|x:1|Hz|(mm)|f (Hz)|# a|---|sep=;|n/a|10:15:01'.split('|'),
    ...'a| |\r|\r\n|\ufeff|\ufffd|NaN|Infinity'.split('|'),
  );
  const anyText = fc
    .array(fc.oneof(piece, misleading), { minLength: 1, maxLength: 3 })
    .map((pieces) => pieces.join(''));
  const anyCell = fc.oneof(number, fc.constantFrom(null, 1.234, 1234), anyText, misleading);
  const anyTable = fc.integer({ min: 1, max: 4 }).chain((width) => {
    const line = (cell) => fc.array(cell, { minLength: width, maxLength: width });
    return fc.record({
      title: fc.constant('run'),
      columns: line(fc.oneof(anyText, misleading, fc.constant(''))),
      rows: fc.array(line(anyCell), { maxLength: 4 }),
    });
  });

  test('is read back as it was, whatever it holds', () =>
    fc.assert(
      fc.asyncProperty(anyTable, fc.boolean(), async (table, comma) => {
        expect(await readFile(csvFile(table, comma))).toEqual({ ...table, notes: '' });
      }),
      { seed: 1, numRuns: 1000 },
    ));

  test('is read back after a spreadsheet has saved it again, without its quotes', () => {
    const name = fc.constantFrom(
      'Honey',
      'Water',
      'no waves',
      'below threshold',
      'try 2',
      'a, b',
      '水',
    );
    const measured = fc.integer({ min: -9999, max: 9999 }).map((value) => value / 100);
    const row = fc.tuple(name, fc.oneof(measured, name), fc.option(fc.oneof(measured, name)));
    return fc.assert(
      fc.asyncProperty(
        fc.array(row, { minLength: 1, maxLength: 6 }),
        fc.constantFrom(',', ';', '\t'),
        async (rows, delimiter) => {
          const columns = ['Liquid', 'Result', 'Second try'];
          const content = Papa.unparse([columns, ...rows], { delimiter });
          expect(await read(content)).toMatchObject({ columns, rows });
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test('of a surface is a map, with up at the top', async () => {
    const field = {
      width: 3,
      height: 2,
      spacing: 0.5,
      values: Float32Array.of(1, 2, NaN, 4, 0.1, 6),
    };
    expect(await readFile(csvFile(surfaceTable(field, 'Surface', 'y'), false))).toMatchObject({
      columns: ['y', '-0.5', '0', '0.5'],
      rows: [
        [0.25, 4, 0.1, 6],
        [-0.25, 1, 2, null],
      ],
    });
  });
});
