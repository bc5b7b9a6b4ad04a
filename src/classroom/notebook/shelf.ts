/** Where tables are kept: one entry of IndexedDB each, under its id. */
import { createStore, del, entries, get, update } from 'idb-keyval';

export interface Shelf {
  all(): Promise<[string, unknown][]>;
  get(id: string): Promise<unknown>;
  /** Reads and writes in one transaction. */
  update(id: string, change: (stored: unknown) => unknown): Promise<void>;
  remove(id: string): Promise<void>;
  /** Calls `listener` when another tab has written. */
  watch(listener: (id: string) => void): void;
}

export function openShelf(): Shelf {
  const store = createStore('minamo.notebook', 'tables');
  const tabs = new BroadcastChannel('minamo.notebook');
  return {
    all: () => entries<string>(store),
    get: (id) => get(id, store),
    update: (id, change) => update(id, change, store).then(() => tabs.postMessage(id)),
    remove: (id) => del(id, store).then(() => tabs.postMessage(id)),
    watch: (listener) => tabs.addEventListener('message', ({ data }) => listener(data)),
  };
}
