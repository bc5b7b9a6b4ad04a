/** Files that open correctly in Excel, Numbers and Sheets. */
import Papa from 'papaparse';
import type { Field } from '../../core/experiment.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import type { PlainTable } from '../notebook/cells.ts';
import { guarded } from './guard.ts';

/** Excel takes a file without it for the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

type Exported = Omit<PlainTable, 'columns'> & { readonly columns: readonly (string | number)[] };

/** With `decimalComma` the cells are parted by semicolons, as a spreadsheet in such a locale expects. */
export function csvFile({ title, columns, rows }: Exported, decimalComma: boolean): File {
  const written = (cell: number | string | null): string => {
    if (typeof cell === 'string') return guarded(cell);
    return String(cell ?? '').replace('.', decimalComma ? ',' : '.');
  };
  const content = Papa.unparse(
    [columns, ...rows].map((line) => line.map(written)),
    { delimiter: decimalComma ? ';' : ',', newline: '\r\n' },
  );
  const name =
    title
      .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, 80) || 'minamo';
  return new File([BYTE_ORDER_MARK, content, '\r\n'], `${name}.csv`, { type: 'text/csv' });
}

/** A map, as it is seen: x along the top, and y down the side. Outside the dish it is empty. */
export function surfaceTable(
  { width, height, spacing, values }: Field,
  title: string,
  corner: string,
): Exported {
  const rounded = (value: number): number => toDigits(value, 6);
  const place = (i: number, count: number): number => rounded(spacing * (i - (count - 1) / 2));
  const rows = Array.from({ length: height }, (_, row) => [
    place(row, height),
    ...Array.from(values.subarray(row * width, (row + 1) * width), (value) =>
      Number.isNaN(value) ? null : rounded(value),
    ),
  ]);
  const across = Array.from({ length: width }, (_, column) => place(column, width));
  return { title, columns: [corner, ...across], rows: rows.toReversed() };
}
