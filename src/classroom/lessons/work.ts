import { withRow } from '../notebook/edits.ts';
import type { Row, Table } from '../../core/table.ts';
import type { EditOptions, Notebook } from '../notebook/notebook.ts';
import { asksForAnswer, type Page } from '../../core/lesson.ts';
import { doubtfulTrials } from './hints.ts';
import { readNumber } from './number-answer.ts';
import { answerId, emptyTable, firstTable, rowId, tableId } from './tables.ts';
import type { LessonConfig } from './config.ts';

type Answer = Table['answers'][string];

/** What one student has done in one lesson, as their notebook holds it. A table's name defaults to the first's. */
export class LessonWork {
  constructor(
    readonly notebook: Notebook,
    private readonly config: LessonConfig,
  ) {}

  table(name: string = firstTable(this.config.lesson)): Table {
    return this.stored(name) ?? emptyTable(this.config, name);
  }

  record(page: Page, trial: number, row: Row): void {
    const name = page.measuring!.record!.table;
    const { by = '' } = this.config.lesson.tables()[name].graph;
    this.edit(name, (table) => {
      // A built-in page's rows are one series, even if the language has changed between them.
      const sibling = Object.keys(table.rows).find((id) => id.startsWith(rowId(page, '')));
      const label = sibling && !this.config.lesson.activity && table.rows[sibling][by];
      return withRow(table, rowId(page, trial), label ? { ...row, [by]: label } : row);
    });
  }

  /** Calls `show` with the id of the page's table, which it begins if need be. */
  open(page: Page | undefined, show: (id: string) => void): void {
    const name = page?.graph ?? page?.measuring?.record?.table ?? firstTable(this.config.lesson);
    const id = tableId(this.config, name);
    if (!this.notebook.tables.has(id)) this.edit(name, (table) => table, { final: true });
    show(id);
  }

  answerTo(page: Page): Answer | undefined {
    return this.table().answers[answerId(page)];
  }

  /** It cannot be undone, since the notebook does not show answers. A revealed choice stands. */
  answer(page: Page, answer: Answer): void {
    if (this.answerTo(page)?.revealed) return;
    const id = answerId(page);
    this.edit(
      firstTable(this.config.lesson),
      (table) => ({ ...table, answers: { ...table.answers, [id]: answer } }),
      { final: true, mergeKey: page.choices ? undefined : id },
    );
  }

  /** Records that the model answer has been shown. After that, the student cannot change their choice or number. */
  reveal(page: Page): void {
    const given = this.answerTo(page);
    if (given && (page.choices || page.number)) this.answer(page, { ...given, revealed: true });
  }

  isRecorded(page: Page, trial: number): boolean {
    const { record } = page.measuring ?? {};
    return record !== undefined && rowId(page, trial) in this.table(record.table).rows;
  }

  /** The trials whose recorded values may be wrong. */
  doubtful(page: Page): number[] {
    const { record } = page.measuring ?? {};
    return record ? doubtfulTrials(this.config.lesson, page, this.table(record.table).rows) : [];
  }

  /** The first trial that is still to be recorded, or −1. */
  firstUnrecorded(page: Page | undefined): number {
    return page?.measuring?.record
      ? page.trials!.findIndex((_, trial) => !this.isRecorded(page, trial))
      : -1;
  }

  isDone(page: Page): boolean {
    if (!asksForAnswer(page)) return this.firstUnrecorded(page) < 0;
    const { answer = '' } = this.answerTo(page) ?? {};
    return page.number ? readNumber(page.number, answer) !== undefined : answer.trim() !== '';
  }

  protected stored(name: string): Table | undefined {
    return this.notebook.tables.get(tableId(this.config, name));
  }

  protected edit(name: string, change: (table: Table) => Table, options?: EditOptions): void {
    const blank = emptyTable(this.config, name);
    void this.notebook.edit(tableId(this.config, name), change, { ...options, blank });
  }
}
