/** Guesses what separates a file's cells. The preview lets the user correct it. */
import { mostCommon, isValue, kindOf } from './kinds.ts';
import { layoutOf } from './layout.ts';
import { MAX_COLUMNS, SAMPLE_LINES } from './limits.ts';
import { extentOf, linesOf } from './lines.ts';

/** If two delimiters score equally, the earlier one is used. */
const DELIMITERS = ['\t', ';', ',', '，', '、', '|', ' '] as const;

/** Characters from which the delimiter is chosen. */
const SAMPLE_LENGTH = 50_000;

/** The share of the cells that are values, with more for several columns and for a header that fits them. */
function scoreOf(content: string, delimiter: string, chosen: number | undefined): number {
  const { lines } = linesOf(content, delimiter, SAMPLE_LINES);
  // The file holds nothing but this delimiter, or so many that it will be refused.
  if (lines.length === 0) return Infinity;
  if (lines.some(({ cells }) => cells.length > MAX_COLUMNS)) return delimiter === ' ' ? 0 : 1;
  const { header, headings, rows } = layoutOf(lines, delimiter, chosen);
  const cells = rows.flatMap((row) => row.cells.filter((cell) => kindOf(cell) !== 'empty'));
  const texts = cells.filter((cell) => !isValue(cell));
  const share = 1 - texts.length / cells.length || 0;
  const width = mostCommon(rows.map(extentOf)) ?? headings.length;
  const fits = width <= headings.length && headings.some((heading) => /\p{L}/u.test(heading));
  const uncut = texts.filter((cell) => /[\t;,|]/.test(cell)).length;
  if (width === 1 && headings.length < 2)
    return share + (fits && !/ \d|[\t;,|]/.test(headings[0]) && 2 * uncut < cells.length ? 0.6 : 0);
  if (delimiter !== ' ') return share + (fits ? 1 : 0) + 0.1;
  // Text has spaces too, so they count only between values, and where no other delimiter is left.
  const tabbed = [...lines.filter(({ number }) => number === header), ...rows].every(({ text }) =>
    /\S\t/.test(text),
  );
  const spaced = share > 0.25 && 2 * uncut < rows.length && !tabbed;
  return spaced ? share + (fits ? 1 : 0) + 0.05 : 0;
}

/** `header` is as for `layoutOf`. */
export function guessDelimiter(content: string, header?: number): string {
  const scores = DELIMITERS.map((each) => scoreOf(content.slice(0, SAMPLE_LENGTH), each, header));
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}
