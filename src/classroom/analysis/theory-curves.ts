/** Lays a theory over a graph, by filling rows from it and plotting them like any others. */
import { LIQUIDS, type LiquidId } from '../../physics/liquid/liquids.ts';
import { columnHolding, numberIn, sourcesOf } from '../notebook/cells.ts';
import type { Row, Table } from '../notebook/format.ts';
import { factorTo, isForeign } from '../notebook/units.ts';
import type { Points } from './fit.ts';
import { pointsOf, type Axes, type DataSeries } from './series.ts';
import { theoryOf, type Numbers, type Theory } from './theories.ts';

/** How far a curve runs past the data, as a factor. */
const OVERHANG = 1.15;

export interface TheoryCurve extends Points {
  readonly kind: keyof Theory['curves'];
}

/** A column that holds one of a theory's quantities. `factor` turns it into the theory's unit. */
interface Link {
  readonly quantity: string;
  readonly id: string;
  readonly factor: number;
}

function linksTo(table: Table, units: Readonly<Record<string, string>>): Link[] {
  return Object.entries(units).flatMap(([quantity, unit]) => {
    const id = columnHolding(table, quantity);
    return id ? [{ quantity, id, factor: factorTo(unit, table.columns[id].heading) }] : [];
  });
}

/** Undefined unless the axes hold something that it predicts, and only what it knows. */
function theoryFor(
  table: Table,
  { x, y }: Axes,
): { theory: Theory; inputs: Link[]; outputs: Link[]; sources: string[] } | undefined {
  const theory = theoryOf(table.experiment);
  if (!theory) return undefined;
  const [inputs, outputs] = [linksTo(table, theory.needs), linksTo(table, theory.gives)];
  const sources = [x, y].flatMap((id) => sourcesOf(table, id));
  const among = (links: Link[]) => (id: string) => links.some((link) => link.id === id);
  const fits =
    inputs.length > 0 &&
    sources.some(among(outputs)) &&
    sources.every(among([...inputs, ...outputs]));
  return fits ? { theory, inputs, outputs, sources } : undefined;
}

export function hasTheory(table: Table, axes: Axes): boolean {
  return theoryFor(table, axes) !== undefined;
}

/** The columns whose units the theory does not know, each with the unit that it takes them to be in. */
export function foreignUnits(table: Table): [heading: string, unit: string][] {
  const { needs, gives } = theoryOf(table.experiment) ?? {};
  return Object.entries({ ...needs, ...gives }).flatMap(([quantity, unit]): [string, string][] => {
    const id = columnHolding(table, quantity);
    return id && isForeign(unit, table.columns[id].heading)
      ? [[table.columns[id].heading, unit]]
      : [];
  });
}

/** What a liquid's theory must be told, since the table does not hold it. */
export function assumptionsOf(table: Table): { liquid: boolean; depth: boolean } {
  const lacks = (quantity: string): boolean =>
    quantity in (theoryOf(table.experiment)?.needs ?? {}) && !columnHolding(table, quantity);
  return { liquid: ['density', 'tension', 'viscosity'].some(lacks), depth: lacks('depth') };
}

export function assumedLiquid({ graph }: Table): LiquidId {
  return Object.hasOwn(LIQUIDS, graph.liquid) ? (graph.liquid as LiquidId) : 'water';
}

function spanOf(rows: readonly Row[], { id }: Link): [number, number] {
  const values = rows.map((row) => numberIn(row[id])).filter(Number.isFinite);
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

function valuesAcross([low, high]: [number, number], count: number): number[] {
  const overhang = high > low ? OVERHANG : 2;
  const [from, to] = [low / overhang, high * overhang];
  return Array.from({ length: count }, (_, i) =>
    from > 0 ? from * (to / from) ** (i / (count - 1)) : (to * i) / (count - 1),
  );
}

/** One input runs across the data's range, and the others stay as in each series' first row. */
export function theoryCurves(
  table: Table,
  axes: Axes,
  series: readonly DataSeries[],
): TheoryCurve[] {
  const found = theoryFor(table, axes);
  if (!found) return [];
  const { theory, inputs, outputs, sources } = found;
  const rows = series.flatMap((each) => each.rows);
  const plotted = sources.flatMap((id) => inputs.filter((link) => link.id === id));
  const varied = (link: Link): boolean => spanOf(rows, link)[1] > spanOf(rows, link)[0];
  const swept = [...plotted, ...inputs].find(varied) ?? plotted[0] ?? inputs[0];
  const across = valuesAcross(spanOf(rows, swept), theory.points);
  const assumed: Numbers = { ...LIQUIDS[assumedLiquid(table)], depth: table.graph.depth };

  const fixed = series.flatMap(({ rows: [first] }) =>
    first
      ? [Object.fromEntries(inputs.map(({ id }) => [id, id === swept.id ? 0 : first[id]]))]
      : [],
  );
  const distinct = new Map(fixed.map((row) => [JSON.stringify(row), row]));
  return [...distinct.values()].flatMap((base) =>
    Object.entries(theory.curves).map(([kind, predict]) => {
      const filled = across.map((value) => {
        const row: Row = { ...base, [swept.id]: value };
        const given = inputs.map(({ quantity, id, factor }) => [
          quantity,
          factor * numberIn(row[id]),
        ]);
        const predicted = predict({ ...assumed, ...Object.fromEntries(given) });
        for (const { quantity, id, factor } of outputs) {
          if (Number.isFinite(predicted[quantity])) row[id] = predicted[quantity] / factor;
        }
        return row;
      });
      const { xs, ys } = pointsOf(table, axes, filled);
      const rising = xs.map((_, i) => i).sort((a, b) => xs[a] - xs[b]);
      return {
        kind: kind as TheoryCurve['kind'],
        xs: rising.map((i) => xs[i]),
        ys: rising.map((i) => ys[i]),
      };
    }),
  );
}
