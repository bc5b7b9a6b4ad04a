/** Reads a table from text. docs/guide/notebook.md says what it accepts. */
import { readText } from '../../platform/files.ts';
import { guessDelimiter } from './delimiter.ts';
import { exportedTable } from './exported.ts';
import { layoutOf } from './layout.ts';
import { MAX_ROWS, SAMPLE_LINES } from './limits.ts';
import { linesOf, type Line } from './lines.ts';
import { checkFileSize, startsWith, type Choices, type Source } from './source.ts';
import { text } from './strings.ts';
import { checkSize, tableOf, type Imported } from './table.ts';

/** How a source was read, as far as that went. It has a table or a problem. */
export interface Reading {
  /** The first lines. */
  lines: readonly Line[];
  delimiter?: string;
  header?: number;
  table?: Imported;
  problem?: string;
}

const UTF8_MARK = [0xef, 0xbb, 0xbf];

/** FileReader would take a label that it does not know for UTF-8. */
function checkEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Error(text().unknownEncoding(label));
  }
}

async function decode(blob: Blob, label: string): Promise<string> {
  checkFileSize(blob);
  const encoding = checkEncoding(label);
  const content = await readText(blob, encoding).catch(() =>
    Promise.reject(new Error(text().unreadable)),
  );
  // A byte that cannot be decoded grows into U+FFFD. A file may also hold that character itself.
  const garbled = content.includes('\ufffd') && new Blob([content]).size > blob.size;
  // A logger that loses its power leaves zero bytes at the end of its file.
  const end = content.includes('\0') ? content.indexOf('\0') : content.length;
  if (garbled || /[^\0]/.test(content.slice(end)))
    throw new Error(text().notText(encoding.toUpperCase().replace('_', ' ')));
  return content.slice(0, end);
}

/** Fills in `reading` step by step, so that a preview can show how far it got. */
function parse(whole: string, choices: Choices, reading: Reading): void {
  const unix = whole.replace(/\r\n?/g, '\n');
  // Excel's way of naming the delimiter.
  const [named = '', given] = /^"?sep=(.)"?(?=\n)/i.exec(unix) ?? [];
  const content = unix.slice(named.length);
  const delimiter = (reading.delimiter =
    choices.delimiter ?? given ?? guessDelimiter(content, choices.header));
  const { lines, broken } = linesOf(content, delimiter, MAX_ROWS + SAMPLE_LINES);
  reading.lines = lines.slice(0, SAMPLE_LINES);
  if (broken) throw new Error(text().quotes(String(broken)));
  if (lines.length === 0) throw new Error(text().empty);
  if (lines.length === MAX_ROWS + SAMPLE_LINES) throw new Error(text().tooManyRows);
  for (const { cells } of lines) checkSize(1, cells.length);
  const layout = layoutOf(lines, delimiter, choices.header);
  reading.header = layout.header;
  reading.table = tableOf(layout, delimiter, choices.decimal);
}

export async function readSource(source: Source, choices: Choices = {}): Promise<Reading> {
  const reading: Reading = { lines: [] };
  try {
    const { encoding = 'utf-8', ...layout } = { ...choices, ...source.fixed };
    const content = await decode(source.blob, encoding);
    const untouched = Object.values(layout).every((choice) => choice === undefined);
    const exported =
      untouched && (await startsWith(source.blob, UTF8_MARK)) && exportedTable(content);
    if (exported) {
      const { lines } = linesOf(content.replaceAll('\r\n', '\n'), exported.delimiter, SAMPLE_LINES);
      return { ...exported, lines, header: 1 };
    }
    parse(content, layout, reading);
  } catch (error) {
    reading.problem = (error as Error).message;
  }
  return reading;
}
