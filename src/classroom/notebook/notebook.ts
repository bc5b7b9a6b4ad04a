import { TaskQueue } from '../../core/queue.ts';
import { askToKeepStorage } from '../../platform/stored.ts';
import { holdsWork } from './cells.ts';
import { applied, opposite, overwritesUnseen, type Change, type PatchChange } from './changes.ts';
import { corrections } from './derived.ts';
import { blankTable, newId, readTable, type Cell, type Table } from '../../core/table.ts';
import { History, type Direction } from './history.ts';
import { Journal, type Entry } from './journal.ts';
import { patchBetween, patched } from './patch.ts';
import type { TableStore } from './store.ts';
import { text } from './strings.ts';

/** ms. Typing goes to the journal at once, and to the database after a pause this long. */
const TYPING_PAUSE = 3000;

/** Why the database could not be read or written. */
export type StorageFailure = 'full' | 'blocked' | 'newer' | 'disconnected';

export interface EditOptions {
  /** What to edit if there is no such table yet. */
  readonly blank?: Table;
  /** Edits in a row that share this, such as keystrokes, are undone and saved together. */
  readonly mergeKey?: string;
  /** The edit cannot be undone. This is for edits that the notebook's pages do not show. */
  readonly final?: boolean;
}

class UnreadableTable extends Error {}

/**
 * One student's tables. A change shows at once, and stays in the journal until the database has
 * it. Sends `change`.
 */
export class Notebook extends EventTarget {
  /** By id, the newest first. */
  tables: ReadonlyMap<string, Table> = new Map();
  /** What is stored but cannot be opened. It is left as it is. */
  readonly unreadable = new Map<string, unknown>();
  /** Set while the last attempt to read or save has failed. */
  failure: StorageFailure | undefined;
  /** False until the database has been read, and so while `tables` may lack some. */
  isComplete = false;

