/** Which cells of a file are numbers, and whether a mark in one is a decimal mark. */

export type Mark = '.' | ',';

/** A number as it is written. */
export interface Written {
  /** The value, if its mark is a decimal mark. */
  readonly value: number;
  /** The decimal mark that it shows or implies. */
  readonly mark?: Mark;
  /** The mark may be a thousands separator instead, as in 1,234 or 1.234. */
  readonly isAmbiguous?: boolean;
}

const PLAIN = /^[+-]?(?:\d+|\d+([.,])\d*|([.,])\d+)(?:e[+-]?\d+)?$/i;
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$/;

/** As in 2.4×10^-3 and 2.4 × 10⁻³. */
const POWER_OF_TEN = /(?<=\d) ?[×x*] ?10(?:\^([+-]?\d+)|([⁺⁻]?[⁰¹²³⁴-⁹]+))$/;

const narrow = (wide: string): string => String.fromCharCode(wide.charCodeAt(0) - 0xfee0);

/** Converts full-width digits. NFKC would also turn 10² into 102. */
export function withPlainDigits(words: string): string {
  return words.replace(/[０-９]/g, narrow);
}

/** Reads a cell as a number. It returns undefined for text. */
export function writtenNumber(cell: string): Written | undefined {
  const plain = cell
    .replace(/[！-～]/g, narrow)
    .replace(/[−‐–ー]/g, '-')
    .replace(
      POWER_OF_TEN,
      (_, power?: string, raised = '') => `e${power ?? raised.normalize('NFKC').replace('−', '-')}`,
    );
  const [isPlain, after, before] = PLAIN.exec(plain) ?? [];
  if (isPlain) {
    const value = Number(plain.replace(',', '.'));
    const mark = (after ?? before) as Mark | undefined;
    return Number.isFinite(value) ? { value, mark, isAmbiguous: AMBIGUOUS.test(plain) } : undefined;
  }
  const [isGrouped, whole, separator, mark, fraction = '0'] = GROUPED.exec(plain) ?? [];
  if (!isGrouped) return undefined;
  const implied = ({ ',': '.', '.': ',' } as const)[separator as Mark];
  const value = Number(`${whole.replaceAll(separator, '')}.${fraction}`);
  return { value, mark: (mark as Mark | undefined) ?? implied };
}

/** The decimal marks that are beyond doubt. */
export function marksIn(numbers: readonly (Written | undefined)[]): Set<Mark> {
  const marks = new Set<Mark>();
  for (const number of numbers) if (number?.mark && !number.isAmbiguous) marks.add(number.mark);
  return marks;
}

/** The value of a number, in a file whose decimal mark is known. */
export function valueWith({ value, mark, isAmbiguous }: Written, decimal: Mark): number {
  return isAmbiguous && mark !== decimal ? Math.round(1000 * value) : value;
}

/** The value of a number, judged by its neighbours' `marks` or the delimiter. Undefined if it stays ambiguous. */
export function resolveValue(
  written: Written,
  marks: ReadonlySet<Mark>,
  delimiter: string,
): number | undefined {
  const { value, mark, isAmbiguous } = written;
  if (!isAmbiguous) return value;
  const usual = delimiter === ';' ? ',' : '.';
  if (marks.size === 0 ? mark === usual : marks.size === 1 && marks.has(mark!)) return value;
  // Only a spreadsheet writes a quoted "1,234" beside 5.6, and it means thousands.
  return delimiter === ',' && mark === ',' && marks.size === 1 && marks.has('.')
    ? valueWith(written, '.')
    : undefined;
}
