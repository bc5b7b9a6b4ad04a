/**
 * A teacher's own activity, as it is stored and sent. The schema fixes the shape and the limits, and so
 * accepts an unfinished draft. `check.ts` decides whether an activity can run.
 */
import * as v from 'valibot';
import { PAGE_KINDS } from '../../core/lesson.ts';
import { FORMULA_KINDS } from '../../core/table.ts';

/** Lengths are in characters. `label` is for headings and the words on buttons. */
export const LIMITS = {
  title: 100,
  label: 80,
  unit: 20,
  choice: 300,
  text: 2000,
  /** A setting that is a code, such as a drawn wing. */
  code: 4000,
  pages: 30,
  pageId: 9999,
  choices: 8,
  trials: 12,
  marks: 6,
  history: 6,
  tables: 4,
  columns: 10,
  settings: 60,
  /** Simulated seconds. */
  seconds: 1000,
} as const;

export const RESULT_KINDS = [
  'slope',
  'intercept',
  'root',
  'exponent',
  'factor',
  'mean',
  'meanRatio',
  'builtIn',
] as const;

type Schema<Value> = v.GenericSchema<Value>;

const finite = v.pipe(v.number(), v.finite());
const between = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (min: number, max: number): Schema<number> => v.pipe(between(min, max), v.integer());
const words = (length: number): Schema<string> => v.pipe(v.string(), v.maxLength(length));
const list = <Item>(item: Schema<Item>, length: number): Schema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(length));
/** The id of a table, a column, an experiment, a setting, a tool or a quantity. */
const name = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-zA-Z\d]{0,29}$/),
  v.notValues([...Object.getOwnPropertyNames(Object.prototype), 'prototype']),
);
const nameOrEmpty = v.union([v.literal(''), name]);
const byName = <Item>(item: Schema<Item>): Schema<Record<string, Item>> =>
  v.pipe(v.record(name, item), v.maxEntries(LIMITS.settings));

const label = words(LIMITS.label);
const seconds = between(0, LIMITS.seconds);
const settings = byName(v.union([finite, words(LIMITS.code), v.boolean()]));
const point = v.tuple([between(-1, 1), between(-1, 1)]);

const TrialSchema = v.object({
  label,
  experiment: name,
  /** See `trialFrom`. */
  settings,
  history: v.optional(list(v.object({ settings, seconds }), LIMITS.history)),
  startAt: v.optional(seconds),
  stopAt: v.optional(seconds),
  marks: v.optional(list(v.object({ label, at: point, from: v.optional(point) }), LIMITS.marks)),
  /** The cells of the table's `constant` columns, by the column's id. */
  constants: v.optional(byName(v.union([finite, label]))),
  /** By quantity. One that is left out comes from the built-in lesson, or from the experiment's theory. */
  expected: v.optional(byName(finite)),
});

const PageSchema = v.object({
  /** It never changes, and is never reused in the activity: see `nextPageId`. */
  id: whole(0, LIMITS.pageId),
  kind: v.picklist(PAGE_KINDS),
  /** The question, or the instructions. */
  ask: words(LIMITS.text),
  choices: v.optional(list(words(LIMITS.choice), LIMITS.choices)),
  right: v.optional(whole(0, LIMITS.choices - 1)),
  /** The tolerance is in the unit. */
  number: v.optional(
    v.object({
      unit: words(LIMITS.unit),
      value: v.optional(finite),
      tolerance: v.pipe(finite, v.minValue(0)),
    }),
  ),
  /** The model answer. */
  answer: v.optional(words(LIMITS.text)),
  trials: v.optional(list(TrialSchema, LIMITS.trials)),
  /** A `measure` page names the `table` that it fills. Any other page only shows the tool. */
  measuring: v.optional(
    v.object({
      tool: name,
      quantity: name,
      table: v.optional(name),
      chart: v.optional(v.picklist(['above', 'below'])),
      allowsConditions: v.optional(v.boolean()),
    }),
  ),
  /** Settings whose controls it shows. */
  controls: v.optional(list(name, LIMITS.settings)),
  /** The id of the table whose graph it shows. */
  graph: v.optional(name),
});

