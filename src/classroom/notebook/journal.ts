/**
 * The changes that are not yet in IndexedDB. Each is also written to `localStorage` at once, so that
 * it outlasts a reload: Safari can lose its database until then, and iOS gives no warning of a close.
 */
import * as v from 'valibot';
import { keysStartingWith, removeKey, Stored } from '../../platform/stored.ts';
import { ChangeSchema, joined, type Change, type PatchChange } from './changes.ts';
import { newId } from '../../core/table.ts';

const VERSION = 1;
const EntrySchema = v.object({ change: ChangeSchema });

export interface Entry {
  readonly key: string;
  readonly change: Change;
  /** False if `localStorage` is blocked, or has no room for it. */
  readonly isStored: boolean;
  readonly mergeKey?: string;
}

export class Journal {
  /** The oldest first. */
  entries: readonly Entry[] = [];

  private readonly prefix: string;

  constructor(student: string) {
    this.prefix = `minamo.unsaved.${student}.`;
  }

  /** Changes in a row that share a `mergeKey`, such as keystrokes, become one entry. */
  add(change: Change, mergeKey?: string): void {
    const last = this.entries.at(-1);
    const continued = mergeKey && last?.mergeKey === mergeKey ? [last] : [];
    if (continued.length > 0) change = joined(last!.change as PatchChange, change as PatchChange);
    const key = this.prefix + newId();
    const stored = new Stored(key, VERSION, EntrySchema);
    stored.change(() => ({ change }));
    this.entries = [
      ...this.entries,
      { key, change, mergeKey, isStored: stored.health === 'working' },
    ];
    this.remove(continued);
  }

  remove(entries: readonly Entry[]): void {
    for (const { key } of entries) removeKey(key);
    this.entries = this.entries.filter((entry) => !entries.includes(entry));
  }

  /** Takes in what an earlier visit, or another tab, has left unsaved. */
  load(): void {
    const known = new Set(this.entries.map(({ key }) => key));
    const found = keysStartingWith(this.prefix).flatMap((key): Entry[] => {
      const entry = known.has(key) ? undefined : new Stored(key, VERSION, EntrySchema).read();
      return entry ? [{ key, change: entry.change, isStored: true }] : [];
    });
    this.entries = [...this.entries, ...found].sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  /** Drops what another tab has saved. Saving it again could overwrite that tab's later changes. */
  dropSaved(): void {
    const waiting = new Set(keysStartingWith(this.prefix));
    this.entries = this.entries.filter(({ key, isStored }) => !isStored || waiting.has(key));
  }
}
