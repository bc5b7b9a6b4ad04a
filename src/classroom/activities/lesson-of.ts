/**
 * Turns an activity into a `Lesson`, which the same code runs as a built-in one.
 *
 * The id of a lesson's page or trial is made from what it asks or measures. So an answer or a row from an
 * earlier revision counts only while its question or its set-up is unchanged. The key is no part of an id,
 * and so the teacher's activity and the students' copy have the same ids.
 */
import { canonicalJson } from '../../core/canonical-json.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { Lesson, Measuring, Page, TableDefinition, Trial } from '../../core/lesson.ts';
import type { Column, Graph } from '../../core/table.ts';
import { language } from '../../core/text.ts';
import { definitionOf } from '../notebook/definitions.ts';
import {
  pagesFilling,
  type Activity,
  type ActivityColumn,
  type ActivityPage,
  type ActivityTable,
  type ActivityTrial,
} from './activity.ts';
import { RESULTS } from './results.ts';
import { rowOf } from './rows.ts';
import { rightOfGroup, sourceOf, sourcePage, sourceTable, sourceTrial } from './source.ts';
import { theoryInputs, theoryValues } from './trials.ts';

/** It is more than any fingerprint. */
const PLACE = 1e8;

/** Ids have equal lengths, so that as text they sort by `place`. */
function stampedId(place: number, content: unknown): number {
  return (10_000 + place) * PLACE + parseInt(fingerprint(canonicalJson(content)), 36);
}

/** Whether the ids are of one page of an activity, in any two revisions. */
export function isSamePage(one: number, other: number): boolean {
  return Math.floor(one / PLACE) === Math.floor(other / PLACE);
}

function columnsFilledBy({ tables }: Activity, { measuring }: ActivityPage): ActivityColumn[] {
  const { columns = [] } = tables.find(({ id }) => id === measuring?.table) ?? {};
  return columns.filter(({ kind }) => kind !== 'formula');
}

function pageId(activity: Activity, page: ActivityPage): number {
  const { id, kind, ask, choices, number, measuring } = page;
  if (kind !== 'measure') return stampedId(id, [ask.trim(), choices, number?.unit]);
  const columns = columnsFilledBy(activity, page).map((each) =>
    canonicalJson({ ...each, heading: '' }),
  );
  return stampedId(id, [measuring?.tool, measuring?.quantity, columns.sort()]);
}

function trialOf(
  activity: Activity,
  page: ActivityPage,
  trial: ActivityTrial,
  index: number,
  group: string,
): Trial {
  const { label, experiment, settings, history, startAt, stopAt, marks, constants } = trial;
  const original = sourceTrial(activity, page, trial, group);
  const keepsTime = original?.stopAt?.() === stopAt;
  return {
    id: stampedId(index, [experiment, settings, history, startAt, stopAt, constants]),
    label,
    experiment,
    settings: () => (original && sourceOf(activity)!.secret ? original.settings() : settings),
    history,
    startAt,
    stopAt: stopAt ? () => stopAt : undefined,
    marks,
    expected() {
      // The theory knows nothing of a secret, nor of the reason why a lesson expects something else.
      const known = original ? keepsTime && original.expected?.() : theoryValues(trial);
      return { ...known, ...trial.expected };
    },
  };
}

function measuringOf(activity: Activity, page: ActivityPage): Measuring | undefined {
  if (!page.measuring) return undefined;
  const { table, ...measuring } = page.measuring;
  if (!table) return measuring;
  const columns = columnsFilledBy(activity, page);
  const row: NonNullable<Measuring['record']>['row'] = (settings, found, index) => {
    const trial = page.trials![index];
    const original =
      sourceTrial(activity, page, trial) && sourcePage(activity, page.id, '')!.measuring?.record;
    return rowOf(columns, trial, settings, found, original?.row(settings, found, index));
  };
  // Some experiments always report details. The stage takes no touches here, so none can come from a student.
  const isOwn = !sourcePage(activity, page.id, '');
  return { ...measuring, ...(isOwn && { allowsConditions: true }), record: { table, row } };
}

function pageOf(activity: Activity, page: ActivityPage, group: string): Page {
  return {
    ...page,
    id: pageId(activity, page),
    equation: sourcePage(activity, page.id, group)?.equation,
    right: page.right ?? rightOfGroup(activity, page, group),
    trials: page.trials?.length
      ? page.trials.map((trial, i) => trialOf(activity, page, trial, i, group))
      : undefined,
    measuring: measuringOf(activity, page),
  };
}

function columnOf(column: ActivityColumn): Omit<Column, 'order'> {
  const { heading } = column;
  if (column.kind === 'setting') return { heading, quantity: column.setting, setting: true };
  if (column.kind === 'measured') return { heading, quantity: column.quantity };
  return column.kind === 'formula' ? { heading, formula: column.formula } : { heading };
}

/** The theory takes from the first trial whatever the table has no column for. */
function assumptionsOf(trial: ActivityTrial): Partial<Graph> {
  const { experiment, settings } = trial;
  const choices = Object.keys(definitionOf(experiment)?.theory?.setUp ?? {}).flatMap((name) =>
    typeof settings[name] === 'string' ? [[name, settings[name]] as const] : [],
  );
  return {
    ...(typeof settings.liquid === 'string' && { liquid: settings.liquid }),
    ...(typeof settings.depth === 'number' && { depth: settings.depth }),
    setUp: { ...theoryInputs(trial), ...Object.fromEntries(choices) },
  };
}

function tableOf(activity: Activity, table: ActivityTable): TableDefinition {
  const { id, title, columns, graph, result } = table;
  const original = sourceTable(activity, id);
  const first = pagesFilling(activity, id)[0]?.trials?.[0];
  const theory = graph.theory ? first : undefined;
  const of = result?.of === 'builtIn' ? original?.result?.of : result && RESULTS[result.of].of;
  return {
    title: title || activity.title,
    experiment: theory?.experiment ?? original?.experiment,
    columns: Object.fromEntries(columns.map((column) => [column.id, columnOf(column)])),
    graph: { ...graph, ...(theory && assumptionsOf(theory)) },
    conclude: original?.conclude,
    result: result && of && { ...result, of },
  };
}

/** Remembers what `make` gives for each group, in each language. */
function cached<Value>(make: (group: string) => Value): (group?: string) => Value {
  const values = new Map<string, Value>();
  return (group = '') => {
    const key = `${language} ${group}`;
    if (!values.has(key)) values.set(key, make(group));
    return values.get(key)!;
  };
}

/** Only an activity that `problemsOf` passes can be run. */
export function lessonOf(activity: Activity): Lesson {
  const { id, revision, title, about, age, minutes, hidesAnswers, locksAll, locked } = activity;
  const { secret, spoilers, summaries } = sourceOf(activity) ?? {};
  const pages = cached((group) => activity.pages.map((page) => pageOf(activity, page, group)));
  return {
    key: id,
    activity: { revision, isCopy: activity.source !== undefined, hidesAnswers, locksAll },
    age,
    minutes,
    describe: () => ({ title, about }),
    lockable: locked,
    secret,
    spoilers,
    summaries,
    tables: cached(() =>
      // The answers are kept in the first table, so there is always one.
      activity.tables.length > 0
        ? Object.fromEntries(activity.tables.map((table) => [table.id, tableOf(activity, table)]))
        : { answers: { title, columns: {}, graph: {} } },
    ),
    pages: (group) => pages(secret ? group : ''),
  };
}
