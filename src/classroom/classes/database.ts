/** The IndexedDB database of the teacher's classes. It holds one small value under each key. */
import { createStore, promisifyRequest, update, type UseStore } from 'idb-keyval';

const NAME = 'minamo.classes';

export interface ClassDatabase {
  /** Every key that begins with `prefix`, with its value. */
  all(prefix: string): Promise<[string, unknown][]>;
  /** Reads and writes in one transaction. */
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
  erase(prefix: string): Promise<void>;
  /** Calls `listener` with each key that another tab writes, and each prefix that it erases. */
  watch(listener: (key: string) => void): void;
}

export function openDatabase(): ClassDatabase {
  const connect = (): UseStore => createStore(NAME, 'entries');
  let connection = connect();
  // Safari drops the connection of a page that has been in the background, and a new one may work.
  const database: UseStore = (mode, use) =>
    connection(mode, use).catch(() => (connection = connect())(mode, use));
  const rangeOf = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const tabs = new BroadcastChannel(NAME);
  return {
    all: (prefix) =>
      database('readonly', async (store) => {
        const [keys, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(rangeOf(prefix))),
          promisifyRequest(store.getAll(rangeOf(prefix))),
        ]);
        return keys.map((key, i) => [key as string, values[i]]);
      }),
    update: (key, change) => update(key, change, database).then(() => tabs.postMessage(key)),
    erase: (prefix) =>
      database('readwrite', (store) => {
        store.delete(rangeOf(prefix));
        return promisifyRequest(store.transaction);
      }).then(() => tabs.postMessage(prefix)),
    watch: (listener) => tabs.addEventListener('message', ({ data }) => listener(data)),
  };
}
