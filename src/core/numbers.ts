/** Numbers as people read and type them. */

/**
 * The formats, by their number of digits. They are all English, and only the decimal mark follows
 * the locale, because `parseNumber` could not read other digits, grouping or direction marks.
 */
const formats = new Map<number, Intl.NumberFormat>();

/** The decimal mark of the user's locale, whatever the language on screen. */
export let decimalMark: '.' | ',' = '.';

/**
 * Call it with `navigator.language` at start-up, before anything is drawn. Until then, and for a
 * malformed tag such as `en_US@posix`, the decimal mark is a point.
 */
export function setLocale(tag: string): void {
  try {
    const half = new Intl.NumberFormat([tag, 'en'], { numberingSystem: 'latn' }).format(0.5);
    decimalMark = half.includes(',') ? ',' : '.';
  } catch {
    decimalMark = '.';
  }
}

/** Formats to at most `digits` significant digits, in the reader's locale. */
export function formatNumber(value: number, digits: number = 3): string {
  const format =
    formats.get(digits) ??
    new Intl.NumberFormat('en', { maximumSignificantDigits: digits, useGrouping: false });
  formats.set(digits, format);
  // Adding zero turns −0 into 0.
  return format.format(value + 0).replace('.', decimalMark);
}

/** Like `formatNumber`, but with a true minus sign (−). */
export function formatSigned(value: number, digits: number): string {
  return formatNumber(value, digits).replace('-', '−');
}

/** Formats to two decimals, with a true minus sign. */
export function formatHundredths(value: number): string {
  return (Math.round(100 * value) / 100 + 0).toFixed(2).replace('.', decimalMark).replace('-', '−');
}

/** Converts to lower case, turns full-width characters into plain ones, and turns ² into 2. */
function normalise(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

/** What was typed, without the `unit` that may follow it in either width or case. */
export function withoutUnit(typed: string, unit: string): string {
  const [whole, ending] = [normalise(typed), normalise(unit)];
  return whole.endsWith(ending) ? whole.slice(0, whole.length - ending.length).trim() : typed;
}

/**
 * Reads a number as people type it: with a decimal comma, in full-width digits, or with the 。、ー
 * that a Japanese keyboard gives for the point, comma and minus keys.
 */
export function parseNumber(typed: string): number | undefined {
  const plain = normalise(typed)
    .replace(/[,、。]/, '.')
    .replace(/[−ー‐–]/g, '-');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(plain) ? Number(plain) : undefined;
}
