/** A device for the classroom's tests: storage that outlasts a page, and pages that share it. */
import { onTestFinished, vi } from 'vitest';

const MODULES = import.meta.glob([
  '../../src/platform/student.ts',
  '../../src/classroom/notebook/open.ts',
  '../../src/classroom/backup/{restore,write}.ts',
  '../../src/classroom/activities/store.ts',
  '../../src/classroom/classes/{store,class-record}.ts',
  '../../src/classroom/classes/collect/{collector,edits,files}.ts',
  '../../src/classroom/students/{actions,confirmation,roster}.ts',
  '../../src/classroom/lessons/{lessons,start,config,work}.ts',
  '../../src/classroom/activities/{receive,received,store}.ts',
]);

/** Its items are its own enumerable properties, as in a browser. */
class LocalStorage {
  #device;
  constructor(device) {
    this.#device = device;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (this.#device.localFault) throw this.#device.localFault;
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** A lab with no stage. */
function fakeLab() {
  let pending = Promise.resolve();
  const lab = Object.assign(new EventTarget(), {
    notices: [],
    current: { settings: {} },
    changed: () => lab.dispatchEvent(new Event('change')),
    notify: (words) => lab.notices.push(words()),
    reportFailure: (work) => void (pending = Promise.all([pending, work])),
    play: () => undefined,
    open: async (_manifest, _choose, policy) => void (lab.policy = policy),
    settled: () => pending,
  });
  return lab;
}

/** `tables` are stored as they were before there were students. Its pages hear nothing of each other, which is the worst case. */
export function newDevice(tables = {}) {
  const sections = new Map([['first tables', new Map(Object.entries(structuredClone(tables)))]]);
  const device = {
    /** What the database throws, and what `localStorage` throws on a write. */
    fault: undefined,
    localFault: undefined,
    writes: 0,
    persist: vi.fn(),
    /** The classes' database. */
    classes: new Map(),
    kept(student = 'first', section = 'tables') {
      const key = `${student} ${section}`;
      if (!sections.has(key)) sections.set(key, new Map());
      return sections.get(key);
    },
    /** Opens the app afresh. Returns the classroom's exports, with `lab` and the present student's `notebook`. */
    async open() {
      vi.resetModules();
      vi.doMock('../../src/classroom/notebook/store.ts', () => ({ openStore, studentsWithTables }));
      vi.doMock('../../src/classroom/classes/database.ts', () => ({ openDatabase }));
      vi.doMock('../../src/classroom/lessons/trial-timer.ts', () => ({ TrialTimer: Object }));
      vi.stubGlobal('localStorage', device.local);
      vi.stubGlobal('navigator', { storage: { persist: device.persist }, languages: ['en'] });
      const window = new EventTarget();
      vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
      const app = { window, lab: fakeLab() };
      // Lit looks for a document when it is first imported.
      vi.stubGlobal('document', undefined);
      await import('lit');
      vi.stubGlobal('document', new EventTarget());
      for (const load of Object.values(MODULES)) Object.assign(app, await load());
      app.notebookOf = (student) => app.openNotebook(app.lab, student);
      app.notebook = await app.notebookOf();
      return app;
    },
  };
  device.local = new LocalStorage(device);

  const checked =
    (act) =>
    async (...given) => {
      if (device.fault) throw device.fault;
      return structuredClone(act(...given));
    };
  const openStore = (student, section) => {
    const kept = device.kept(student, section);
    return {
      all: checked(() => [...kept]),
      get: checked((id) => kept.get(id)),
      update: checked((id, change) => {
        kept.set(id, structuredClone(change(structuredClone(kept.get(id)))));
        device.writes++;
      }),
      remove: checked((id) => kept.delete(id)),
      watch: () => undefined,
    };
  };
  const entriesFrom = (prefix) => [...device.classes].filter(([key]) => key.startsWith(prefix));
  const openDatabase = () => ({
    all: checked(entriesFrom),
    update: checked((key, change) => {
      device.classes.set(key, structuredClone(change(device.classes.get(key))));
      device.writes++;
    }),
    erase: checked((prefix) => entriesFrom(prefix).forEach(([key]) => device.classes.delete(key))),
    watch: () => undefined,
  });
  const studentsWithTables = checked(
    () =>
      new Set(
        [...sections].flatMap(([key, { size }]) =>
          key.endsWith(' tables') && size > 0 ? key.split(' ')[0] : [],
        ),
      ),
  );

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'Date'] });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return device;
}

/** Tables of an earlier version, as the present one holds them. */
export const migrated = (tables) =>
  Object.fromEntries(Object.entries(tables).map(([id, table]) => [id, { ...table, version: 3 }]));
