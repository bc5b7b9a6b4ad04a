/**
 * Reads a backup whose JSON has been cut short or damaged. It finds each student, table, row and cell
 * by how its text begins, and not by counting brackets, so that damage to one costs no other. A value
 * that cannot be read becomes null.
 */
import { TableSchema } from '../../core/table.ts';
import { TEACHING_LISTS } from './format.ts';

type Entries = [key: string, json: string][];

/** A key and its colon. A quote inside a string is escaped, so nothing there matches. */
const KEY = String.raw`(?<=[{,}]\s{0,40})("[^"\\]*(?:\\.[^"\\]*)*")\s*:`;
const ANY_KEY = new RegExp(KEY, 'g');
const OBJECT_KEY = new RegExp(String.raw`${KEY}(?=\s*\{)`, 'g');
const COLUMN_KEY = new RegExp(String.raw`${KEY}(?=\s*\{?\s*"order")`, 'g');
const TABLE_KEY = new RegExp(
  String.raw`${KEY}(?=\s*\{?\s*"version"\s*:\s*\d+\s*,\s*"(?!items|students))`,
  'g',
);
const STUDENT_START = /(?=\{\s*"uid"\s*:)/;
const TEACHING_START = new RegExp(String.raw`\n"(?:${TEACHING_LISTS.join('|')})":\[`);
const CUT_KEY = /,\s*"[^"]*"?\s*$/;
/** No value in a backup is followed by this many closing brackets. */
const MAX_BRACKETS = 8;

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Each key that `pattern` finds, with the text up to the next. With `wanted`, only the first of each of those counts. */
function entriesIn(json: string, pattern: RegExp, wanted?: readonly string[]): Entries {
  const left = new Set(wanted);
  const found = [...json.matchAll(pattern)]
    .map((match) => ({
      key: parsed(match[1]),
      start: match.index,
      end: match.index + match[0].length,
    }))
    .filter(({ key }) => typeof key === 'string' && (!wanted || left.delete(key)));
  return found.map(({ key, end }, i) => [key as string, json.slice(end, found[i + 1]?.start)]);
}

/** The value that `json` begins with, without the commas and closing brackets after it. */
function valueIn(json: string): unknown {
  let rest = json.trim();
  // A number that the file ends in may have lost digits.
  if (/\d$/.test(rest)) return null;
  for (let cut = 0; cut < MAX_BRACKETS; cut++) {
    const value = parsed(rest);
    if (value !== undefined || !/[,}\]]$/.test(rest)) return value ?? null;
    rest = rest.slice(0, -1).trimEnd();
  }
  return null;
}

/** Only the entries that are damaged are read with `readDamaged`. */
function objectFrom(
  entries: Entries,
  readDamaged?: (json: string, key: string) => unknown,
): object {
  return Object.fromEntries(
    entries.map(([key, json]) => [key, valueIn(json) ?? readDamaged?.(json, key) ?? null]),
  );
}

const flatObject = (json: string): object => objectFrom(entriesIn(json, ANY_KEY));

function partOfTable(json: string, part: string): unknown {
  if (!json.trimStart().startsWith('{') && part !== 'rows') return null;
  if (part === 'graph') return flatObject(json);
  return objectFrom(entriesIn(json, part === 'columns' ? COLUMN_KEY : OBJECT_KEY), flatObject);
}

function student(json: string): object {
  const tables = entriesIn(json, TABLE_KEY);
  const table = (text: string): object =>
    objectFrom(entriesIn(`{${text}`, ANY_KEY, Object.keys(TableSchema.entries)), partOfTable);
  return {
    ...objectFrom(
      entriesIn(json, ANY_KEY, ['format', 'uid', 'name', 'lists', 'tables']).filter(
        ([key]) => key !== 'tables',
      ),
    ),
    tables: tables.length > 0 || /"uid"/.test(json) ? objectFrom(tables, table) : undefined,
  };
}

/** The items of one of the teacher's lists, each of which has a line. */
function linesIn(json: string, list: string): unknown[] | undefined {
  const lines = json
    .split(`\n"${list}":[`)[1]
    ?.split(TEACHING_START)[0]
    .split(/[\r\n]+/);
  return lines?.filter((line) => !/^[\s\]},]*$/.test(line)).map(valueIn);
}

export function salvage(json: string): { value: unknown; isDamaged: boolean } {
  const whole = parsed(json);
  if (whole !== undefined) return { value: whole, isDamaged: false };
  const [head] = entriesIn(json.slice(0, 1000), ANY_KEY);
  if (head?.[0] !== 'format') return { value: null, isDamaged: true };
  return {
    value: {
      format: valueIn(head[1]),
      students: json
        .split(TEACHING_START)[0]
        .replace(CUT_KEY, ',')
        .split(STUDENT_START)
        .map(student),
      ...Object.fromEntries(TEACHING_LISTS.map((list) => [list, linesIn(json, list)])),
    },
    isDamaged: true,
  };
}
