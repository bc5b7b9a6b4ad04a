/** A lesson is data: pages, and the tables that they fill. docs/teaching.md describes each one. */
import type { Quantity } from '../../core/gauges.ts';
import type { Values } from '../../core/settings.ts';
import type { Estimate, Fit } from '../analysis/fit.ts';
import type { Column, Graph, Row } from '../notebook/format.ts';

export type Found = Partial<Record<Quantity, number>>;

/** One set-up, to watch or to measure. */
export interface Trial {
  readonly label: string;
  readonly experiment: string;
  /** Those that differ from the defaults. They are worked out only when wanted. */
  settings(): Values;
  /** s: when the run stops by itself. */
  stopAt?(): number;
  /** What the physics module says will be measured, for the answer key. */
  expected?(): Found;
}

export interface Measuring {
  readonly tool: 'readings' | 'calipers' | 'stopwatch';
  /** What is shown, and must be known before it can be recorded. */
  readonly quantity: Quantity;
  /** The table to record in, and its row for these settings and measurements. */
  readonly record?: { readonly table: string; row(settings: Values, found: Found): Row };
}

export interface Words {
  readonly ask: string;
  readonly choices?: readonly string[];
  readonly answer?: string;
}

export interface Page extends Words {
  /** Answers and rows are stored under it. So it never changes, and no later page of the lesson reuses it. */
  readonly id: number;
  readonly kind: 'predict' | 'watch' | 'measure' | 'explain';
  /** The place of the right one among the `choices`. */
  readonly right?: number;
  /** A page without any keeps the stage as it is. */
  readonly trials?: readonly Trial[];
  readonly measuring?: Measuring;
  /** Settings whose controls it shows. */
  readonly controls?: readonly string[];
  /** The table whose graph it shows. */
  readonly graph?: string;
}

export interface TablePlan {
  readonly title: string;
  readonly experiment?: string;
  readonly columns: Readonly<Record<string, Omit<Column, 'order'>>>;
  readonly graph: Partial<Graph>;
  /** What one series' fit says, in the lesson's terms. */
  conclude?(fit: Fit, write: (estimate: Estimate) => string): string;
}

export interface Lesson {
  /** It is in links and codes, so it never changes. */
  readonly number: number;
  words(): { readonly title: string; readonly about: string };
  /** Each an experiment and a setting. A code has a bit for each place, so add only at the end, up to eight. */
  readonly lockable: readonly (readonly [string, string])[];
  /** Settings that the group's code decides, and that nothing may show. */
  readonly secret?: readonly string[];
  /** These two are in the language of the moment. The first table also holds the answers. */
  tables(): Readonly<Record<string, TablePlan>>;
  pages(group: string): readonly Page[];
}
