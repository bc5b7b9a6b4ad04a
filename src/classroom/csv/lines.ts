/** Cuts a file's text into lines and cells. */
import Papa from 'papaparse';
import { withPlainDigits } from './numbers.ts';
import { splitAtSpaces } from './spaces.ts';

/** A line that is not blank. */
export interface Line {
  /** The line's number in the file, from 1. */
  readonly number: number;
  readonly text: string;
  /** The cells, without surrounding spaces. */
  readonly cells: readonly string[];
}

/** A file's lines, sorted into the parts of a table. */
export interface Layout {
  /** The number of the header's line, or 0 if there is none. */
  readonly header: number;
  readonly headings: readonly string[];
  readonly rows: readonly Line[];
  /** Titles, settings and comments. */
  readonly notes: readonly Line[];
}

/** The mark before a comment or a commented header. "# of swings" is a heading. */
export const COMMENT = /^(?:#+|\/\/) *(?! |of |n\/a|\w+[!?]|div\/)(?=[\p{L}"])/iu;
/** A line drawn under the header, or a Markdown fence round the table. */
const RULE = /^(?=.*(?:---|===))[-=+|: ]+$|^```\w*$/;
/** The Arduino serial monitor can begin each line with the time and an arrow. */
const TIMESTAMP = /^(\d\d:\d\d:\d\d\.\d+) -> /gm;
/** A title such as `"Faraday" waves`, whose quotes are not those of a cell. */
const QUOTED_OPENING = /^"([^"\n]+)"(?= *[^\s",;|])/;

export function extentOf({ cells }: Line): number {
  return cells.findLastIndex(Boolean) + 1;
}

interface Lines {
  lines: Line[];
  /** The number of the first line whose quotes are wrong. */
  broken?: number;
}

function delimitedLines(content: string, delimiter: string, maxLines: number): Lines {
  const found: Lines = { lines: [] };
  let number = 1;
  Papa.parse<string[]>(content.replace(QUOTED_OPENING, '“$1”'), {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      if (errors.length > 0) found.broken ??= number;
      const text = data.join(delimiter);
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean) && !RULE.test(text)) found.lines.push({ number, text, cells });
      number += text.split('\n').length;
      if (found.lines.length >= maxLines) parser.abort();
    },
  });
  return found;
}

function spacedLines(content: string, maxLines: number): Lines {
  const texts = content
    .split('\n')
    .flatMap((text, i) => (text.trim() && !RULE.test(text) ? { number: i + 1, text } : []))
    .slice(0, maxLines);
  const blank = (mark: string): string => ' '.repeat(mark.length);
  const cells = splitAtSpaces(texts.map(({ text }) => text.replace(COMMENT, blank)));
  return { lines: texts.map((line, i) => ({ ...line, cells: cells[i] })) };
}

/** Stops after `maxLines` lines. The delimiter ' ' stands for any run of spaces. */
export function linesOf(content: string, delimiter: string, maxLines: number): Lines {
  const plain = withPlainDigits(content).replace(TIMESTAMP, (_, time: string) => time + delimiter);
  return delimiter === ' '
    ? spacedLines(plain, maxLines)
    : delimitedLines(plain, delimiter, maxLines);
}
