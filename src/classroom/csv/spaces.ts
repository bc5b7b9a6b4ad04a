/** Cuts lines whose columns are separated by spaces, though a cell may hold spaces too. */
import { isUnit, splitHeading } from '../notebook/units.ts';
import { mostCommon, isValue, kindOf, splitLabel } from './kinds.ts';
import { MAX_COLUMNS, SAMPLE_LINES } from './limits.ts';

/** Part of a line, with its position in the line. */
interface Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Says whether two neighbouring spans belong to one cell. */
type Rule = (left: Span, right: Span) => boolean;

const MAX_CELL_LENGTH = 100;
/** The share of the rows that must have units, since a lone "3 C" may be two cells. */
const MIN_UNIT_SHARE = 0.8;

const valueIn = ({ text }: Span): string => splitLabel(text)?.value ?? text;
const hasValue = (spans: readonly Span[]): boolean => spans.some((span) => isValue(valueIn(span)));

/** As in "t (s)", "a (m / s²)", "f / Hz", "x = 1" and "10:15 AM". */
const punctuated: Rule = (left, right) =>
  /[([][^)\]]*$|\p{L}[:=]$| [/:=]$/u.test(left.text) ||
  /^(?:[/:=]$|[AP]M$)/.test(right.text) ||
  (/^[([]/.test(right.text) && !/[)\]]$/.test(left.text));
const oneSpaceApart: Rule = (left, right) => right.start - left.end === 1;
const numberAndUnit: Rule = (left, right) =>
  isUnit(right.text) && kindOf(valueIn(left)) === 'number';
const nameAndUnit: Rule = (_, right) => isUnit(right.text);
/** As in "Wave length (mm)", where a unit ends each heading. */
const beforeUnit: Rule = (left) => !isValue(left.text) && !splitHeading(left.text).unit;
const dateAndTime: Rule = (left, right) => kindOf(`${left.text} ${right.text}`) === 'time';
/** As in "Water temperature: 20". */
const longLabel: Rule = (left, right) =>
  oneSpaceApart(left, right) && /^\p{L}+$/u.test(left.text) && splitLabel(right.text) !== undefined;

function joined(spans: readonly Span[], rule: Rule): Span[] {
  const cells: Span[] = [];
  for (let span of spans) {
    while (
      cells.length > 0 &&
      cells.at(-1)!.text.length < MAX_CELL_LENGTH &&
      rule(cells.at(-1)!, span)
    ) {
      const { text, start } = cells.pop()!;
      span = { text: `${text} ${span.text}`, start, end: span.end };
    }
    cells.push(span);
  }
  return cells;
}

function spansOf(line: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: whole, 1: quoted, index } of line.matchAll(/"([^"]*)"|\S+/g)) {
    spans.push({ text: quoted ?? whole, start: index, end: index + whole.length });
    if (spans.length > 4 * MAX_COLUMNS) break;
  }
  return joined(spans, punctuated);
}

/** The cells of a short line, each under the cell of a `full` line that it overlaps. */
function aligned(spans: readonly Span[], full: readonly Span[]): string[] | undefined {
  const cells = full.map(
    ({ start, end }) => spans.find((span) => span.start < end && span.end > start)?.text ?? '',
  );
  return cells.filter(Boolean).length === spans.length ? cells : undefined;
}

/** The header's width, if wide gaps divide it and the rows alike. A cell may then hold any words. */
function alignedWidth(header: readonly Span[] = [], rows: readonly Span[][]): number | undefined {
  const width = joined(header, oneSpaceApart).length;
  const widths = rows.map((spans) => joined(spans, oneSpaceApart).length);
  const joinsValues = (spans: readonly Span[]): boolean =>
    joined(spans, (a, b) => oneSpaceApart(a, b) && hasValue([a]) && hasValue([b])).length <
    spans.length;
  const fits = Math.min(...widths) > 1 && Math.max(...widths) === width;
  return fits && !rows.some(joinsValues) ? width : undefined;
}

export function splitAtSpaces(texts: readonly string[]): string[][] {
  let lines = texts.map(spansOf);
  const rows = (): Span[][] => lines.slice(0, SAMPLE_LINES).filter(hasValue);
  const widthOf = (): number => mostCommon(rows().map((spans) => spans.length)) ?? 0;
  const apply = (rule: Rule): Span[][] => lines.map((spans) => joined(spans, rule));

  const withUnits = rows().filter((spans) => joined(spans, numberAndUnit).length < spans.length);
  if (withUnits.length > MIN_UNIT_SHARE * rows().length) lines = apply(numberAndUnit);
  lines = apply(longLabel);
  const header = lines[lines.findIndex(hasValue) - 1];
  if (header && joined(header, nameAndUnit).length < widthOf() && header.length !== widthOf())
    lines = apply(dateAndTime);

  const hasWords = header && rows().some((spans) => !spans.every((span) => hasValue([span])));
  const known = hasWords ? alignedWidth(header, rows()) : undefined;
  if (known) lines = apply(oneSpaceApart);

  const width = known ?? widthOf();
  let full = lines.find((spans) => spans.length === width && hasValue(spans)) ?? [];
  return lines.map((spans, i) => {
    const ways =
      spans.length > width
        ? [oneSpaceApart, nameAndUnit, ...(hasValue(spans) ? [] : [beforeUnit])].map((rule) =>
            joined(spans, rule),
          )
        : [spans];
    const fitting = ways.find((cells) => cells.length === width);
    if (fitting && hasValue(fitting)) full = fitting;
    const hasGap = !fitting && spans.length < width && texts[i].includes('  ');
    const cells = (fitting ?? spans).map(({ text }) => text);
    return (hasGap && aligned(spans, full)) || cells;
  });
}
