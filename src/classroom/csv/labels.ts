/** Files in which each value carries its name, such as "x:1.0,y:2.5", in place of a header. */
import { mostCommon, isValue, splitLabel } from './kinds.ts';
import { MAX_COLUMNS, SAMPLE_LINES } from './limits.ts';
import { COMMENT, extentOf, type Layout, type Line } from './lines.ts';
import { text } from './strings.ts';

function isLabelled({ cells, text: whole }: Line): boolean {
  return cells.some((cell) => isValue(splitLabel(cell)?.value ?? '')) && !COMMENT.test(whole);
}

/** Undefined unless most values have labels, and there is no header over them. */
export function labelledLayout(lines: readonly Line[]): Layout | undefined {
  const sample = lines.slice(0, SAMPLE_LINES);
  const labelled = sample.filter(isLabelled);
  const plain = sample.filter((line) => !isLabelled(line) && /\d/.test(line.text));
  // Settings above a table have labels too, so the labels must reach the last lines.
  const isTable =
    sample.slice(-2).every((line) => !isLabelled(line)) && plain.includes(sample.at(-1)!);
  if (labelled.length <= plain.length || isTable) return undefined;
  const width = mostCommon(labelled.map(extentOf))!;
  const hasNames = labelled[0].cells.some((cell) => cell && !splitLabel(cell));
  const above = sample[sample.indexOf(labelled[0]) - 1] as Line | undefined;
  if (hasNames && above && extentOf(above) === width) return undefined;

  /** The column of each label. A value with no label is keyed by its index in the line. */
  const columns = new Map<string | number, number>();
  const rows: (Line & { cells: string[] })[] = [];
  const notes: Line[] = [];
  for (const line of lines) {
    if (!isLabelled(line)) {
      notes.push(line);
      continue;
    }
    // Where each value has a line of its own, a row ends when a label comes again.
    let row = width > 1 ? undefined : rows.at(-1);
    line.cells.forEach((cell, i) => {
      if (!cell) return;
      const { label, value } = splitLabel(cell) ?? { label: i, value: cell };
      if (!columns.has(label)) columns.set(label, columns.size);
      if (columns.size > MAX_COLUMNS) throw new Error(text().tooManyColumns);
      if (!row || row.cells[columns.get(label)!]) rows.push((row = { ...line, cells: [] }));
      row.cells[columns.get(label)!] = value;
    });
  }
  return {
    header: 0,
    headings: [...columns.keys()].map((label) => (typeof label === 'string' ? label : '')),
    rows: rows.map((row) => ({ ...row, cells: Array.from(row.cells, (cell) => cell ?? '') })),
    notes,
  };
}
