/** Checks the rows of a measuring page against what the physics expects. */
import type { Page } from '../../../core/lesson.ts';
import type { Row, Table } from '../../../core/table.ts';
import { rowId } from '../../lessons/tables.ts';
import { marginFor } from '../../lessons/tolerances.ts';
import { numberIn } from '../../notebook/cells.ts';
import { splitHeading } from '../../notebook/units.ts';

/** A share of the values, for the noise of binary fractions. */
const ROUNDING = 1e-9;

export function isBetween(value: number, ends: readonly number[]): boolean {
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const noise = ROUNDING * Math.max(-low, high);
  return value >= low - noise && value <= high + noise;
}

/** For one trial. */
interface Limits {
  /** The columns whose cells depend on the measurement. It is empty if nothing is expected. */
  readonly columns: readonly string[];
  /** Each entry is one right way to measure: its row at the expected value, and at either end of the tolerance. */
  readonly ways: readonly (readonly Row[])[];
}

function limitsOf({ trials, measuring }: Page, tolerance: number): Limits[] {
  return trials!.map((trial, index) => {
    const [settings, expected] = [trial.settings(), Object.entries(trial.expected?.() ?? {})];
    const rowWith = (change: (value: number, quantity: string) => number): Row =>
      measuring!.record!.row(
        settings,
        Object.fromEntries(expected.map(([name, value]) => [name, change(value, name)])),
        index,
      );
    // Two lines make two angles, and either may have been measured.
    const ways = [false, true].map((isSupplement) =>
      [0, -1, 1].map((side) =>
        rowWith((value, quantity) => {
          const end = value + side * marginFor(quantity, value, tolerance);
          return isSupplement && quantity === 'angle' ? 180 - end : end;
        }),
      ),
    );
    const [[exact]] = ways;
    const others = [rowWith((value) => 2 * value + 1), rowWith((value) => value / 2)];
    const columns = Object.keys(exact).filter(
      (id) => Number.isFinite(exact[id]) && others.some((other) => other[id] !== exact[id]),
    );
    return { columns, ways };
  });
}

const latest = new WeakMap<Page, { tolerance: number; limits: Limits[] }>();

export interface CheckedRow {
  readonly label: string;
  /** The measured cell, and what it should be. */
  readonly value: number | undefined;
  readonly expected: number | undefined;
  /** It is empty for a pure number. */
  readonly unit: string;
  readonly isRecorded: boolean;
  /** It is undefined for a recorded row of which nothing is expected. */
  readonly isRight: boolean | undefined;
}

/** One for each of the page's trials. */
export function checkRows(
  page: Page,
  rows: Table['rows'],
  tolerance: number,
  columns: Table['columns'] = {},
): CheckedRow[] {
  if (latest.get(page)?.tolerance !== tolerance)
    latest.set(page, { tolerance, limits: limitsOf(page, tolerance) });
  return latest.get(page)!.limits.map(({ columns: measured, ways }, trial) => {
    const row: Row | undefined = rows[rowId(page, trial)];
    const isWithin = (way: readonly Row[], id: string): boolean =>
      isBetween(numberIn(row?.[id]), way.map((each) => numberIn(each[id])).filter(Number.isFinite));
    const isRight = ways.some((way) => measured.every((id) => isWithin(way, id)));
    const shown = (!isRight && measured.find((id) => !isWithin(ways[0], id))) || measured[0];
    const numberOf = (from?: Row): number | undefined =>
      typeof from?.[shown] === 'number' ? from[shown] : undefined;
    return {
      label: page.trials![trial].label,
      value: numberOf(row),
      expected: numberOf(ways[0][0]),
      unit: splitHeading(columns[shown]?.heading ?? '').unit,
      isRecorded: row !== undefined,
      isRight: row && measured.length === 0 ? undefined : row !== undefined && isRight,
    };
  });
}
