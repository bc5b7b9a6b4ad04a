import type { LabApi } from '../../core/lab-api.ts';
import type { Table } from '../notebook/format.ts';
import type { Notebook } from '../notebook/notebook.ts';

/** A step in bringing a table in. It keeps its own state. */
export interface ImportPage {
  content(desk: NotebookViewContext): { title: string; back: View; body: unknown };
}

/** What the notebook's dialog has on show. */
export type View =
  | { readonly kind: 'list' }
  | { readonly kind: 'import'; readonly page: ImportPage }
  | { readonly kind: 'table' | 'newColumn'; readonly table: string }
  | { readonly kind: 'row' | 'column'; readonly table: string; readonly id: string };

/** What the dialog lends to its views. */
export interface NotebookViewContext {
  readonly room: LabApi;
  readonly notebook: Notebook;
  go(view: View): void;
  requestUpdate(): void;
  /** Tells how an action went. */
  say(outcome: string): void;
  /** A failure is told. */
  attempt(work: Promise<unknown>): void;
  /** Hands a file to the user. */
  offer(file: File): void;
}

/** The same, with one table open. */
export interface OpenTable {
  readonly desk: NotebookViewContext;
  readonly id: string;
  readonly table: Table;
  /** Edits in a row that share a `run` are undone together. */
  readonly edit: (change: (table: Table) => Table, run?: string) => void;
}
