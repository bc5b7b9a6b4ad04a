import * as v from 'valibot';

/**
 * A list of the user's in `localStorage`, as `{ version, items }`. Whatever the storage does, it holds for
 * as long as the page is open. One that cannot be read is set aside, and one from a later release is
 * never written over.
 */
export class StoredList<Item> {
  /** Whether the last change reached the storage. */
  saved = true;
  private held: readonly Item[] = [];

  constructor(
    private readonly key: string,
    private readonly version: number,
    private readonly item: v.GenericSchema<unknown, Item>,
  ) {
    this.read();
  }

  get items(): readonly Item[] {
    return this.held;
  }

  change(edit: (items: readonly Item[]) => readonly Item[]): void {
    // Read afresh, since another tab may have changed it.
    const found = this.read();
    this.held = edit(this.held);
    this.saved = false;
    if (found === 'newer') return;
    try {
      if (found === 'unreadable')
        localStorage.setItem(`${this.key}.unreadable`, localStorage.getItem(this.key)!);
      localStorage.setItem(this.key, JSON.stringify({ version: this.version, items: this.held }));
      this.saved = true;
    } catch {
      // Blocked or full, which `saved` reports.
    }
  }

  private read(): 'read' | 'newer' | 'unreadable' {
    try {
      const json = localStorage.getItem(this.key);
      if (json === null) return 'read';
      const { version, items } = v.parse(
        v.object({ version: v.number(), items: v.optional(v.unknown()) }),
        JSON.parse(json),
      );
      if (version > this.version) return 'newer';
      const list = v.parse(v.array(this.item), items);
      // Changes that could not be saved are newer than the storage.
      if (this.saved) this.held = list;
      return 'read';
    } catch {
      return 'unreadable';
    }
  }
}
