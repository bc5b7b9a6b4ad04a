import { language } from './text.ts';

const formats = new Map<string, Intl.NumberFormat>();

/** To at most `digits` significant digits, in the reader's language. */
export function formatNumber(value: number, digits: number = 3): string {
  const key = `${language} ${digits}`;
  const format =
    formats.get(key) ??
    // No grouping, since a comma is read back as a decimal mark.
    new Intl.NumberFormat(language, { maximumSignificantDigits: digits, useGrouping: false });
  formats.set(key, format);
  return format.format(value);
}

/** With a true minus sign. */
export function signed(value: number, digits: number): string {
  return formatNumber(value, digits).replace('-', '−');
}

/** Reads a number as people type it, with a decimal comma or full-width digits. */
export function parseNumber(typed: string): number | undefined {
  const plain = typed.normalize('NFKC').trim().replace(',', '.').replace('−', '-');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}
