/** Files that open correctly in Excel, Numbers and Sheets. */
import type { Field } from '../../physics/numerics/field.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import type { PlainTable } from '../notebook/cells.ts';
import { guarded } from './guard.ts';

/** Without this mark, Excel reads a file in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

type Cell = PlainTable['rows'][number][number];

/** All text is quoted, so that an import can tell the file from a spreadsheet's and guess nothing. */
export function csvText(
  { columns, rows }: Omit<PlainTable, 'title'>,
  delimiter: ',' | ';',
): string {
  const written = (cell: Cell): string =>
    typeof cell === 'string'
      ? `"${guarded(cell).replaceAll('"', '""')}"`
      : String(cell ?? '').replace('.', delimiter === ';' ? ',' : '.');
  // The first heading stays text, so that the header cannot pass for a row.
  const header = columns.map((heading, i) =>
    i > 0 && Number.isFinite(+heading) && String(+heading) === heading ? +heading : heading,
  );
  return [header, ...rows].map((line) => `${line.map(written).join(delimiter)}\r\n`).join('');
}

/** With `decimalComma` the cells are separated by semicolons, as a spreadsheet in such a locale expects. */
export function csvFile(table: PlainTable, decimalComma: boolean): File {
  const content = csvText(table, decimalComma ? ';' : ',');
  const name =
    table.title
      .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, 80) || 'minamo';
  return new File([BYTE_ORDER_MARK, content], `${name}.csv`, { type: 'text/csv' });
}

/** A field as a table, with x along the top and y down the side. Cells outside the field are empty. */
export function surfaceTable(
  { width, height, spacing, values }: Field,
  title: string,
  corner: string,
): PlainTable {
  const rounded = (value: number): number => toDigits(value, 6);
  const coordinate = (i: number, count: number): number => rounded(spacing * (i - (count - 1) / 2));
  const rows = Array.from({ length: height }, (_, row) => [
    coordinate(row, height),
    ...Array.from(values.subarray(row * width, (row + 1) * width), (value) =>
      Number.isNaN(value) ? null : rounded(value),
    ),
  ]);
  const across = Array.from({ length: width }, (_, column) => coordinate(column, width));
  return { title, columns: [corner, ...across.map(String)], rows: rows.toReversed() };
}
