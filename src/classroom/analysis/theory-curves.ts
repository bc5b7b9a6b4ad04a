/** Lays a theory over a graph, by filling rows from it and plotting them like any others. */
import type { CurveStyle, Numbers, Theory } from '../../core/notebook.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import { columnHolding, numberIn, sourcesOf } from '../notebook/cells.ts';
import type { Row, Table } from '../../core/table.ts';
import { theoryOf } from '../notebook/definitions.ts';
import { isUnit, knownFactorTo, splitHeading, unitsLike } from '../notebook/units.ts';
import type { Points } from '../../physics/numerics/curve-fit.ts';
import { assumedFor } from './assumptions.ts';
import { pointsOf, type Axes, type DataSeries } from './series.ts';
import { text } from './strings.ts';

/** How far a curve runs past the data: at most this factor, and this share of their range. */
const OVERHANG = { factor: 1.15, share: 0.15 };

export const TRACED = 'traced';

export interface PlottedCurve extends Points, CurveStyle {
  /** Its key among the theory's `curves`, or `TRACED`. */
  readonly kind: string;
}

/** `problems` say why a curve is missing, or cut short. */
export interface PlottedTheory {
  readonly curves: readonly PlottedCurve[];
  readonly problems: readonly string[];
}

/** A column that holds one of a theory's quantities. */
interface Link {
  readonly quantity: string;
  readonly id: string;
  readonly heading: string;
  /** The theory's unit, or empty if it takes the values as they are. */
  readonly unit: string;
  /** The factor that converts the column to that unit, or NaN if its heading does not say. */
  readonly factor: number;
}

interface LinkedTheory {
  readonly theory: Theory;
  readonly inputs: readonly Link[];
  /** Only the outputs that the axes are computed from. */
  readonly outputs: readonly Link[];
  readonly sources: readonly string[];
}

function linksTo(table: Table, units: Readonly<Record<string, string>>): Link[] {
  return Object.entries(units).flatMap(([quantity, unit]) => {
    const id = columnHolding(table, quantity);
    if (!id) return [];
    const { heading } = table.columns[id];
    const factor = unit ? (knownFactorTo(unit, heading) ?? NaN) : 1;
    return { quantity, id, heading, unit, factor };
  });
}

/** The table's theory, if the axes hold one of its outputs and otherwise only its inputs. */
function theoryFor(table: Table, { x, y }: Axes): LinkedTheory | undefined {
  const theory = theoryOf(table);
  if (!theory) return undefined;
  const sources = [x, y].flatMap((id) => sourcesOf(table, id));
  const inputs = linksTo(table, theory.inputs);
  const outputs = linksTo(table, theory.outputs).filter(({ id }) => sources.includes(id));
  const isLinked = (id: string): boolean => [...inputs, ...outputs].some((link) => link.id === id);
  const fits = inputs.length > 0 && outputs.length > 0 && sources.every(isLinked);
  return fits ? { theory, inputs, outputs, sources } : undefined;
}

function unconverted({ inputs, outputs }: LinkedTheory): Link[] {
  return [...inputs, ...outputs].filter(({ factor }) => Number.isNaN(factor));
}

export function hasTheory(table: Table, axes: Axes): boolean {
  return theoryFor(table, axes) !== undefined;
}

/** The columns that the theory needs and whose headings give no unit, each with the units that it can take. */
export function missingUnits(table: Table, axes: Axes): [id: string, units: string[]][] {
  const found = theoryFor(table, axes);
  return (found ? unconverted(found) : [])
    .filter(({ heading }) => !isUnit(splitHeading(heading).unit))
    .map(({ id, unit }) => [id, unitsLike(unit)]);
}

