/** Recorded values that were worked out from other cells of their row, and so follow corrections to those. */
import type { Derivation, Term } from '../../core/notebook.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { columnAt, columnHolding, numberIn } from './cells.ts';
import type { Cell, Table } from '../../core/table.ts';
import { DEFINITIONS } from './definitions.ts';
import { factorTo } from './units.ts';

const ratio = (a: number, b: number): number => a / b;

/** A rule comes after any that gives one of its operands. */
const RULES: readonly Derivation[] = [
  { result: ['wavelength', 'mm'], of: [['span', 'mm'], ['gaps']], compute: ratio },
  { result: ['spacing', 'mm'], of: [['span', 'mm'], ['gaps']], compute: ratio },
  { result: ['period', 's'], of: [['elapsed', 's'], ['cycles']], compute: ratio },
  { result: ['cycleRate', 'Hz'], of: [['cycles'], ['elapsed', 's']], compute: ratio },
  { result: ['cyclesPerUnit'], of: [['cycles'], ['elapsed']], compute: ratio },
  ...DEFINITIONS.flatMap(({ derivations = [] }) => derivations),
];

/** The significant digits of a corrected value, which are those of a recorded reading. */
const DIGITS = 4;

/** The cells of a row that change when `value` is put in `column`, that one included. Undefined empties a cell. */
export function corrections(
  table: Table,
  row: string,
  column: string,
  value: Cell | undefined,
): Map<string, Cell | undefined> {
  const changes = new Map([[column, value]]);
  if (!table.experiment) return changes;
  const cell = (id: string): Cell | undefined =>
    changes.has(id) ? changes.get(id) : table.rows[row]?.[id];
  const locate = ([name, unit = '']: Term): { id: string; factor: number }[] => {
    const id = columnHolding(table, name) ?? name;
    const found = columnAt(table, id);
    return found && !found.formula ? [{ id, factor: factorTo(unit, found.heading) }] : [];
  };
  for (const rule of RULES) {
    const [result] = locate(rule.result);
    const operands = rule.of.flatMap(locate);
    if (!result || operands.length < rule.of.length) continue;
    const untouched = operands.filter(({ id }) => !changes.has(id));
    // A row that lacks another operand got its value in some other way, as from the spectrum.
    if (untouched.length === operands.length || untouched.some(({ id }) => cell(id) === undefined))
      continue;
    const computed = rule.compute(...operands.map(({ id, factor }) => factor * numberIn(cell(id))));
    changes.set(
      result.id,
      Number.isFinite(computed) ? toDigits(computed / result.factor, DIGITS) : undefined,
    );
  }
  return changes;
}
