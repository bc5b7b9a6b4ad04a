import * as v from 'valibot';
import { Stored } from './stored.ts';
import { text } from './strings.ts';

/** A list of the user's, stored as `{ version, items }`. Whatever the storage does, `items` holds every change. */
export class StoredList<Item> {
  items: readonly Item[];

  private readonly stored: Stored<{ readonly items: readonly Item[] }>;
  private unsaved = false;

  constructor(key: string, version: number, item: v.GenericSchema<unknown, Item>) {
    this.stored = new Stored(key, version, v.object({ items: v.array(item) }));
    this.items = this.stored.read()?.items ?? [];
  }

  /** What is wrong with the storage, if anything, in words. */
  get trouble(): string | undefined {
    const { health } = this.stored;
    if (health === 'working') return undefined;
    return health === 'corrupt' ? text().listUnread : text().listUnsaved(text().storage[health]);
  }

  change(edit: (items: readonly Item[]) => readonly Item[]): void {
    this.stored.change((found) => {
      // Changes that could not be saved are newer than the storage.
      this.items = edit(found && !this.unsaved ? found.items : this.items);
      return { items: this.items };
    });
    this.unsaved = this.stored.health !== 'working';
  }
}
