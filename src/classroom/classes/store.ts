/**
 * The teacher's classes. A change is made in memory and saved at once. One that cannot be saved
 * stays in memory and in backups, and is tried again at the next change.
 */
import type { Notifier } from '../../core/lab-api.ts';
import { newId } from '../../core/table.ts';
import { askToKeepStorage } from '../../platform/stored.ts';
import type { Activity } from '../activities/activity.ts';
import { failureFrom, type StorageFailure } from '../notebook/notebook.ts';
import { text as notebookText } from '../notebook/strings.ts';
import { ClassRecord, findLessonOfClass, type Mark } from './class-record.ts';
import { openDatabase, type ClassDatabase } from './database.ts';
import { ABOUT, keyOf, readEntry, VERSION, WORK, type Entry, type Fact } from './entries.ts';
import { text } from './strings.ts';

/** It sends `change` after every change, whether this tab or another made it. */
export class ClassStore extends EventTarget {
  /** Why the last read or write failed. */
  failure: StorageFailure | undefined;

  private readonly records = new Map<string, ClassRecord>();
  /** By key: each entry that has been read or made. */
  private readonly entries = new Map<string, Entry>();
  private readonly unsaved = new Map<string, Entry>();
  /** The keys whose values are damaged or come from a later release. They are never written. */
  private readonly unreadable = new Set<string>();
  /** The prefixes of the keys that are kept in memory. */
  private readonly wanted = new Set([ABOUT]);
  /** The prefixes that are still to be read, or that could not be. */
  private readonly unread = new Set<string>();
  /** Reads and writes take turns, so that a read never brings back what a write has replaced. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: ClassDatabase) {
    super();
    database.watch((key) => {
      if ([...this.wanted].some((prefix) => key.startsWith(prefix))) void this.read(key);
    });
  }

  /** Newest first, with those that have been deleted. A class has its students only after `open`. */
  get all(): ClassRecord[] {
    return [...this.records.values()]
      .filter(findLessonOfClass)
      .sort((a, b) => b.created - a.created);
  }

  get allSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** What the teacher must be told about the storage, or an empty string. */
  get warning(): string {
    const { failure } = this;
    const cause = failure === 'newer' ? text().newer : failure && notebookText().failure[failure];
    if (cause) return this.allSaved ? text().notRead(cause) : text().notSaved(cause);
    const isHidden = (record: ClassRecord): boolean =>
      !!record.lesson && !findLessonOfClass(record);
    return this.unreadable.size > 0 || [...this.records.values()].some(isHidden)
      ? text().newer
      : '';
  }

  /** Reads a class's hand-ins and marks. It never rejects: see `warning`. */
  async open(id: string): Promise<ClassRecord | undefined> {
    const prefix = `${WORK}${id} `;
    if (!this.wanted.has(prefix)) this.unread.add(prefix);
    this.wanted.add(prefix);
    if (this.unread.has(prefix)) await this.read(prefix);
    return this.all.find((each) => each.id === id);
  }

  /** Reads everything again, and saves what is waiting. */
  async sync(): Promise<void> {
    await Promise.all([...this.wanted].map((prefix) => this.read(prefix)));
    if (!this.allSaved) await this.save();
  }

  /** `lesson` is the lesson's key. */
  create(lesson: string, activity?: Activity): ClassRecord {
    const id = newId();
    this.wanted.add(`${WORK}${id} `);
    if (activity) void this.set(id, { kind: 'activity', activity });
    void this.set(id, { kind: 'class', created: Date.now(), lesson });
    return this.records.get(id)!;
  }

  /** It takes effect at once, and resolves when saving has succeeded or failed. */
  set(classId: string, fact: Fact): Promise<void> {
    const entry = readEntry({ ...fact, version: VERSION, classId });
    if (!entry) throw new RangeError(`A class cannot hold this ${fact.kind}`);
    this.keep(entry);
    askToKeepStorage();
    this.changed();
    return this.save();
  }

  /** `answer` is the answer that is being judged: see `ClassRecord.markOf`. */
  mark(classId: string, uid: string, page: number, mark: Omit<Mark, 'time'>): Promise<void> {
    return this.set(classId, { ...mark, kind: 'mark', uid, page, time: Date.now() });
  }

  /** Deletes a class for good. It rejects if the database fails. */
  async erase(id: string): Promise<void> {
    const prefixes = [WORK, ABOUT].map((section) => `${section}${id} `);
    await this.queue;
    for (const prefix of prefixes) await this.database.erase(prefix);
    this.forget(id);
    this.changed();
  }

