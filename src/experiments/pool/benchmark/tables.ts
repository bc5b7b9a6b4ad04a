import type { Section } from '../../../core/benchmark.ts';
import { formatNumber } from '../../../core/numbers.ts';
import type { Backend } from '../../../core/solver.ts';
import { errorInWords, isEmulated, nameOf } from '../../../runtime/benchmark/timing.ts';
import { text } from './strings.ts';

/** On this many cells a side: × real time on the CPU and on a real GPU, and MB. */
const TARGET = { size: 128, cpu: 1, gpu: 20, megabytes: 32 };

export interface Result {
  readonly backend: Backend;
  readonly software: boolean;
  readonly size: number;
  readonly miss: number;
  /** ms */
  readonly step: number;
  readonly realTime: number;
  readonly bytes: number;
}

function metOf({ backend, software, size, realTime, bytes }: Result): string {
  if (size !== TARGET.size || isEmulated({ backend, software })) return '–';
  const fast = realTime >= (backend === 'cpu' ? TARGET.cpu : TARGET.gpu);
  return fast && bytes < 1e6 * TARGET.megabytes ? text().yes : text().no;
}

function rowOf(result: Result): string[] {
  const { size, miss, step, realTime, bytes } = result;
  return [
    `${nameOf(result)}, ${size}²`,
    ...[step, realTime, bytes / 1e6].map((value) => formatNumber(value)),
    errorInWords(miss),
    metOf(result),
  ];
}

export function sectionOf(results: readonly Result[]): Section {
  const { title, table, columns, note } = text();
  const aims = [TARGET.size, TARGET.cpu, TARGET.gpu, TARGET.megabytes].map(String);
  return {
    title,
    tables: [
      {
        title: table,
        columns,
        rows: results.map(rowOf),
        note: note(aims[0], aims[1], aims[2], aims[3]),
      },
    ],
  };
}
