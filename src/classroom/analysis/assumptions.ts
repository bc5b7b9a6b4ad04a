/** What a theory is told besides a table's numbers: by the words in its rows, or by its graph's set-up. */
import type { SetUpSpec } from '../../core/notebook.ts';
import { excerpt, type NumberSpec, type Value, type Values } from '../../core/settings.ts';
import type { Cell, Row, Table } from '../../core/table.ts';
import { LIQUIDS, type Liquid, type LiquidId } from '../../physics/liquid/liquids.ts';
import { text as liquidNames } from '../../ui/liquids/strings.ts';
import { columnHolding } from '../notebook/cells.ts';
import { theoryOf } from '../notebook/definitions.ts';
import { text } from './strings.ts';

const LIQUID: SetUpSpec = {
  kind: 'choice',
  label: () => text().setUp.liquid,
  options: () => ({ ...liquidNames(), custom: text().setUp.custom }),
  default: 'water',
  patterns: {
    water: /^(?:(?:tap|pure|distilled) )?water$|^(?:水道|純|蒸留)?水$/,
    ethanol: /^(?:ethanol|エタノール)$/,
    'oil-5': /^oil-5$|^(?:silicone oil,?|シリコーン油) 5 ?cst$/,
    'oil-20': /^oil-20$|^(?:silicone oil,?|シリコーン油) 20 ?cst$/,
    'glycerol-60': /^(?:glycerol|グリセリン)[-, ]+60(?: ?%)?$/,
    'olive-oil': /^(?:olive[ -]oil|オリーブ油)$/,
    mercury: /^(?:mercury|水銀)$/,
  } satisfies Record<LiquidId, RegExp>,
};

function numberSpec(
  name: keyof Liquid | 'depth',
  unit: string,
  min: number,
  max: number,
): NumberSpec {
  const usual = { ...LIQUIDS.water, depth: 10 }[name];
  const label = (): string => text().setUp[name];
  return { kind: 'number', label, unit, min, max, default: usual, logarithmicAbove: 0 };
}

const DEPTH = numberSpec('depth', 'mm', 0.5, 200);
/** Those of a custom liquid. */
const PROPERTIES = {
  density: numberSpec('density', 'kg/m³', 300, 20_000),
  tension: numberSpec('tension', 'mN/m', 5, 1000),
  viscosity: numberSpec('viscosity', 'mm²/s', 0.05, 500),
};

export interface Assumption {
  readonly name: string;
  readonly spec: SetUpSpec;
  readonly value: Value;
}

/** A value that the spec does not know, as from a later release, gives way to its default. */
function storedValue({ graph }: Table, name: string, spec: SetUpSpec): Value {
  const value = { ...graph.setUp, liquid: graph.liquid, depth: graph.depth }[name as 'liquid'];
  const isKnown =
    spec.kind === 'number' ? typeof value === 'number' : Object.hasOwn(spec.options(), value);
  return isKnown ? value : spec.default;
}

function optionIn(spec: SetUpSpec, cell: Cell | undefined): string | undefined {
  const words = String(cell).trim().toLowerCase();
  const patterns = spec.kind === 'choice' ? Object.entries(spec.patterns) : [];
  return patterns.find(([, pattern]) => pattern.test(words))?.[0];
}

/** All that the theory needs and that no column of numbers gives. */
function needsOf(table: Table): Assumption[] {
  const { inputs = {}, setUp } = theoryOf(table) ?? {};
  const lacks = (name: string): boolean => name in inputs && !columnHolding(table, name);
  const specs: Record<string, SetUpSpec> = {
    ...(Object.keys(PROPERTIES).some(lacks) && { liquid: LIQUID }),
    ...(table.graph.liquid === 'custom' && PROPERTIES),
    ...setUp,
    depth: DEPTH,
  };
  return Object.entries(specs)
    .filter(([name, { kind }]) => kind === 'choice' || lacks(name))
    .map(([name, spec]) => ({ name, spec, value: storedValue(table, name, spec) }));
}

/** What the user must choose, since the table does not say it in every row. */
export function assumptionsOf(table: Table): Assumption[] {
  return needsOf(table).filter(({ name, spec }) => {
    const id = columnHolding(table, name);
    const cells = new Set(Object.values(table.rows).map((row) => id && row[id]));
    return !id || [...cells].some((cell) => !optionIn(spec, cell));
  });
}

export function withAssumption(table: Table, name: string, value: Value): Partial<Table['graph']> {
  if (name === 'liquid' || name === 'depth') return { [name]: value };
  return { setUp: { ...table.graph.setUp, [name]: value as Cell } };
}

/** What the theory assumes for a series. `problems` name any words in its rows that could not be read. */
export function assumedFor(
  table: Table,
  rows: readonly Row[],
): { assumed: Values; problems: string[] } {
  const problems: string[] = [];
  const entries = needsOf(table).map(({ name, spec, value }): [string, Value] => {
    const id = columnHolding(table, name);
    const cell = id && rows.find((row) => (row[id] ?? '') !== '')?.[id];
    if (!id || cell === undefined) return [name, value];
    const option = optionIn(spec, cell);
    if (!option)
      problems.push(text().unknownWord(excerpt(String(cell)), table.columns[id].heading));
    return [name, option ?? value];
  });
  const { liquid = 'custom', ...assumed } = Object.fromEntries(entries);
  // An activity's table states the inputs that it has no column for.
  const stated = table.lesson ? table.graph.setUp : {};
  return {
    assumed: { ...stated, ...assumed, ...(liquid !== 'custom' && LIQUIDS[liquid as LiquidId]) },
    problems,
  };
}