  /** Every entry, for a backup, with those that are unsaved and those that this release cannot read. */
  async everything(): Promise<{ entries: unknown[]; isComplete: boolean }> {
    await this.queue;
    const stored = await this.database.all('').catch(() => undefined);
    const known = [...(stored ?? this.entries), ...this.unsaved];
    const beside = stored?.filter(([key]) => this.unsaved.has(key) && this.unreadable.has(key));
    const entries = [...new Map<string, unknown>(known), ...(beside ?? [])];
    return { entries: entries.map(([, entry]) => entry), isComplete: stored !== undefined };
  }

  /** Adds the entries whose keys are not in use, and counts the others that differ from those here. */
  async merge(entries: readonly Entry[]): Promise<{ added: Entry[]; differing: number }> {
    await this.read(ABOUT);
    for (const id of new Set(entries.map(({ classId }) => classId))) await this.open(id);
    const added = entries.filter((entry) => {
      const key = keyOf(entry);
      return !this.entries.has(key) && !this.unreadable.has(key);
    });
    for (const entry of added) this.keep(entry);
    const differing = entries.filter((entry) => !isSame(entry, this.entries.get(keyOf(entry))));
    await this.save();
    this.changed();
    return { added, differing: differing.length };
  }

  private keep(entry: Entry): void {
    this.unsaved.set(keyOf(entry), entry);
    this.apply(keyOf(entry), entry);
  }

  private apply(key: string, entry: Entry): void {
    const { classId } = entry;
    this.entries.set(key, entry);
    if (!this.records.has(classId)) this.records.set(classId, new ClassRecord(classId));
    this.records.get(classId)!.apply(entry);
  }

  private forget(id: string): void {
    this.records.delete(id);
    for (const keys of [this.entries, this.unsaved, this.unreadable])
      for (const key of keys.keys()) if (key.split(' ', 2)[1] === id) keys.delete(key);
  }

  private read(prefix: string): Promise<void> {
    return this.inTurn(async () => {
      this.unread.add(prefix);
      const found = await this.database.all(prefix);
      this.unread.delete(prefix);
      // Another tab has erased the class.
      const id = prefix.split(' ')[1];
      if (found.length === 0 && prefix === `${ABOUT}${id} `) this.forget(id);
      for (const [key, stored] of found) {
        const entry = readEntry(stored);
        if (!entry) this.unreadable.add(key);
        else if (!this.unsaved.has(key) && !isSame(entry, this.entries.get(key)))
          this.apply(key, entry);
      }
      if (this.allSaved && this.unread.size === 0) this.failure = undefined;
      this.changed();
    });
  }

  private save(): Promise<void> {
    return this.inTurn(async () => {
      const before = this.failure;
      let isRefused = false;
      for (const [key, entry] of this.unsaved) {
        await this.database.update(key, (stored) => {
          if (stored === undefined || readEntry(stored)) return entry;
          this.unreadable.add(key);
          return stored;
        });
        if (this.unreadable.has(key)) isRefused = true;
        else if (this.unsaved.get(key) === entry) this.unsaved.delete(key);
      }
      this.failure = isRefused ? 'newer' : undefined;
      if (this.failure === before) return;
      for (const prefix of this.unread) void this.read(prefix);
      this.changed();
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).catch((error: unknown) => {
      this.failure = failureFrom(error);
      this.changed();
    });
    this.queue = done;
    return done;
  }

  private changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}

function isSame(entry: Entry, known: Entry | undefined): boolean {
  return known !== undefined && JSON.stringify(entry) === JSON.stringify(known);
}

let opened: Promise<ClassStore> | undefined;

async function open(lab: Notifier): Promise<ClassStore> {
  const store = new ClassStore(openDatabase());
  const isFailing = (): boolean => store.failure !== undefined && !store.allSaved;
  let wasFailing = false;
  store.addEventListener('change', () => {
    if (isFailing() === wasFailing) return;
    wasFailing = isFailing();
    // The Collect page says the same itself.
    const isNeeded = (): boolean => isFailing() && !document.querySelector('minamo-classes');
    if (wasFailing) lab.notify(() => store.warning, isNeeded);
    else lab.changed();
  });
  addEventListener('beforeunload', (event) => store.allSaved || event.preventDefault());
  // A tab that was frozen in the background has missed the other tabs' messages.
  document.addEventListener('visibilitychange', () => void (document.hidden || store.sync()));
  await store.sync();
  return store;
}

/** A page has one store. It never rejects: see `warning`. */
export function openClasses(lab: Notifier): Promise<ClassStore> {
  return (opened ??= open(lab));
}
