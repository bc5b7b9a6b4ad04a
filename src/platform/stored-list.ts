import * as v from 'valibot';
import { askToKeepStorage, Stored } from './stored.ts';
import { text } from './strings.ts';

const ListSchema = v.object({ items: v.array(v.unknown()) });

/**
 * A list of the user's, stored as `{ version, items }`. Whatever the storage does, `items` holds every
 * change. An item that cannot be read stays in the storage, and the others open.
 */
export class StoredList<Item> {
  items: readonly Item[] = [];
  /** The last change could not be stored. */
  isUnsaved = false;
  /** The stored items that this release cannot read. */
  unreadable: readonly unknown[] = [];

  private readonly stored: Stored<v.InferOutput<typeof ListSchema>>;

  constructor(
    key: string,
    version: number,
    private readonly item: v.GenericSchema<unknown, Item>,
  ) {
    this.stored = new Stored(key, version, ListSchema);
    this.reload();
  }

  /** What is wrong with the storage, if anything, in words. */
  get problem(): string | undefined {
    const { health } = this.stored;
    if (health === 'working') return this.unreadable.length > 0 ? text().itemsUnread : undefined;
    return health === 'corrupt' ? text().listUnread : text().listUnsaved(text().storage[health]);
  }

  /** Takes in what another tab has written. */
  reload(): void {
    if (!this.isUnsaved) this.parse(this.stored.read()?.items);
  }

  change(edit: (items: readonly Item[]) => readonly Item[]): void {
    this.stored.change((found) => {
      // Changes that could not be saved are newer than the storage.
      if (!this.isUnsaved) this.parse(found?.items);
      this.items = edit(this.items);
      return { items: [...this.unreadable, ...this.items] };
    });
    this.isUnsaved = this.stored.health !== 'working';
    askToKeepStorage();
  }

  private parse(found: readonly unknown[] | undefined): void {
    if (!found) return;
    const results = found.map((each) => v.safeParse(this.item, each));
    this.items = results.flatMap((result) => (result.success ? [result.output] : []));
    this.unreadable = found.filter((_, i) => !results[i].success);
  }
}
