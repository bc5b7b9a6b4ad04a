import type { Page } from '../../core/lesson.ts';
import type { LessonConfig } from '../lessons/config.ts';
import { expectedTable, rowId } from '../lessons/tables.ts';
import { columnsOf } from '../notebook/cells.ts';

/** A trial's label may round its number by this share. */
const ROUNDING = 0.04;

/**
 * The headings of a worksheet's table for one page. The first stands over the trials' labels. It is that of
 * the column which holds the labels' numbers, so that nobody has to copy them, or else it is empty.
 */
export function blankTableHeadings(config: LessonConfig, page: Page): string[] {
  const table = expectedTable(config, page.measuring!.record!.table);
  const columns = columnsOf(table);
  const labelled = columns.find(([id]) =>
    page.trials!.every(({ label }, i) => {
      const number = Number(/\d[\d.]*/.exec(label)?.[0]);
      return Math.abs(Number(table.rows[rowId(page, i)][id]) - number) <= ROUNDING * number;
    }),
  );
  const others = columns.filter((column) => column !== labelled);
  return [labelled?.[1].heading ?? '', ...others.map(([, { heading }]) => heading)];
}
