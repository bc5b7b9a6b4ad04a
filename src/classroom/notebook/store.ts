/**
 * The notebook's IndexedDB database. The first student's tables are stored under their ids alone.
 * Every other key is `[student, section, id]`.
 */
import { createStore, del, get, keys, promisifyRequest, update, type UseStore } from 'idb-keyval';
import { FIRST_STUDENT } from '../../platform/student.ts';

const NAME = 'minamo.notebook';

/** One student's tables, or their undo history. */
export interface TableStore {
  all(): Promise<[string, unknown][]>;
  get(id: string): Promise<unknown>;
  /** Reads and writes in one transaction. */
  update(id: string, change: (stored: unknown) => unknown): Promise<void>;
  remove(id: string): Promise<void>;
  /** Calls `listener` when another tab has written. */
  watch(listener: (id: string) => void): void;
}

const connect = (): UseStore => createStore(NAME, 'tables');
let connection = connect();

/** Safari drops the connection of a page that has been in the background, and a new one may work. */
const database: UseStore = (mode, use) =>
  connection(mode, use).catch(() => (connection = connect())(mode, use));

export function openStore(student: string, section: 'tables' | 'history'): TableStore {
  const plain = student === FIRST_STUDENT && section === 'tables';
  const keyOf = (id: string | []): IDBValidKey => (plain ? id : [student, section, id]);
  // An array sorts after every string.
  const range = IDBKeyRange.bound(keyOf(''), keyOf([]), false, true);
  const tabs = new BroadcastChannel(`${NAME} ${section} ${student}`);
  return {
    all: () =>
      database('readonly', async (store) => {
        const [found, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(range)),
          promisifyRequest(store.getAll(range)),
        ]);
        return found.map((key, i) => [(Array.isArray(key) ? key[2] : key) as string, values[i]]);
      }),
    get: (id) => get(keyOf(id), database),
    update: (id, change) => update(keyOf(id), change, database).then(() => tabs.postMessage(id)),
    remove: (id) => del(keyOf(id), database).then(() => tabs.postMessage(id)),
    watch: (listener) => tabs.addEventListener('message', ({ data }) => listener(data)),
  };
}

/** The ids of the students who have a table. */
export async function studentsWithTables(): Promise<Set<string>> {
  const all = await keys<string | string[]>(database);
  return new Set(
    all.flatMap((key) =>
      Array.isArray(key) ? (key[1] === 'tables' ? key[0] : []) : FIRST_STUDENT,
    ),
  );
}
