import { withRow } from '../notebook/edits.ts';
import type { Row, Table } from '../notebook/format.ts';
import type { Notebook } from '../notebook/notebook.ts';
import type { Page } from './lesson.ts';
import { answerId, emptyTable, firstTable, rowId, tableId } from './tables.ts';
import type { Ticket } from './ticket.ts';

type Answer = Table['answers'][string];

/** What one group has done in one lesson, as the notebook holds it. A table's name defaults to the first's. */
export class Work {
  constructor(
    readonly notebook: Notebook,
    private readonly ticket: Ticket,
  ) {}

  table(name: string = firstTable(this.ticket.lesson)): Table {
    return this.notebook.tables.get(tableId(this.ticket, name)) ?? emptyTable(this.ticket, name);
  }

  /** Only a row can be undone, since the notebook does not show the rest. */
  edit(
    change: (table: Table) => Table,
    name: string = firstTable(this.ticket.lesson),
    final: boolean = true,
  ): void {
    const blank = emptyTable(this.ticket, name);
    void this.notebook.edit(tableId(this.ticket, name), change, { blank, final });
  }

  record(name: string, page: number, trial: number, row: Row): void {
    const { by = '' } = this.ticket.lesson.tables()[name].graph;
    const add = (table: Table): Table => {
      // A page's rows are one series, even if the language has changed between them.
      const sibling = Object.keys(table.rows).find((id) => id.startsWith(rowId(page, '')));
      const label = sibling && table.rows[sibling][by];
      return withRow(table, rowId(page, trial), label ? { ...row, [by]: label } : row);
    };
    this.edit(add, name, false);
  }

  /** Hands on answers that were given before the group was. */
  handTo(group: string): void {
    const { answers, rows } = this.table();
    const next = new Work(this.notebook, { ...this.ticket, group });
    if (this.ticket.group || Object.keys(rows).length > 0 || Object.keys(answers).length === 0)
      return;
    next.edit((table) => ({ ...table, answers: { ...answers, ...table.answers } }));
    this.edit((table) => ({ ...table, answers: {} }));
  }

  /** Calls `show` with the id of the page's table, which it begins if need be. */
  open(page: Page | undefined, show: (id: string) => void): void {
    const name = page?.graph ?? page?.measuring?.record?.table ?? firstTable(this.ticket.lesson);
    const id = tableId(this.ticket, name);
    if (!this.notebook.tables.has(id)) this.edit((table) => table, name);
    show(id);
  }

  answerAt(page: number): Answer | undefined {
    return this.table().answers[answerId(page)];
  }

  answer(page: number, answer: Answer): void {
    this.edit((table) => ({ ...table, answers: { ...table.answers, [answerId(page)]: answer } }));
  }

  isRecorded(page: Page, at: number, trial: number): boolean {
    const { record } = page.measuring ?? {};
    return record !== undefined && rowId(at, trial) in this.table(record.table).rows;
  }

  /** The first trial that is still to be recorded, or −1. */
  firstToDo(page: Page | undefined, at: number): number {
    return page?.measuring?.record
      ? page.trials!.findIndex((_, trial) => !this.isRecorded(page, at, trial))
      : -1;
  }

  isDone(page: Page, at: number): boolean {
    return page.kind === 'measure'
      ? this.firstToDo(page, at) < 0
      : Boolean(this.answerAt(at)?.answer.trim());
  }
}
