/** One student's undo and redo stacks. Each step is stored by itself, so that they outlast a restart. */
import * as v from 'valibot';
import { TaskQueue } from '../../core/queue.ts';
import { ChangeSchema, joined, type Change, type PatchChange } from './changes.ts';
import { newId } from '../../core/table.ts';
import type { TableStore } from './store.ts';

const MAX_STEPS = 100;

const StepSchema = v.object({
  version: v.literal(1),
  direction: v.picklist(['undo', 'redo']),
  /** What taking the step does. */
  changes: v.pipe(v.array(ChangeSchema), v.nonEmpty()),
});
type UndoStep = v.InferOutput<typeof StepSchema>;
export type Direction = UndoStep['direction'];

export class History {
  /** By id, the oldest first. */
  private steps = new Map<string, UndoStep>();
  /** The ids of the steps that the store has yet to take in, or to drop. */
  private readonly unsaved = new Set<string>();
  /** The merge key of this page's last edit, and the id of the step that undoes it. */
  private lastEdit: { mergeKey?: string; step?: string } = {};
  private loaded = false;
  private readonly queue = new TaskQueue();

  /** `changed` is called once another tab's steps have been taken in. */
  constructor(
    private readonly store: TableStore,
    changed: () => void,
  ) {
    store.watch(() => {
      this.reload();
      this.sync().then(changed, () => undefined);
    });
  }

  /** Makes the next `sync` read the stored steps again. */
  reload(): void {
    this.loaded = false;
  }

  /** The table has had an edit that cannot be undone, so from now on no step may delete it. */
  keep(table: string): void {
    for (const [id, step] of this.steps) {
      const changes = step.changes.filter((each) => each.kind !== 'remove' || each.id !== table);
      if (changes.length < step.changes.length)
        this.set(id, changes.length > 0 ? { ...step, changes } : undefined);
    }
  }

  /** The changes of the next step in this direction. */
  peek(direction: Direction): readonly Change[] | undefined {
    return this.steps.get(this.stack(direction).at(-1)!)?.changes;
  }

  /** Records how to undo a new edit. Edits in a row that share a `mergeKey` are undone together. */
  record(changes: Change[], mergeKey?: string): void {
    const last = this.stack('undo').at(-1);
    if (last && mergeKey && mergeKey === this.lastEdit.mergeKey && last === this.lastEdit.step) {
      const step = this.steps.get(last)!;
      const [earlier] = step.changes as PatchChange[];
      const both = joined(changes[0] as PatchChange, earlier);
      if (both.patch.length > earlier.patch.length) this.set(last, { ...step, changes: [both] });
      return;
    }
    const dropped = [...this.stack('redo'), ...this.stack('undo').slice(0, 1 - MAX_STEPS)];
    for (const id of dropped) this.set(id);
    this.lastEdit = { mergeKey, step: newId() };
    this.set(this.lastEdit.step!, { version: 1, direction: 'undo', changes });
  }

  /** Moves the next step in this direction to the other stack, as `opposite`. */
  turn(direction: Direction, opposite: Change[]): void {
    this.set(this.stack(direction).at(-1)!);
    const other = direction === 'undo' ? 'redo' : 'undo';
    this.set(newId(), { version: 1, direction: other, changes: opposite });
    this.lastEdit = {};
  }

  async clear(): Promise<void> {
    this.reload();
    await this.sync();
    for (const id of this.steps.keys()) this.set(id);
    await this.sync();
  }

  /** Reads the stored steps the first time, and stores what is waiting. */
  sync(): Promise<void> {
    return this.queue.run(async () => {
      if (!this.loaded) await this.load();
      for (const id of this.unsaved) {
        const step = this.steps.get(id);
        await (step ? this.store.update(id, () => step) : this.store.remove(id));
        if (this.steps.get(id) === step) this.unsaved.delete(id);
      }
    });
  }

  private async load(): Promise<void> {
    const stored = (await this.store.all()).flatMap(([id, entry]): [string, UndoStep][] => {
      const { success, output } = v.safeParse(StepSchema, entry);
      return success && !this.unsaved.has(id) ? [[id, output]] : [];
    });
    const own = [...this.steps].filter(([id]) => this.unsaved.has(id));
    this.steps = new Map([...stored, ...own].sort(([a], [b]) => (a < b ? -1 : 1)));
    this.loaded = true;
  }

  private stack(direction: Direction): string[] {
    return [...this.steps].flatMap(([id, step]) => (step.direction === direction ? id : []));
  }

  /** Stores a step, or deletes it if none is given. */
  private set(id: string, step?: UndoStep): void {
    if (step) this.steps.set(id, step);
    else this.steps.delete(id);
    this.unsaved.add(id);
    // The notebook's own save tries again, and reports a failure.
    this.sync().catch(() => undefined);
  }
}
