/**
 * What a student hands in. It leaves out all that the teacher's copy of the lesson supplies. Every
 * later release must open each version: see tests/fixtures/hand-in-1.txt.
 */
import * as v from 'valibot';
import { TableSchema } from '../../core/table.ts';
import { pack, PacketError, unpack } from '../transfer/packet.ts';

export const VERSION = 1;
/** The lengths of text are in UTF-16 units. The packet's own limits bound the whole. */
const LIMITS = { id: 100, text: 20_000, answers: 200, tables: 20, columns: 100, rows: 2000 };
/** No formula takes more. */
const MAX_OPERANDS = 3;

const id = v.pipe(v.string(), v.maxLength(LIMITS.id));
const typed = v.pipe(v.string(), v.maxLength(LIMITS.text));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const cell = v.union([v.pipe(v.number(), v.finite()), typed]);
const { columns, graph } = TableSchema.entries;
const column = v.pipe(
  columns.value,
  v.check(({ formula }) => (formula?.of.length ?? 0) <= MAX_OPERANDS),
);

/** All but the rows are given only where the student has changed them. */
const HandedTableSchema = v.object({
  rows: v.pipe(
    v.record(id, v.pipe(v.record(id, cell), v.maxEntries(LIMITS.columns))),
    v.maxEntries(LIMITS.rows),
  ),
  /** A column that the student has deleted is null. */
  columns: v.optional(v.pipe(v.record(id, v.nullable(column)), v.maxEntries(LIMITS.columns))),
  graph: v.optional(v.omit(graph, ['overlay'])),
  title: v.optional(typed),
  author: v.optional(typed),
  notes: v.optional(typed),
});

export const HandInSchema = v.object({
  version: v.literal(VERSION),
  /** The lesson's key. */
  lesson: v.pipe(id, v.regex(/^\S+$/)),
  /** The revision of the teacher's activity. A built-in lesson has none. */
  revision: v.optional(count),
  group: id,
  /** It tells students apart, whatever their names are. */
  uid: v.pipe(id, v.nonEmpty()),
  name: id,
  /** It rises whenever this student's hand-in for this lesson changes. See `stamp.ts`. */
  sequence: count,
  /** ms since 1970 by the student's clock, up to the last that a `Date` can hold. */
  time: v.pipe(count, v.maxValue(8.64e15)),
  /** The code of the language that was on the student's screen. */
  language: id,
  /** By the page's id: the index of a choice, or what was typed. An unanswered page is absent. */
  answers: v.pipe(v.record(id, v.union([count, typed])), v.maxEntries(LIMITS.answers)),
  /** By the table's name in the lesson. A table that the student has not touched is absent. */
  tables: v.pipe(v.record(id, HandedTableSchema), v.maxEntries(LIMITS.tables)),
  /** How many snapshots the student's tables have. They are too large to be handed in. */
  snapshots: count,
});

export type HandIn = v.InferOutput<typeof HandInSchema>;
export type HandedTable = v.InferOutput<typeof HandedTableSchema>;

function validated(data: unknown): HandIn {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data))
    throw new PacketError('newer');
  const result = v.safeParse(HandInSchema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type }] = result.issues;
  throw new PacketError(['max_length', 'max_entries'].includes(type) ? 'tooLarge' : 'damaged');
}

/** The first hand-in in a message. It throws a `PacketError`, whose message is for the user. */
export function readHandIn(message: string): HandIn {
  return validated(unpack('hand-in', message));
}

/** It throws a `PacketError` rather than make a packet that `readHandIn` would refuse. */
export function packHandIn(handIn: HandIn): string {
  return pack('hand-in', validated(handIn));
}

/** Compares two hand-ins of one student for one lesson. */
export function isNewer(one: HandIn, other: HandIn): boolean {
  return (one.sequence - other.sequence || one.time - other.time) > 0;
}
