/** Changes to what a page measures, and to the table that it fills. */
import type { Spec } from '../../../core/settings.ts';
import { BLANK_GRAPH, type Formula } from '../../../core/table.ts';
import { labelOf } from '../../measure/quantities.ts';
import { definitionOf } from '../../notebook/definitions.ts';
import { headingFor } from '../../notebook/formulas.ts';
import { headingOf } from '../../notebook/units.ts';
import {
  LIMITS,
  type Activity,
  type ActivityColumn,
  type ActivityTable,
  type ActivityTrial,
} from '../activity.ts';
import { toolsOf } from '../trials.ts';
import { checkLimit, freeId, pageWith, withPage, withPageAt } from './page-edits.ts';

/** A column that has yet to be given its id. */
export type NewColumn = ActivityColumn extends infer Each
  ? Each extends unknown
    ? Omit<Each, 'id'>
    : never
  : never;

export function tableWith({ tables }: Activity, id: string): ActivityTable {
  return tables.find((table) => table.id === id)!;
}

export function columnWith(
  { columns }: ActivityTable,
  id: string | number,
): ActivityColumn | undefined {
  return columns.find((column) => column.id === id);
}

export function withTable(
  activity: Activity,
  id: string,
  change: (table: ActivityTable) => ActivityTable,
): Activity {
  return {
    ...activity,
    tables: activity.tables.map((each) => (each.id === id ? change(each) : each)),
  };
}

/** The first quantity that the theory predicts, with its tool, or else the first tool's first quantity. */
export function likeliestMeasuring(
  experiment: string,
  onlyTool?: string,
): { tool: string; quantity: string } {
  const { outputs = {} } = definitionOf(experiment)?.theory ?? {};
  const all = Object.entries(toolsOf(experiment))
    .filter(([tool]) => (onlyTool ?? tool) === tool)
    .flatMap(([tool, units]) => Object.keys(units).map((quantity) => ({ tool, quantity })));
  return all.find(({ quantity }) => quantity in outputs) ?? all[0];
}

/** Makes a measuring page fill a new table. That is empty until `withDefaults` gives it columns. */
export function withNewTable(activity: Activity, page: number): Activity {
  const { tables } = activity;
  checkLimit('tables', tables.length + 1);
  const id = freeId('table', tables);
  const table = { id, title: '', columns: [], graph: BLANK_GRAPH };
  return withPage({ ...activity, tables: [...tables, table] }, page, {
    measuring: { ...pageWith(activity, page).measuring!, table: id },
  });
}

export function withMeasuringPage(activity: Activity, trial: ActivityTrial): Activity {
  const added = withPageAt(activity, activity.pages.length, {
    kind: 'measure',
    ask: '',
    trials: [{ ...trial, label: '1' }],
    measuring: likeliestMeasuring(trial.experiment),
  });
  return withNewTable(added, activity.nextPageId);
}

export function settingColumn(setting: string, spec: Spec): NewColumn {
  const unit = spec.kind === 'number' ? spec.unit.replace(/^\//, '1/') : '';
  return {
    kind: 'setting',
    setting,
    heading: headingOf(spec.label(), unit).slice(0, LIMITS.label),
  };
}

export function measuredColumn(experiment: string, tool: string, quantity: string): NewColumn {
  const unit = toolsOf(experiment)[tool]?.[quantity] ?? '';
  return { kind: 'measured', quantity, heading: headingOf(labelOf(quantity), unit) };
}

export function formulaColumn(table: ActivityTable, formula: Formula): NewColumn {
  const headings = formula.of.map((each) => columnWith(table, each)?.heading ?? String(each));
  return {
    kind: 'formula',
    formula,
    heading: headingFor(formula.kind, headings).slice(0, LIMITS.label),
  };
}

/** What the teacher sets goes before what students measure, and that goes before what is worked out. */
export function withColumn(table: ActivityTable, column: NewColumn): ActivityTable {
  const { columns } = table;
  checkLimit('columns', columns.length + 1);
  const rankOf = ({ kind }: NewColumn): number =>
    ({ setting: 0, constant: 0, measured: 1, builtIn: 1, formula: 2 })[kind];
  const at = columns.findLastIndex((each) => rankOf(each) <= rankOf(column)) + 1;
  return {
    ...table,
    columns: columns.toSpliced(at, 0, { ...column, id: freeId('column', columns) }),
  };
}

/** The graph and the formulas go on using the column. */
export function withColumnReplaced(
  table: ActivityTable,
  id: string,
  column: NewColumn,
): ActivityTable {
  return {
    ...table,
    columns: table.columns.map((each) => (each.id === id ? { ...column, id } : each)),
  };
}

/** Also removes the columns that are worked out from it. */
export function withoutColumn(table: ActivityTable, id: string): ActivityTable {
  const gone = new Set<string | number>([id]);
  for (const column of table.columns)
    if (column.kind === 'formula' && column.formula.of.some((each) => gone.has(each)))
      gone.add(column.id);
  const kept = (axis: string): string => (gone.has(axis) ? '' : axis);
  const { x, y, by } = table.graph;
  return {
    ...table,
    columns: table.columns.filter((column) => !gone.has(column.id)),
    graph: { ...table.graph, x: kept(x), y: kept(y), by: kept(by) },
  };
}

export function withGraph(
  table: ActivityTable,
  changes: Partial<ActivityTable['graph']>,
): ActivityTable {
  return { ...table, graph: { ...table.graph, ...changes } };
}
