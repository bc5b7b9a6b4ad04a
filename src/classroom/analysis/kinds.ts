/** Keeps rows that measure different things, such as two wings or two liquids, in different series. */
import { columnsOf } from '../notebook/cells.ts';
import type { Row, Table } from '../../core/table.ts';

/** As a graph's `by`, it draws all the rows as one series. */
export const ALL_AS_ONE = '*';

/**
 * Groups the rows by their settings that are text. A label names only the settings that differ.
 * The tables of lessons, which plan their own series, and imported tables stay one group.
 */
export function kindsOf(table: Table, rows: readonly Row[]): [label: string, rows: Row[]][] {
  let kinds: [string, Row[]][] = [['', [...rows]]];
  if (!table.experiment || table.lesson) return kinds;
  const settings = columnsOf(table).filter(([, { setting }]) => setting);
  // The `Details` columns, which have no quantity, go first because they give shorter labels.
  settings.sort(([, a], [, b]) => Number(Boolean(a.quantity)) - Number(Boolean(b.quantity)));
  for (const [id, { heading }] of settings) {
    kinds = kinds.flatMap(([label, members]): [string, Row[]][] => {
      const parts = new Map<string, Row[]>();
      for (const row of members) {
        const words = typeof row[id] === 'string' ? row[id] : '–';
        if (!parts.has(words)) parts.set(words, []);
        parts.get(words)!.push(row);
      }
      if (parts.size < 2) return [[label, members]];
      return Array.from(parts, ([words, part]) => [joined(label, `${heading}: ${words}`), part]);
    });
  }
  return kinds;
}

export function joined(...labels: string[]): string {
  return labels.filter(Boolean).join(' · ');
}