/** A heading includes its unit, as in "Frequency (Hz)". */
const column = { id: name, heading: label };
const ColumnSchema = v.variant('kind', [
  v.object({ ...column, kind: v.literal('setting'), setting: name }),
  v.object({
    ...column,
    kind: v.literal('measured'),
    quantity: name,
    /** An angle over 90° is recorded as 180° minus that angle. */
    acute: v.optional(v.boolean()),
    /** The significant digits that are kept. */
    digits: v.optional(whole(1, 8)),
  }),
  /** Each trial gives the cell, in its `constants`. */
  v.object({ ...column, kind: v.literal('constant') }),
  v.object({
    ...column,
    kind: v.literal('formula'),
    /** Each operand is the id of an earlier column, or a number. */
    formula: v.object({ kind: v.picklist(FORMULA_KINDS), of: list(v.union([name, finite]), 3) }),
  }),
  /** The `source` lesson works the cell out, for its own trials only. */
  v.object({ ...column, kind: v.literal('builtIn') }),
]);

const TableSchema = v.object({
  id: name,
  title: words(LIMITS.title),
  columns: list(ColumnSchema, LIMITS.columns),
  graph: v.object({
    x: nameOrEmpty,
    y: nameOrEmpty,
    /** The column whose values split the rows into series, or empty. */
    by: nameOrEmpty,
    logX: v.boolean(),
    logY: v.boolean(),
    fit: v.picklist(['none', 'line', 'power']),
    theory: v.boolean(),
  }),
  result: v.optional(
    v.object({
      /** `root` is where the line crosses y = 0, `mean` is that of y, and `meanRatio` that of y ÷ x. */
      of: v.picklist(RESULT_KINDS),
      label,
      unit: words(LIMITS.unit),
      /** The true value. Without it, that comes from the trials' expected values. */
      value: v.optional(finite),
      /** A share of the true value. */
      tolerance: between(0, 1),
    }),
  ),
});

export const ActivitySchema = v.object({
  version: v.literal(1),
  /** It never changes. Students' work is stored under it. */
  id: v.pipe(v.string(), v.regex(/^a[a-z\d]{11}$/)),
  /** It rises with every change: see `saveActivity`. */
  revision: whole(1, Number.MAX_SAFE_INTEGER),
  title: words(LIMITS.title),
  about: words(LIMITS.choice),
  /** Years. From 15, a fit is shown with its errors. */
  age: whole(5, 99),
  minutes: whole(1, 999),
  /** The number of the built-in lesson that it is a copy of: see `source.ts`. */
  source: v.optional(whole(1, 99)),
  hidesAnswers: v.boolean(),
  locksAll: v.boolean(),
  /** Pairs of an experiment and a setting. */
  locked: list(v.tuple([name, name]), LIMITS.settings),
  tables: list(TableSchema, LIMITS.tables),
  pages: list(PageSchema, LIMITS.pages),
  /** The id that the next new page takes. */
  nextPageId: whole(0, LIMITS.pageId + 1),
});

export type Activity = v.InferOutput<typeof ActivitySchema>;
export type ActivityPage = v.InferOutput<typeof PageSchema>;
export type ActivityTrial = v.InferOutput<typeof TrialSchema>;
export type ActivityTable = v.InferOutput<typeof TableSchema>;
export type ActivityColumn = v.InferOutput<typeof ColumnSchema>;

export function newActivityId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(11));
  return `a${Array.from(bytes, (byte) => (byte % 36).toString(36)).join('')}`;
}

export function blankActivity(parts: Partial<Activity> = {}): Activity {
  return {
    version: 1,
    id: newActivityId(),
    revision: 1,
    title: '',
    about: '',
    age: 15,
    minutes: 30,
    hidesAnswers: true,
    locksAll: false,
    locked: [],
    tables: [],
    pages: [],
    nextPageId: 0,
    ...parts,
  };
}

export function pagesFilling({ pages }: Activity, table: string): ActivityPage[] {
  return pages.filter(({ measuring }) => measuring?.table === table);
}

/** What students are sent. With answers hidden, it holds no part of the key. */
export function forStudents(activity: Activity): Activity {
  if (!activity.hidesAnswers) return activity;
  return {
    ...activity,
    tables: activity.tables.map(({ result, ...table }) => ({
      ...table,
      result: result && { ...result, value: undefined },
    })),
    pages: activity.pages.map(({ number, trials, right: _right, answer: _answer, ...page }) => ({
      ...page,
      number: number && { unit: number.unit, tolerance: 0 },
      trials: trials?.map(({ expected: _expected, ...trial }) => trial),
    })),
  };
}
