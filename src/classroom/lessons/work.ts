import type { Table } from '../notebook/format.ts';
import type { Notebook } from '../notebook/notebook.ts';
import type { Page } from './lesson.ts';
import { emptyTable, firstTable, rowId, tableId } from './tables.ts';
import type { Ticket } from './ticket.ts';

type Answer = Table['answers'][string];

const answerId = (page: number): string => `p${page}`;

/** What one group has done in one lesson, as the notebook holds it. A table's name defaults to the first's. */
export class Work {
  constructor(
    readonly notebook: Notebook,
    private readonly ticket: Ticket,
  ) {}

  table(name: string = firstTable(this.ticket.lesson)): Table {
    return this.notebook.tables.get(tableId(this.ticket, name)) ?? emptyTable(this.ticket, name);
  }

  edit(name: string | undefined, change: (table: Table) => Table, run?: string): void {
    const { ticket } = this;
    name ??= firstTable(ticket.lesson);
    void this.notebook.edit(tableId(ticket, name), change, {
      blank: emptyTable(ticket, name),
      run,
    });
  }

  /** Calls `show` with the id of the page's table, which it begins if need be. */
  open(page: Page | undefined, show: (id: string) => void): void {
    const name = page?.graph ?? page?.measuring?.record?.table ?? firstTable(this.ticket.lesson);
    const id = tableId(this.ticket, name);
    if (!this.notebook.tables.has(id)) this.edit(name, (table) => table);
    show(id);
  }

  answerAt(page: number): Answer | undefined {
    return this.table().answers[answerId(page)];
  }

  answer(page: number, answer: Answer): void {
    const id = answerId(page);
    this.edit(
      undefined,
      (table) => ({ ...table, answers: { ...table.answers, [id]: answer } }),
      id,
    );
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
