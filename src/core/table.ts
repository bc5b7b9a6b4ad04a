/**
 * A table, as it is stored and backed up. Every later release must open each version: see
 * docs/developer/storage.md and tests/fixtures/notebook-*.json.
 */
import * as v from 'valibot';

export const VERSION = 3;

const finite = v.pipe(v.number(), v.finite());

export const FORMULA_KINDS = [
  'square',
  'root',
  'inverse',
  'log',
  'ratio',
  'product',
  'difference',
  'wavenumber',
  'wavenumberSquared',
  'dispersion',
] as const;

const ColumnSchema = v.object({
  order: finite,
  /** With its unit, as in "Frequency (Hz)". */
  heading: v.string(),
  /** The setting or the id of the `Quantity` that it holds, by which a theory finds it. */
  quantity: v.optional(v.string()),
  /** The column holds a setting, and not a measurement. */
  setting: v.optional(v.boolean()),
  /** Each operand is a column's id, or a number. */
  formula: v.optional(
    v.object({ kind: v.picklist(FORMULA_KINDS), of: v.array(v.union([v.string(), finite])) }),
  ),
});

const GraphSchema = v.object({
  /** The ids of the axes' columns. Where one is empty or gone, the likeliest column is used. */
  x: v.string(),
  y: v.string(),
  /** The column whose values split the rows into series, or empty, or `ALL_AS_ONE`. */
  by: v.string(),
  logX: v.boolean(),
  logY: v.boolean(),
  fit: v.picklist(['none', 'line', 'power']),
  theory: v.boolean(),
  /** What the theory assumes where the table does not say. The depth is in mm. */
  liquid: v.string(),
  depth: finite,
  /** What else it assumes, by the setting's name: such as a dish's width, or a custom liquid's density. */
  setUp: v.optional(v.record(v.string(), v.union([finite, v.string()]))),
  /** The id of the experiment whose theory is drawn, if that has been chosen. */
  theoryFrom: v.optional(v.string()),
  /** The ids of other tables that are plotted on the same graph. */
  overlay: v.array(v.string()),
});

export const TableSchema = v.object({
  /** Version 2 lacks only the graph's `setUp` and `theoryFrom`. Version 1 also lacks an answer's `revealed`. */
  version: v.pipe(
    v.picklist([1, 2, VERSION]),
    v.transform(() => VERSION),
  ),
  /** ms since 1970. */
  created: finite,
  title: v.string(),
  author: v.string(),
  notes: v.string(),
  /** The id of the experiment that it was recorded from, or empty. */
  experiment: v.string(),
  /** The tables of one group's lesson share this. Other tables leave it empty. */
  lesson: v.string(),
  columns: v.record(v.string(), ColumnSchema),
  /** In the order of their ids. A row's cells go by their columns' ids, and an empty one is absent. */
  rows: v.record(v.string(), v.record(v.string(), v.union([finite, v.string()]))),
  snapshots: v.record(
    v.string(),
    v.object({
      picture: v.pipe(v.string(), v.startsWith('data:image/jpeg;base64,')),
      caption: v.string(),
    }),
  ),
  /** The answers to a lesson's questions, by the page's id. */
  answers: v.record(
    v.string(),
    v.object({
      question: v.string(),
      answer: v.string(),
      choice: v.optional(finite),
      /** The model answer has been shown, so a choice can no longer be changed. */
      revealed: v.optional(v.boolean()),
    }),
  ),
  graph: GraphSchema,
});

export type Table = v.InferOutput<typeof TableSchema>;
export type Column = v.InferOutput<typeof ColumnSchema>;
export type Graph = v.InferOutput<typeof GraphSchema>;
export type Formula = NonNullable<Column['formula']>;
export type Row = Table['rows'][string];
export type Cell = Row[string];

/** Returns undefined if the stored table is damaged, or comes from a later release. */
export function readTable(stored: unknown): Table | undefined {
  const result = v.safeParse(TableSchema, stored);
  return result.success ? result.output : undefined;
}

/** A graph with no axes, fit or theory. */
export const BLANK_GRAPH = {
  x: '',
  y: '',
  by: '',
  logX: false,
  logY: false,
  fit: 'none',
  theory: false,
} as const;

export function blankTable(parts: Partial<Table> = {}): Table {
  return {
    version: VERSION,
    created: Date.now(),
    title: '',
    author: '',
    notes: '',
    experiment: '',
    lesson: '',
    columns: {},
    rows: {},
    snapshots: {},
    answers: {},
    graph: { ...BLANK_GRAPH, liquid: 'water', depth: 10, overlay: [] },
    ...parts,
  };
}

/** Tells this page's ids from those that another makes in the same millisecond. */
const PAGE = Math.random().toString(36).slice(2, 6);
let lastTick = 0;

/** Whether the id was made by `newId`. */
export function isNewId(id: string): boolean {
  return /^n\w{11,15}$/.test(id);
}

/** Ids sort in the order they were made. */
export function newId(): string {
  lastTick = Math.max(lastTick + 1, 1000 * Date.now());
  return `n${lastTick.toString(36).padStart(11, '0')}${PAGE}`;
}
