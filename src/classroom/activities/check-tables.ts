/** Finds what is wrong with one of an activity's tables. */
import type { Specs } from '../../core/settings.ts';
import { definitionOf } from '../notebook/definitions.ts';
import { FORMULAS } from '../notebook/formulas.ts';
import {
  pagesFilling,
  type Activity,
  type ActivityColumn,
  type ActivityTable,
} from './activity.ts';
import { text } from './strings.ts';
import { RESULTS } from './results.ts';
import { sourceOf, sourcePage, sourceTable, sourceTrial } from './source.ts';
import { recordedWith, theoryInputs } from './trials.ts';

function* columnProblems(
  activity: Activity,
  table: ActivityTable,
  column: ActivityColumn,
  specs: ReadonlyMap<string, Specs>,
): Generator<string> {
  const { id, heading } = column;
  if (!heading.trim()) return yield text().noHeading;
  if (column.kind === 'formula') {
    const earlier = table.columns.slice(0, table.columns.indexOf(column)).map((each) => each.id);
    const { kind, of } = column.formula;
    const isKnown = of.every((operand) => typeof operand === 'number' || earlier.includes(operand));
    if (!isKnown || of.length !== FORMULAS[kind].operands.length) yield text().badFormula(heading);
  }
  if (column.kind === 'setting' && sourceOf(activity)?.secret?.includes(column.setting))
    yield text().showsSecret(heading);
  for (const page of pagesFilling(activity, table.id)) {
    const { tool, quantity } = page.measuring!;
    for (const trial of page.trials ?? []) {
      if (!specs.has(trial.experiment)) continue;
      if (column.kind === 'setting' && !(column.setting in specs.get(trial.experiment)!))
        yield text().noSetting(column.setting);
      if (column.kind === 'constant' && (trial.constants?.[id] ?? '') === '')
        yield text().noConstant(heading);
      if (column.kind === 'measured' && column.quantity !== quantity) {
        if (!recordedWith(trial.experiment, tool, quantity).includes(column.quantity))
          yield text().notMeasured(heading);
      }
      if (column.kind === 'builtIn') {
        const original = sourcePage(activity, page.id, '')?.measuring;
        const isSame = original?.record?.table === table.id && original.quantity === quantity;
        if (!isSame || !sourceTrial(activity, page, trial)) yield text().builtInColumn(heading);
      }
    }
  }
}

function* theoryProblems(
  activity: Activity,
  { id, columns }: ActivityTable,
  specs: ReadonlyMap<string, Specs>,
): Generator<string> {
  const [first, ...others] = pagesFilling(activity, id).flatMap(({ trials = [] }) => trials);
  if (!first) return;
  const theory = definitionOf(first.experiment)?.theory;
  if (sourceOf(activity)?.secret) return yield text().secretTheory;
  if (
    !theory ||
    [first, ...others].some((each) => each.experiment !== first.experiment || !theoryInputs(each))
  )
    return yield text().noTheory;
  for (const name of ['liquid', ...Object.keys(theory.inputs)]) {
    const hasColumn = columns.some((each) => each.kind === 'setting' && each.setting === name);
    const label = specs.get(first.experiment)?.[name]?.label();
    if (
      label &&
      !hasColumn &&
      others.some(({ settings }) => settings[name] !== first.settings[name])
    )
      yield text().theoryNeeds(label);
  }
}

/** `specs` are by experiment. */
export function* tableProblems(
  activity: Activity,
  table: ActivityTable,
  specs: ReadonlyMap<string, Specs>,
): Generator<string> {
  const { id, columns, graph, result } = table;
  const has = (name: string): boolean => columns.some((column) => column.id === name);
  if (pagesFilling(activity, id).length === 0) yield text().unfilled;
  if (!columns.some(({ kind }) => kind === 'measured' || kind === 'builtIn'))
    yield text().noMeasured;
  for (const column of columns) yield* columnProblems(activity, table, column, specs);
  if (!has(graph.x) || !has(graph.y) || (graph.by && !has(graph.by))) yield text().noAxes;
  if (graph.theory) yield* theoryProblems(activity, table, specs);
  if (!result) return;
  const fits =
    result.of === 'builtIn'
      ? sourceTable(activity, id)?.result
      : (RESULTS[result.of].fit ?? graph.fit) === graph.fit;
  if (!fits) yield text().badResult;
  if (!result.label.trim()) yield text().noResultName;
}
