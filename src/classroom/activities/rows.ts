/** The rows of an activity's table. */
import type { Numbers } from '../../core/notebook.ts';
import type { Values } from '../../core/settings.ts';
import type { Cell, Row } from '../../core/table.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import type { ActivityColumn, ActivityTrial } from './activity.ts';

/** It is undefined for a value that is not known, and for a column that is worked out elsewhere. */
export function cellIn(
  column: ActivityColumn,
  { constants }: Pick<ActivityTrial, 'constants'>,
  settings: Values,
  found: Numbers,
): Cell | undefined {
  if (column.kind === 'constant') return constants?.[column.id];
  if (column.kind === 'setting') {
    const value = settings[column.setting];
    return typeof value === 'boolean' ? String(value) : value;
  }
  if (column.kind !== 'measured' || !Number.isFinite(found[column.quantity])) return undefined;
  const value = found[column.quantity];
  return toDigits(column.acute ? Math.min(value, 180 - value) : value, column.digits ?? 12);
}

/** `builtIn` is the row that the source lesson gives. */
export function rowOf(
  columns: readonly ActivityColumn[],
  trial: ActivityTrial,
  settings: Values,
  found: Numbers,
  builtIn: Row = {},
): Row {
  const cells = columns.flatMap((column) => {
    const cell =
      column.kind === 'builtIn' ? builtIn[column.id] : cellIn(column, trial, settings, found);
    return cell === undefined || Number.isNaN(cell) ? [] : [[column.id, cell]];
  });
  return Object.fromEntries(cells);
}