function spanOf(rows: readonly Row[], { id }: Link): [number, number] {
  const values = rows.map((row) => numberIn(row[id])).filter(Number.isFinite);
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

function valuesAcross([low, high]: [number, number], count: number): number[] {
  const spread = low > 0 ? (high / low) ** OVERHANG.share : Infinity;
  const overhang = high > low ? Math.min(OVERHANG.factor, spread) : 2;
  const [from, to] = [low / overhang, high * overhang];
  return Array.from({ length: count }, (_, i) =>
    from > 0 ? from * (to / from) ** (i / (count - 1)) : (to * i) / (count - 1),
  );
}

/** The value of each input in the first row that has one. */
function firstValues(rows: readonly Row[], inputs: readonly Link[]): Row {
  return Object.fromEntries(
    inputs.map(({ id }) => [id, rows.find((row) => typeof row[id] === 'number')?.[id] ?? NaN]),
  );
}

function unitProblem({ heading, unit }: Link): string {
  return splitHeading(heading).unit
    ? text().noCurve.unknownUnit(heading, unitsLike(unit).join(', '))
    : text().noCurve.noUnit(heading);
}

/** Why the theory gave no curve for a series that begins with these values. */
function valueProblem({ theory, inputs }: LinkedTheory, first: Row): string {
  const words = text().noCurve;
  for (const { quantity, id, heading, unit, factor } of inputs) {
    const value = factor * numberIn(first[id]);
    const [low, high] = theory.limits?.[quantity] ?? [-Infinity, Infinity];
    if (Number.isNaN(value)) return words.noNumber(heading);
    if (value < low || value > high)
      return words.outOfRange(heading, formatNumber(low), `${formatNumber(high)} ${unit}`);
  }
  return words.noValues;
}

/** What one curve is drawn for. */
interface Case {
  readonly found: LinkedTheory;
  readonly swept: Link;
  /** The values of the swept input, in the theory's unit. */
  readonly across: number[];
  /** The inputs as the series begins, in the table's units. */
  readonly first: Row;
  /** All that the theory is told, in its own units. */
  readonly given: Values;
}

/** One input runs across the data's range, and the others stay as each series begins. No unit is ever assumed. */
function casesOf(
  table: Table,
  axes: Axes,
  series: readonly DataSeries[],
): { cases: Case[]; problems: Set<string> } {
  const found = theoryFor(table, axes);
  const problems = new Set(found && unconverted(found).map(unitProblem));
  if (!found || problems.size > 0) return { cases: [], problems };
  const { theory, inputs, sources } = found;
  const rows = series.flatMap((each) => each.rows);
  const plotted = sources.flatMap((id) => inputs.filter((link) => link.id === id));
  const varied = (link: Link): boolean => spanOf(rows, link)[1] > spanOf(rows, link)[0];
  const swept = [...plotted, ...inputs].find(varied) ?? plotted[0] ?? inputs[0];
  const across = valuesAcross(spanOf(rows, swept), theory.points).map((x) => swept.factor * x);
  const distinct = new Map<string, Case>();
  for (const each of series.filter(({ xs }) => xs.length > 0)) {
    const first = firstValues(each.rows, inputs);
    const { assumed: given, problems: unread } = assumedFor(table, each.rows);
    for (const problem of unread) problems.add(problem);
    for (const { quantity, id, factor } of inputs) given[quantity] = factor * numberIn(first[id]);
    const key = JSON.stringify({ ...given, [swept.quantity]: 0 });
    distinct.set(key, { found, swept, across, first, given });
  }
  return { cases: [...distinct.values()], problems };
}

/** Plots a theory's points, each of which holds the swept input and the outputs. */
function plot(table: Table, axes: Axes, each: Case, points: readonly Numbers[]): Points {
  const links = [each.swept, ...each.found.outputs];
  const filled = points.map((point) => {
    const row: Row = { ...each.first };
    for (const { quantity, id, factor } of links) {
      if (Number.isFinite(point[quantity])) row[id] = point[quantity] / factor;
    }
    return row;
  });
  const { xs, ys } = pointsOf(table, axes, filled);
  const rising = xs.map((_, i) => i).sort((a, b) => xs[a] - xs[b]);
  return { xs: rising.map((i) => xs[i]), ys: rising.map((i) => ys[i]) };
}

/** The curves of a theory that predicts each point at once. */
export function theoryCurves(
  table: Table,
  axes: Axes,
  series: readonly DataSeries[],
): PlottedTheory {
  const { cases, problems } = casesOf(table, axes, series);
  const curves = cases.flatMap((each) => {
    const { found, swept, across, first, given } = each;
    const drawn = Object.entries(found.theory.curves)
      .map(([kind, { predict, ...style }]) => {
        const points = across.map((value) => {
          const input = { [swept.quantity]: value };
          return { ...input, ...predict({ ...(given as Numbers), ...input }) };
        });
        return { kind, ...style, ...plot(table, axes, each, points) };
      })
      .filter(({ xs }) => xs.length > 1);
    if (drawn.length === 0) problems.add(valueProblem(found, first));
    return drawn;
  });
  return { curves, problems: [...problems] };
}

/** The curves of a theory that has a `trace`. It never rejects. */
export async function tracedCurves(
  table: Table,
  axes: Axes,
  series: readonly DataSeries[],
): Promise<PlottedTheory> {
  const { cases, problems } = casesOf(table, axes, series);
  const curves: PlottedCurve[] = [];
  for (const each of cases) {
    const { found, swept, across, first, given } = each;
    const { trace, limits = {} } = found.theory;
    const fits = (name: string, value: number): boolean =>
      !(name in limits) || (value >= limits[name][0] && value <= limits[name][1]);
    const values = across.filter((value) => fits(swept.quantity, value));
    const others = Object.keys(limits).filter((name) => name !== swept.quantity);
    if (values.length < 2 || !others.every((name) => fits(name, Number(given[name])))) {
      problems.add(valueProblem(found, first));
      continue;
    }
    try {
      const { points, problem, ...style } = await trace!(given, swept.quantity, values);
      const curve = { kind: TRACED, ...style, ...plot(table, axes, each, points) };
      if (curve.xs.length > 1) curves.push(curve);
      if (problem || curve.xs.length < 2) problems.add(problem?.() ?? text().noCurve.noValues);
    } catch {
      problems.add(text().noCurve.failed);
    }
  }
  return { curves, problems: [...problems] };
}
