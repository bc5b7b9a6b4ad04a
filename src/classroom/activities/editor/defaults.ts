/**
 * Keeps the rest of an activity in step with an edit. A part follows its default for as long as it equals
 * that default, and so whatever the teacher has chosen or typed is left alone.
 */
import { canonicalJson } from '../../../core/canonical-json.ts';
import { labelOf } from '../../measure/quantities.ts';
import {
  blankActivity,
  LIMITS,
  pagesFilling,
  type Activity,
  type ActivityPage,
  type ActivityTable,
  type ActivityTrial,
} from '../activity.ts';
import { recordedWith, stagedTrials, toolsOf } from '../trials.ts';
import { hasTheory, likeliestFit, likeliestResult } from './expected.ts';
import { pageWith } from './page-edits.ts';
import { text } from './strings.ts';
import {
  columnWith,
  formulaColumn,
  likeliestMeasuring,
  measuredColumn,
  settingColumn,
  withColumn,
  withColumnReplaced,
  withGraph,
  withMeasuringPage,
  withoutColumn,
  type NewColumn,
} from './table-edits.ts';
import { physicalSettings, varyingSettings, type AllSpecs } from './trial-edits.ts';

/** The most settings that get a column without being asked for. */
const SETTING_COLUMNS = 4;

/** Each pair holds what was so before the edit, and what is so after it. */
function followed<Value>([old, value]: [Value, Value], [was, is]: [Value, Value]): Value {
  const [a, b, c] = [old, value, was].map((each) => canonicalJson(each));
  return a === b && a === c ? is : value;
}

function defaultAsk(page: ActivityPage | undefined): string {
  const quantity = page?.kind === 'measure' && page.measuring?.quantity;
  return quantity ? text().defaultAsk(labelOf(quantity)) : '';
}

function followPage(before: Activity, after: Activity, page: ActivityPage): ActivityPage {
  const old: ActivityPage | undefined = pageWith(before, page.id);
  const [trial] = stagedTrials(after, page.id);
  let { measuring } = page;
  if (
    measuring &&
    trial &&
    toolsOf(trial.experiment)[measuring.tool]?.[measuring.quantity] === undefined
  )
    measuring = { ...likeliestMeasuring(trial.experiment), table: measuring.table };
  const ask = followed(
    [old?.ask ?? '', page.ask],
    [defaultAsk(old), defaultAsk({ ...page, measuring })],
  );
  const isFilled = page.graph !== undefined && pagesFilling(after, page.graph).length > 0;
  return { ...page, ask, measuring, graph: isFilled ? page.graph : undefined };
}

/** Two columns that hold the same setting or quantity have the same key. */
export function keyOf(column: NewColumn): string {
  if (column.kind === 'setting') return `setting ${column.setting}`;
  return column.kind === 'measured' ? `measured ${column.quantity}` : '';
}

/** The settings that vary, and the quantities that are measured. There is always a number for the x axis. */
function defaultColumns(activity: Activity, id: string, all: AllSpecs): NewColumn[] {
  const pages = pagesFilling(activity, id).filter(({ trials }) => trials?.length);
  const trials = pages.flatMap((page) => page.trials!);
  const specs = all.get(trials[0]?.experiment);
  if (!specs) return [];
  const isNumber = (name: string): boolean => specs[name].kind === 'number';
  const varying = varyingSettings(trials, all).filter((name) => specs[name].kind !== 'code');
  const x = varying.find(isNumber) ?? physicalSettings(trials[0], specs).find(isNumber) ?? [];
  const columns = [
    ...[...new Set([x, varying].flat())]
      .slice(0, SETTING_COLUMNS)
      .map((name) => settingColumn(name, specs[name])),
    ...pages.map((page) =>
      measuredColumn(page.trials![0].experiment, page.measuring!.tool, page.measuring!.quantity),
    ),
  ];
  return [...new Map(columns.map((column) => [keyOf(column), column])).values()];
}

