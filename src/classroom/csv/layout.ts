/** Finds the table in a file's lines. The header is a guess, which the preview lets the user correct. */
import { quantityIn } from '../notebook/definitions.ts';
import { isUnit, splitHeading } from '../notebook/units.ts';
import { headingsOf, isUnitsLine } from './header.ts';
import { mostCommon, isValue, kindOf } from './kinds.ts';
import { labelledLayout } from './labels.ts';
import { SAMPLE_LINES } from './limits.ts';
import { COMMENT, extentOf, type Layout, type Line } from './lines.ts';

const hasValue = ({ cells }: Line): boolean => cells.some(isValue);

/** Whether it names a unit or a quantity. A remark such as "below threshold" does not. */
export function isHeading(cell: string): boolean {
  if (/^\d/.test(cell)) return false;
  return isUnit(splitHeading(cell).unit) || (!cell.includes(' ') && quantityIn(cell) !== undefined);
}

/** The index of the header, or −1. It is a line that has text where the rows have values. */
function guessHeader(sample: readonly Line[], spaced: boolean): number {
  const rows = sample.some(hasValue) ? sample.filter(hasValue) : sample;
  const width = mostCommon(rows.map(extentOf))!;
  const kinds = Array.from({ length: width }, (_, i) =>
    mostCommon(rows.map(({ cells }) => kindOf(cells[i] ?? '')).filter((kind) => kind !== 'empty')),
  );
  const overValues = ({ cells }: Line): string[] =>
    cells.filter(
      (cell, i) =>
        (kinds[i] ?? 'text') !== 'text' && !['empty', 'number', kinds[i]].includes(kindOf(cell)),
    );
  const isWide = ({ cells }: Line): boolean => cells.filter(Boolean).length >= Math.min(2, width);
  // A date or a setting may pass for a row. After three lines of several values, the table has begun.
  const sure = rows.filter(({ cells }) => cells.filter(isValue).length >= Math.min(2, width));
  const start = (sure[0] ?? rows.at(-1)).number;
  const end = (sure[2] ?? rows.at(-1)).number;
  // Where rows hold text too, a line of text under the header is probably a row.
  const hasNames = kinds.includes('text');

  const scores = sample.map((line, i) => {
    const hasText = line.cells.some((cell) => kindOf(cell) === 'text');
    const differs = hasValue(line)
      ? overValues(line).length > 0 && line.number <= (sure[0] ?? rows[0]).number
      : hasText && line.number <= end;
    if (!differs || !isWide(line) || (spaced && line.cells.length > width)) return 0;
    const next = sample[i + 1] ?? line;
    const isTitle =
      extentOf(line) < width ||
      next.number > line.number + 1 ||
      (line.text.includes(', ') && !next.text.includes(', '));
    const namesQuantity = overValues(line).some(isHeading);
    // The most telling sign comes first, and the line's position settles a tie.
    const signs = [
      !hasValue(line) || namesQuantity,
      line.cells.length >= width,
      !hasValue(line),
      !isUnitsLine(line),
      namesQuantity,
      line.number <= start,
      hasNames && !isTitle,
    ];
    const rank = signs.reduce((sum, sign) => 2 * sum + Number(sign), 1);
    return rank * SAMPLE_LINES + (hasNames ? SAMPLE_LINES - 1 - i : i);
  });
  return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
}

/** `chosen` is the number of the header's line, or 0 for none. Without it, the header is guessed. */
export function layoutOf(lines: readonly Line[], delimiter: string, chosen?: number): Layout {
  const labelled = chosen ? undefined : labelledLayout(lines);
  if (labelled) return labelled;
  const index =
    chosen === undefined
      ? guessHeader(lines.slice(0, SAMPLE_LINES), delimiter === ' ')
      : lines.findIndex(({ number }) => number === chosen);
  const top = lines[index] as Line | undefined;
  const { headings, height } = top
    ? headingsOf(top, lines[index + 1])
    : { headings: [], height: 0 };
  // With no header to go by, the lines above the first value are titles.
  const first = top ? index : chosen === 0 ? 0 : Math.max(0, lines.findIndex(hasValue));
  // Tables that were pasted one under another repeat their header.
  const body = lines.slice(first + height).filter(({ text }) => text !== top?.text);
  const isComment = ({ text }: Line): boolean => COMMENT.test(text) && /^\S+ /.test(text);
  return {
    header: top?.number ?? 0,
    headings,
    rows: body.filter((line) => !isComment(line)),
    notes: [...lines.slice(0, first), ...body.filter(isComment)],
  };
}
