/**
 * A lesson is data: pages, and the tables that they fill. Its trials may open any experiment. It is either
 * built in, or made from a teacher's activity by `classroom/activities/lesson-of.ts`.
 */
import type { Numbers } from './notebook.ts';
import type { Values } from './settings.ts';
import type { Estimate, Fit, Points } from '../physics/numerics/curve-fit.ts';
import type { Column, Graph, Row } from './table.ts';

/** A labelled dot that is drawn over the stage. Positions run from −1 to 1, across and up. */
export interface StageMark {
  readonly label: string;
  readonly at: readonly [number, number];
  /** With this, the mark is a dashed line from here to `at`, which has the label at that end. */
  readonly from?: readonly [number, number];
}

/** One set-up, to watch or to measure. */
export interface Trial {
  /** Its row is stored under this id, or without one under its index in the page. */
  readonly id?: number;
  readonly label: string;
  readonly experiment: string;
  /** The settings that differ from the defaults. */
  settings(): Values;
  /** The settings that it passes through first, with no restart. Each runs for its seconds, as fast as it can. */
  readonly history?: readonly { readonly settings: Values; readonly seconds: number }[];
  /** The simulated time, in s, to which the trial jumps as it opens, so that nobody waits in slow motion. */
  readonly startAt?: number;
  /** The simulated time, in s, at which the trial stops by itself. */
  stopAt?(): number;
  readonly marks?: readonly StageMark[];
  /** What the physics module says will be measured, for the answer key and for hints. It may lack any quantity. */
  expected?(): Numbers;
}

export interface Measuring {
  /** The id of one of the experiment's `Tools`. */
  readonly tool: string;
  /** The quantity that is shown. The Record button is disabled until it is ready. */
  readonly quantity: string;
  /** Where to show the sensors' `chart`: above or below the result. */
  readonly chart?: 'above' | 'below';
  /** The table to record in, and its row for these settings and measurements, in the trial with this index. */
  readonly record?: {
    readonly table: string;
    row(settings: Values, found: Numbers, trial: number): Row;
  };
  /** Its rows allow for the sensors' `conditions` and `details`, which otherwise mark a trial as altered. */
  readonly allowsConditions?: boolean;
}

export interface PageText {
  readonly ask: string;
  readonly choices?: readonly string[];
  readonly answer?: string;
}

/** A question whose answer is a number. */
export interface NumberQuestion {
  readonly unit: string;
  /** The right value. Without it, the answer is not marked. */
  readonly value?: number;
  /** How far an answer may be from the right value, in the `unit`. */
  readonly tolerance: number;
}

/** A `read` page holds instructions, and a `measure` page fills a table. Every other kind asks for an answer. */
export const PAGE_KINDS = ['read', 'predict', 'watch', 'measure', 'question', 'explain'] as const;

/** A page that asks for an answer has `choices`, or a `number`, or else takes a written answer. */
export interface Page extends PageText {
  /** Answers and rows are stored under this id, so it must never change or be reused in the lesson. */
  readonly id: number;
  readonly kind: (typeof PAGE_KINDS)[number];
  /** The index of the right answer among the `choices`, if one is right. */
  readonly right?: number;
  readonly number?: NumberQuestion;
  /** A page without trials keeps the stage as it is. */
  readonly trials?: readonly Trial[];
  readonly measuring?: Measuring;
  /** Settings whose controls it shows. */
  readonly controls?: readonly string[];
  /** The table whose graph it shows. */
  readonly graph?: string;
  /**
   * An equation in the question: its `plain` text there, and its `notation` for MathML. Stored answers
   * and a teacher's copy keep the plain text.
   */
  readonly equation?: { readonly plain: string; readonly notation: string };
}

/** The one number that each series of a group's table leads to. */
export interface TableResult {
  /** The true value. Without it, that comes from the expected rows. */
  readonly value?: number;
  readonly label: string;
  /** It is empty for a pure number. */
  readonly unit: string;
  /** How far a careful group's result may be from the true value, as a share of that. */
  readonly tolerance: number;
  /** `fit` is undefined if the graph has none, or too few points. It gives undefined where there is no result. */
  readonly of: (fit: Fit | undefined, points: Points) => number | undefined;
}

export interface TableDefinition {
  readonly title: string;
  readonly experiment?: string;
  readonly columns: Readonly<Record<string, Omit<Column, 'order'>>>;
  readonly graph: Partial<Graph>;
  /** Writes the conclusion that follows from the fit to one series. */
  readonly conclude?: (fit: Fit, write: (estimate: Estimate) => string) => string;
  readonly result?: TableResult;
}

export interface Lesson {
  /** A built-in lesson's number, or an activity's id. It has no spaces, and work is stored under it. */
  readonly key: string;
  /** Only a built-in lesson has a number. */
  readonly number?: number;
  /** Only an activity has this. It carries its own locks, where a built-in lesson's are in its code. */
  readonly activity?: {
    readonly revision: number;
    /** It began as a copy of a built-in lesson. */
    readonly isCopy: boolean;
    readonly hidesAnswers: boolean;
    readonly locksAll: boolean;
  };
  /** Years: the youngest students who have the mathematics and physics for it. */
  readonly age: number;
  /** About how long a class needs for it. */
  readonly minutes: number;
  describe(): { readonly title: string; readonly about: string };
  /** Up to eight pairs of an experiment and a setting. A code has a bit for each index, so add only at the end. */
  readonly lockable: readonly (readonly [string, string])[];
  /** Settings that the group's code decides, and that nothing may show. */
  readonly secret?: readonly string[];
  /** Settings that would show the answers. Their controls are hidden, and so are the experiment's own words. */
  readonly spoilers?: readonly string[];
  /** By experiment: the line under the stage while its own summary is hidden. It is the title unless given. */
  readonly summaries?: Readonly<Record<string, (settings: Values) => string>>;
  /** Tables and pages are in the present language. The first table also holds the answers. */
  tables(): Readonly<Record<string, TableDefinition>>;
  pages(group: string): readonly Page[];
}

/** Exported as `lesson` by `experiments/<id>/lessons/<name>/lesson.ts`. */
export interface BuiltInLesson extends Omit<Lesson, 'key' | 'activity'> {
  /** From 1 to 99. It is in links and codes, so it never changes. */
  readonly number: number;
  /** The address of its thumbnail. Without one, it has its experiment's. */
  readonly picture?: string;
}

export function asksForAnswer({ kind }: Pick<Page, 'kind'>): boolean {
  return kind !== 'read' && kind !== 'measure';
}