/** A new default column takes the place of an old one of its kind, so that formulas and axes carry over. */
function followColumns(table: ActivityTable, was: NewColumn[], is: NewColumn[]): ActivityTable {
  const find = (columns: readonly NewColumn[], like: NewColumn): NewColumn | undefined =>
    columns.find((each) => keyOf(each) === keyOf(like));
  const gone = table.columns.filter((column) => find(was, column) && !find(is, column));
  for (const column of is) {
    const [old, held] = [
      find(was, column),
      table.columns.find((each) => keyOf(each) === keyOf(column)),
    ];
    // Another tool or experiment may give the same quantity in another unit.
    if (old && held?.heading === old.heading)
      table = withColumnReplaced(table, held.id, { ...held, heading: column.heading });
    if (old || held) continue;
    const at = gone.findIndex(({ kind }) => kind === column.kind);
    if (at >= 0) table = withColumnReplaced(table, gone.splice(at, 1)[0].id, column);
    else if (table.columns.length < LIMITS.columns) table = withColumn(table, column);
  }
  return gone.reduce((rest, { id }) => withoutColumn(rest, id), table);
}

/** Removes the measurements that the table's pages cannot make. */
function withoutUnmeasured(activity: Activity, table: ActivityTable): ActivityTable {
  const recorded = pagesFilling(activity, table.id).flatMap(({ trials, measuring }) =>
    trials?.length
      ? [recordedWith(trials[0].experiment, measuring!.tool, measuring!.quantity)]
      : [],
  );
  return table.columns
    .filter(
      (each) =>
        each.kind === 'measured' && recorded.length > 0 && !recorded.flat().includes(each.quantity),
    )
    .reduce((rest, { id }) => withoutColumn(rest, id), table);
}

function followFormulas(old: ActivityTable, table: ActivityTable): ActivityTable {
  for (const column of table.columns) {
    const before = columnWith(old, column.id);
    if (column.kind !== 'formula' || before?.kind !== 'formula') continue;
    const heading = followed(
      [before.heading, column.heading],
      [formulaColumn(old, before.formula).heading, formulaColumn(table, column.formula).heading],
    );
    table = withColumnReplaced(table, column.id, { ...column, heading });
  }
  return table;
}

/** A second setting that varies splits the rows into series. */
function defaultSeries({ columns, graph }: ActivityTable, defaults: NewColumn[]): string {
  const [, second] = defaults.filter(({ kind }) => kind === 'setting');
  const id = second && columns.find((column) => keyOf(column) === keyOf(second))?.id;
  return id && id !== graph.x ? id : '';
}

function followTable(
  before: Activity,
  after: Activity,
  edited: ActivityTable,
  all: AllSpecs,
): ActivityTable {
  const old = before.tables.find(({ id }) => id === edited.id) ?? edited;
  const [filled, fills] = [before, after].map((activity) =>
    canonicalJson(
      pagesFilling(activity, edited.id).map(({ trials, measuring }) => [trials, measuring]),
    ),
  );
  // Most edits are keys typed in a question, and the expected values are slow to work out.
  if (old === edited && filled === fills) return edited;
  const [was, is] = [before, after].map((activity) => defaultColumns(activity, edited.id, all));
  // A page that has lost its last trial keeps its table as it is, for the next trial.
  if (is.length === 0) return edited;
  let table = followFormulas(old, withoutUnmeasured(after, followColumns(edited, was, is)));
  const { columns, graph } = table;
  table = withGraph(table, {
    x: graph.x || (columns.find(({ kind }) => kind !== 'measured')?.id ?? ''),
    y: graph.y || (columns.find(({ kind }) => kind === 'measured')?.id ?? ''),
  });
  table = withGraph(table, {
    by: followed([old.graph.by, graph.by], [defaultSeries(old, was), defaultSeries(table, is)]),
    fit: followed(
      [old.graph.fit, graph.fit],
      [likeliestFit(before, old), likeliestFit(after, table)],
    ),
    theory: followed(
      [old.graph.theory, graph.theory],
      [hasTheory(before, old), hasTheory(after, table)],
    ),
  });
  return {
    ...table,
    result: followed([old.result, table.result], [likeliestResult(old), likeliestResult(table)]),
  };
}

/** `edited` is `before` with one edit. A table that no page fills is removed. */
export function withDefaults(before: Activity, edited: Activity, all: AllSpecs): Activity {
  const after = { ...edited, pages: edited.pages.map((page) => followPage(before, edited, page)) };
  const tables = after.tables
    .filter(({ id }) => pagesFilling(after, id).length > 0)
    .map((table) => followTable(before, after, table, all));
  return { ...after, tables };
}

/** An activity that measures this set-up, and can be shared as it is. */
export function activityOf(title: string, trial: ActivityTrial, all: AllSpecs): Activity {
  const blank = blankActivity({ title });
  return withDefaults(blank, withMeasuringPage(blank, trial), all);
}