  private readonly current = new Map<string, Table>();
  private readonly journal: Journal;
  private readonly history: History;
  private readonly queue = new TaskQueue();
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    /** The id of the student whose notebook it is. */
    readonly student: string,
    private readonly store: TableStore,
    historyStore: TableStore,
  ) {
    super();
    this.journal = new Journal(student);
    this.history = new History(historyStore, () => this.announce());
    store.watch((id) => void this.attempt(async () => this.loadTable(id, await store.get(id))));
  }

  /** Whether the database has every change. */
  get allSaved(): boolean {
    return this.journal.entries.length === 0;
  }

  /** Whether every change would outlast a reload. */
  get isSafeToClose(): boolean {
    return this.journal.entries.every(({ isStored }) => isStored);
  }

  get hasWork(): boolean {
    return this.unreadable.size > 0 || [...this.tables.values()].some(holdsWork);
  }

  /** A database that has stopped answering may hold work. One that the browser blocks has never stored any. */
  get mayHaveWork(): boolean {
    return this.hasWork || (!this.isComplete && this.failure !== 'blocked');
  }

  /** The id of the table that an undo or a redo would change. */
  nextChanged(direction: Direction): string | undefined {
    return this.history.peek(direction)?.[0].id;
  }

  /** Reads everything again, and saves what is waiting. It never rejects: see `failure`. */
  sync(): Promise<void> {
    this.history.reload();
    return this.attempt(() => this.load());
  }

  /** Saves what is waiting. It never rejects. */
  save(): Promise<void> {
    return this.attempt(async () => this.isComplete || this.load());
  }

  edit(id: string, change: (table: Table) => Table, options: EditOptions = {}): Promise<void> {
    const before = this.current.get(id) ?? options.blank ?? blankTable();
    const blank = this.current.has(id) ? undefined : before;
    const patch = patchBetween(before, change(before));
    const unseen = !this.isComplete || undefined;
    return this.patch({ kind: 'patch', id, patch, blank, unseen }, options);
  }

  /**
   * For typing in a cell of an existing row, which corrects the values worked out from that cell.
   * Unlike `edit`, it does not copy the table's rows.
   */
  setCell(id: string, row: string, column: string, value: Cell | undefined): Promise<void> {
    const cells = corrections(this.current.get(id) ?? blankTable(), row, column, value);
    const patch = Array.from(cells, ([each, cell]) => ({ path: ['rows', row, each], value: cell }));
    return this.patch({ kind: 'patch', id, patch }, { mergeKey: `${row} ${column}` }, true);
  }

  /** Adds tables, as one step of the undo history. */
  add(tables: ReadonlyMap<string, Table>): Promise<void> {
    return this.commitUndoable([...tables].map(([id, table]) => ({ kind: 'add', id, table })));
  }

  remove(id: string): Promise<void> {
    return this.commitUndoable([{ kind: 'remove', id }]);
  }

  /** Undoes or redoes one step. */
  undoOrRedo(direction: Direction): Promise<void> {
    const changes = this.history.peek(direction) ?? [];
    if (changes.length > 0) this.history.turn(direction, this.opposites(changes));
    // A step for a table that another tab has deleted has nothing to change.
    return this.commit(changes.filter(({ kind, id }) => kind !== 'patch' || this.current.has(id)));
  }

  /** Deletes every table and the undo history, for good. It rejects if the database cannot be written. */
  async erase(): Promise<void> {
    await this.queue.run(async () => {
      await this.load();
      for (const id of new Set([...this.current.keys(), ...this.unreadable.keys()]))
        await this.store.remove(id);
      this.journal.remove(this.journal.entries);
      await this.history.clear();
    });
    await this.sync();
  }

  private opposites(changes: readonly Change[]): Change[] {
    return changes.map((change) => opposite(this.current.get(change.id), change));
  }

  private commitUndoable(changes: readonly Change[]): Promise<void> {
    if (changes.length > 0) this.history.record(this.opposites(changes));
    return this.commit(changes);
  }

  private commit(changes: readonly Change[]): Promise<void> {
    for (const change of changes) {
      this.journal.add(change);
      this.setTable(change.id, applied(this.current.get(change.id), change));
    }
    this.announce();
    return this.save();
  }

  private async patch(change: PatchChange, options: EditOptions, inPlace?: boolean): Promise<void> {
    const { id, patch, blank } = change;
    const mergeKey = options.mergeKey && `${id} ${options.mergeKey}`;
    if (patch.length > 0 && options.final) this.history.keep(id);
    else if (patch.length > 0) this.history.record(this.opposites([change]), mergeKey);
    this.journal.add(change, mergeKey);
    this.setTable(id, patched(this.current.get(id) ?? blank!, patch, inPlace));
    this.announce();
    // Writing a large table takes far longer than a keystroke.
    if (!mergeKey || !this.isSafeToClose) return this.save();
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => void this.save(), TYPING_PAUSE);
  }

  private attempt(first: () => Promise<unknown>): Promise<void> {
    return this.queue.run(async () => {
      try {
        this.journal.dropSaved();
        await first();
        await this.saveAll();
        await this.history.sync();
        this.failure = undefined;
      } catch (error) {
        this.failure = failureFrom(error);
      }
      this.announce();
    });
  }

  private async load(): Promise<void> {
    this.journal.load();
    // Unsaved changes are shown even if the database cannot be read.
    for (const id of this.unsavedIds())
      this.setTable(id, this.withUnsaved(id, this.current.get(id)));
    const entries = new Map(await this.store.all());
    for (const id of this.unsavedIds()) this.setAsideIfOverwriting(id, readTable(entries.get(id)));
    const ids = new Set([...entries.keys(), ...this.current.keys(), ...this.unreadable.keys()]);
    for (const id of ids) this.loadTable(id, entries.get(id));
    this.isComplete = true;
  }

  /** Edits that were made while the database could not be read become a second table, if they would replace work. */
  private setAsideIfOverwriting(id: string, stored: Table | undefined): void {
    const entries = this.unsaved(id);
    if (!stored || !entries.some(({ change }) => overwritesUnseen(stored, change))) return;
    const table = entries.reduce<Table | undefined>(
      (old, { change }) => applied(old, change),
      undefined,
    );
    if (!table) return;
    const copy = {
      ...table,
      title: text().secondTry(table.title),
      lesson: table.lesson && `${table.lesson} ${table.created}`,
    };
    const change: Change = { kind: 'add', id: newId(), table: copy };
    this.journal.add(change);
    this.journal.remove(entries);
    this.setTable(change.id, copy);
  }

  /** Takes in what the database holds under `id`. */
  private loadTable(id: string, entry: unknown): void {
    const table = readTable(entry);
    if (table || entry === undefined) this.unreadable.delete(id);
    else this.unreadable.set(id, entry);
    this.setTable(id, this.withUnsaved(id, table));
  }

  private unsavedIds(): Set<string> {
    return new Set(this.journal.entries.map(({ change }) => change.id));
  }

  private unsaved(id: string): Entry[] {
    return this.journal.entries.filter(({ change }) => change.id === id);
  }

  /** If another tab has deleted a table that this one has changed, it comes back as this one knew it. */
  private withUnsaved(
    id: string,
    stored: Table | undefined,
    entries: readonly Entry[] = this.unsaved(id),
  ): Table | undefined {
    const start =
      stored ?? (entries[0]?.change.kind === 'patch' ? this.current.get(id) : undefined);
    return entries.reduce((table, { change }) => applied(table, change), start);
  }

  /** A table that cannot be saved keeps its changes in the journal, and the other tables are still saved. */
  private async saveAll(): Promise<void> {
    clearTimeout(this.saveTimer);
    this.journal.dropSaved();
    const failures: unknown[] = [];
    for (const id of this.unsavedIds()) {
      await this.saveTable(id).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  private async saveTable(id: string): Promise<void> {
    const entries = this.unsaved(id);
    askToKeepStorage();
    let saved: Table | undefined;
    const write = (entry: unknown): Table | undefined => {
      const table = readTable(entry);
      if (!table && entry !== undefined) throw new UnreadableTable();
      return (saved = this.withUnsaved(id, table, entries));
    };
    const removed = entries.at(-1)?.change.kind === 'remove';
    if (!removed) await this.store.update(id, write);
    if (!saved && !this.unreadable.has(id)) await this.store.remove(id);
    this.journal.remove(entries);
    this.setTable(id, this.withUnsaved(id, saved));
  }

  private setTable(id: string, table: Table | undefined): void {
    if (table) this.current.set(id, table);
    else this.current.delete(id);
  }

  private announce(): void {
    this.tables = new Map([...this.current].sort(([, a], [, b]) => b.created - a.created));
    this.dispatchEvent(new Event('change'));
  }
}

export function failureFrom(error: unknown): StorageFailure {
  if (error instanceof UnreadableTable) return 'newer';
  const { name } = (error ?? {}) as Partial<Error>;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'SecurityError' ? 'blocked' : 'disconnected';
}
