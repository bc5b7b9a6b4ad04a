/** The contract between the benchmark page and an experiment that it measures. */

/** A table of results, in the language on screen. The first cell of a row is its heading. */
export interface ResultTable {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly note?: string;
}

export interface Section {
  readonly title: string;
  readonly tables: readonly ResultTable[];
}

export interface Progress {
  /** From 0 to 1. */
  readonly share: number;
  /** What is being measured. */
  doing(): string;
  /** All that has been found so far, the summary first. */
  sections(): Section[];
}

/** Exported as `benchmark` by `experiments/<id>/benchmark/benchmark.ts`, where the page finds it. */
export interface Benchmark {
  /** The names of the parts that can be run alone, by their ids. */
  parts(): Record<string, string>;
  /** Opens solvers of its own, and frees them however the run ends. Rejects if it is aborted. */
  run(
    parts: readonly string[],
    signal: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<void>;
}

/** A table as Markdown, padded so that it reads as plain text too. */
function tableAsText({ title, columns, rows, note }: ResultTable): string {
  const widths = columns.map((_, at) =>
    Math.max(...[columns, ...rows].map((row) => row[at].length)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join(' | ')} |`;
  const rule = widths.map((width, at) => '-'.repeat(width - 1) + (at === 0 ? '-' : ':'));
  const body = [columns, rule, ...rows].map(line).join('\n');
  return [`### ${title}`, body, ...(note ? [note] : [])].join('\n\n');
}

export function sectionsAsText(sections: readonly Section[]): string {
  return sections
    .flatMap(({ title, tables }) => [`## ${title}`, ...tables.map(tableAsText)])
    .join('\n\n');
}
