import { TaskQueue } from '../../core/queue.ts';
import { blankTable, readTable, type Table } from './format.ts';
import { patchBetween, patched } from './patch.ts';
import type { Shelf } from './shelf.ts';
import { text } from './strings.ts';

const MOST_UNDOS = 100;

/** What to do to one table, whatever state it is in by then. */
interface Change {
  readonly id: string;
  /** Absent if the table is to be removed. */
  readonly to?: (stored: Table | undefined) => Table;
}

interface Edit {
  /** What to edit if there is no such table yet. */
  readonly blank?: Table;
  /** Edits in a row that share this, such as keystrokes, are undone together. */
  readonly run?: string;
  /** It is made outside the notebook's pages, where an undo would go unseen. */
  readonly final?: boolean;
}

/** If another tab has removed the table meanwhile, it comes back as this one knew it. */
function changeBetween(id: string, before: Table, after: Table): Change {
  const patch = patchBetween(before, after);
  return { id, to: (stored) => (stored ? patched(stored, patch) : after) };
}

/**
 * The user's tables. A change shows at once and is saved at once; one that cannot be saved stays in
 * memory, and is tried again with the next. Sends `change`.
 */
export class Notebook extends EventTarget {
  /** By id, the newest first. */
  tables: ReadonlyMap<string, Table> = new Map();
  /** What is stored but cannot be opened. It is left as it is. */
  readonly unreadable = new Map<string, unknown>();
  /** Why the last attempt to read or save failed, if it did. */
  trouble: string | undefined;

  private readonly stored = new Map<string, Table>();
  private unsaved: Change[] = [];
  private undos: { readonly run?: string; readonly changes: Change[] }[] = [];
  private readonly queue = new TaskQueue();
  private loaded = false;

  constructor(private readonly shelf: Shelf) {
    super();
    shelf.watch((id) => void this.attempt(async () => this.take(id, await shelf.get(id))));
  }

  /** The id of the table that an undo would change. */
  get undoable(): string | undefined {
    return this.undos.at(-1)?.changes[0].id;
  }

  get allSaved(): boolean {
    return this.unsaved.length === 0;
  }

  /** Saves what is waiting, and reads everything afresh. It never rejects: see `trouble`. */
  sync(): Promise<void> {
    this.loaded = false;
    return this.attempt();
  }

  edit(
    id: string,
    change: (table: Table) => Table,
    { blank, run, final }: Edit = {},
  ): Promise<void> {
    const before = this.tables.get(id) ?? blank ?? blankTable();
    const after = change(before);
    if (!final) this.remember([changeBetween(id, after, before)], run && `${id} ${run}`);
    return this.make([changeBetween(id, before, after)]);
  }

  /** The ids must be new. */
  add(tables: ReadonlyMap<string, Table>): Promise<void> {
    if (tables.size > 0) this.remember([...tables.keys()].map((id) => ({ id })));
    return this.make([...tables].map(([id, table]) => ({ id, to: () => table })));
  }

  remove(id: string): Promise<void> {
    const table = this.tables.get(id);
    if (table) this.remember([{ id, to: (stored) => stored ?? table }]);
    return this.make([{ id }]);
  }

  undo(): Promise<void> {
    return this.make(this.undos.pop()?.changes ?? []);
  }

  private remember(changes: Change[], run?: string): void {
    const latest = this.undos.at(-1);
    if (run && latest?.run === run) latest.changes.unshift(...changes);
    else this.undos = [...this.undos.slice(1 - MOST_UNDOS), { run, changes }];
  }

  private make(changes: readonly Change[]): Promise<void> {
    this.unsaved.push(...changes);
    this.show();
    return this.attempt();
  }

  private attempt(first?: () => Promise<void>): Promise<void> {
    return this.queue.run(async () => {
      try {
        await first?.();
        if (!this.loaded) await this.load();
        await this.saveAll();
        this.trouble = undefined;
      } catch (error) {
        this.trouble = causeOf(error);
      }
      this.show();
    });
  }

  private async load(): Promise<void> {
    const entries = await this.shelf.all();
    this.stored.clear();
    this.unreadable.clear();
    for (const [id, entry] of entries) this.take(id, entry);
    this.loaded = true;
  }

  private take(id: string, entry: unknown): void {
    const table = readTable(entry);
    this.unreadable.delete(id);
    if (table) this.stored.set(id, table);
    else this.stored.delete(id);
    if (!table && entry !== undefined) this.unreadable.set(id, entry);
  }

  /** A table that cannot be saved keeps its changes waiting, and holds no other table up. */
  private async saveAll(): Promise<void> {
    const failures: unknown[] = [];
    for (const id of new Set(this.unsaved.map((change) => change.id))) {
      await this.save(id).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  /** All that is waiting goes in one write, since a large table takes longer than a keystroke. */
  private async save(id: string): Promise<void> {
    const changes = this.unsaved.filter((change) => change.id === id);
    let saved: Table | undefined;
    const write = (entry: unknown): Table | undefined => {
      const table = readTable(entry);
      if (!table && entry !== undefined) throw new Error(text().trouble.newer);
      return (saved = changes.reduce((before, { to }) => to?.(before), table));
    };
    await (changes.at(-1)!.to ? this.shelf.update(id, write) : this.shelf.remove(id));
    if (saved) this.stored.set(id, saved);
    else this.stored.delete(id);
    this.unsaved = this.unsaved.filter((change) => !changes.includes(change));
  }

  private show(): void {
    const tables = new Map(this.stored);
    for (const { id, to } of this.unsaved) {
      if (to) tables.set(id, to(tables.get(id)));
      else tables.delete(id);
    }
    this.tables = new Map([...tables].sort(([, a], [, b]) => b.created - a.created));
    this.dispatchEvent(new Event('change'));
  }
}

function causeOf(error: unknown): string {
  const words = text().trouble;
  if (!(error instanceof Error)) return words.blocked;
  if (error.name === 'QuotaExceededError') return words.full;
  return error.name === 'SecurityError' ? words.blocked : error.message;
}
