/** What students are expected to measure, and the theory, the fit and the result that suit it. */
import type { Numbers } from '../../../core/notebook.ts';
import { definitionOf } from '../../notebook/definitions.ts';
import { FORMULAS, headingFor } from '../../notebook/formulas.ts';
import { splitHeading } from '../../notebook/units.ts';
import {
  LIMITS,
  pagesFilling,
  type Activity,
  type ActivityColumn,
  type ActivityPage,
  type ActivityTable,
  type ActivityTrial,
} from '../activity.ts';
import type { Problem } from '../check.ts';
import { text as problemText } from '../strings.ts';
import { cellIn } from '../rows.ts';
import { sourceOf, sourceTrial } from '../source.ts';
import { theoryInputs, theoryValues } from '../trials.ts';
import { text } from './strings.ts';
import { columnWith } from './table-edits.ts';

/** A point may be this far from a straight line, as a share of the points' whole rise. */
const STRAIGHT = 0.01;
const DEFAULT_TOLERANCE = 0.1;

/** By a trial's settings. A liquid's theory is too slow to work out at every key. */
const [fromLesson, fromTheory] = [new WeakMap<object, Numbers>(), new WeakMap<object, Numbers>()];

/** What the built-in lesson or the theory expects, whatever the teacher has typed. */
export function knownValues(activity: Activity, page: ActivityPage, trial: ActivityTrial): Numbers {
  const original = sourceTrial(activity, page, trial);
  const known = original ? fromLesson : fromTheory;
  if (!known.has(trial.settings))
    known.set(trial.settings, original ? (original.expected?.() ?? {}) : theoryValues(trial));
  return known.get(trial.settings)!;
}

/** Names each trial that measures the waves of a liquid which is shaken too gently to have any. */
export function flatLiquidProblems(activity: Activity): Problem[] {
  return activity.pages.flatMap((page, at) => {
    const { id, kind, measuring, trials = [] } = page;
    if (kind !== 'measure' || measuring?.tool === 'readings') return [];
    const flat = trials.filter(
      (trial) =>
        !sourceTrial(activity, page, trial) &&
        knownValues(activity, page, trial).onset > Number(trial.settings.amplitude),
    );
    return flat.map((trial) => {
      const { onset } = knownValues(activity, page, trial);
      const words = text().staysFlat(trial.label, Math.ceil(100 * onset) / 100);
      return { page: id, message: problemText().onPage(String(at + 1), words) };
    });
  });
}

/** The columns, other than formulas, that this one is worked out from. */
function sourcesOf(table: ActivityTable, id: string | number): ActivityColumn[] {
  const column = columnWith(table, id);
  if (column?.kind !== 'formula') return column ? [column] : [];
  return column.formula.of.flatMap((each) => sourcesOf(table, each));
}

/** Whether the experiment's theory can be drawn on the table's graph. */
export function hasTheory(activity: Activity, table: ActivityTable): boolean {
  const trials = pagesFilling(activity, table.id).flatMap((page) => page.trials ?? []);
  const [experiment, ...others] = new Set(trials.map((trial) => trial.experiment));
  const theory = definitionOf(experiment)?.theory;
  if (!theory || others.length > 0 || sourceOf(activity)?.secret || !trials.every(theoryInputs))
    return false;
  const plotted = [table.graph.x, table.graph.y]
    .flatMap((id) => sourcesOf(table, id))
    .map((each) =>
      each.kind === 'setting' ? each.setting : each.kind === 'measured' ? each.quantity : '',
    );
  return (
    plotted.some((name) => name in theory.inputs) &&
    plotted.some((name) => name in theory.outputs) &&
    plotted.every((name) => name in theory.inputs || name in theory.outputs)
  );
}

function expectedPoints(activity: Activity, table: ActivityTable): number[][] {
  return pagesFilling(activity, table.id).flatMap((page) =>
    (page.trials ?? []).map((trial) => {
      const found = { ...knownValues(activity, page, trial), ...trial.expected };
      const valueOf = (id: string | number): number => {
        const column = columnWith(table, id);
        if (column?.kind === 'formula')
          return FORMULAS[column.formula.kind].compute(...column.formula.of.map(valueOf));
        const cell = column ? cellIn(column, trial, trial.settings, found) : id;
        return typeof cell === 'number' ? cell : NaN;
      };
      return [table.graph.x, table.graph.y].map(valueOf);
    }),
  );
}

function areInLine(points: readonly number[][]): boolean {
  const sorted = points.toSorted(([a], [b]) => a - b);
  if (new Set(sorted.map(([x]) => x)).size < 3) return false;
  const [[x0, y0], [x1, y1]] = [sorted[0], sorted.at(-1)!];
  const error = ([x, y]: number[]): number => y - y0 - ((y1 - y0) * (x - x0)) / (x1 - x0);
  return sorted.every((point) => Math.abs(error(point)) < STRAIGHT * Math.abs(y1 - y0));
}

/** The fit that passes through the expected points, if one does. */
export function likeliestFit(
  activity: Activity,
  table: ActivityTable,
): ActivityTable['graph']['fit'] {
  const points = expectedPoints(activity, table);
  if (areInLine(points)) return 'line';
  return areInLine(points.map((point) => point.map(Math.log))) ? 'power' : 'none';
}

type Result = NonNullable<ActivityTable['result']>;

/** A result of this kind, named and with the unit that follows from the axes. */
export function resultOf(table: ActivityTable, of: Exclude<Result['of'], 'builtIn'>): Result {
  const [x, y] = [table.graph.x, table.graph.y].map((id) => columnWith(table, id)?.heading ?? '');
  const ratio = headingFor('ratio', [y, x]);
  const heading = {
    slope: ratio,
    meanRatio: ratio,
    intercept: y,
    mean: y,
    root: x,
    exponent: '',
    factor: '',
  }[of];
  const unit = splitHeading(heading).unit.slice(0, LIMITS.unit);
  return {
    of,
    label: text().results[of],
    unit,
    tolerance: table.result?.tolerance ?? DEFAULT_TOLERANCE,
  };
}

export function likeliestResult(table: ActivityTable): Result | undefined {
  const { fit } = table.graph;
  return fit === 'none' ? undefined : resultOf(table, fit === 'line' ? 'slope' : 'exponent');
}
