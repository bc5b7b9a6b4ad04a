import type { LabApi } from '../../core/lab-api.ts';
import type { Table } from '../../core/table.ts';
import type { Notebook } from '../notebook/notebook.ts';

/** A step in bringing a table in. It keeps its own state. */
export interface ImportPage {
  content(context: NotebookViewContext): { title: string; back: NotebookPage; body: unknown };
}

/** What the notebook's dialog has on show. */
export type NotebookPage =
  | { readonly kind: 'list' }
  | { readonly kind: 'import'; readonly page: ImportPage }
  | { readonly kind: 'table' | 'newColumn'; readonly table: string }
  | { readonly kind: 'row' | 'column'; readonly table: string; readonly id: string };

/** What the notebook's views can use of their dialog. */
export interface NotebookViewContext {
  readonly lab: LabApi;
  readonly notebook: Notebook;
  go(page: NotebookPage): void;
  requestUpdate(): void;
  /** Shows the outcome of an action. */
  setStatus(status: string): void;
  /** Shows the message of a failure. */
  attempt(work: Promise<unknown>): void;
  /** Hands a file to the user. */
  offer(file: File): void;
}

/** What a page of one table receives. */
export interface OpenTable {
  readonly context: NotebookViewContext;
  readonly id: string;
  readonly table: Table;
  /** Edits in a row that share a `mergeKey` are undone together. */
  readonly edit: (change: (table: Table) => Table, mergeKey?: string) => void;
}
