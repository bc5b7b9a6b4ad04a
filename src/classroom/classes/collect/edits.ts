import type { LazyText } from '../../../core/text.ts';
import type { Fact } from '../entries.ts';
import type { ClassStore } from '../store.ts';

interface Step {
  readonly classId: string;
  readonly before: Fact;
  readonly after: Fact;
  /** Says what the step did. */
  readonly words: LazyText;
}

/** The teacher's changes to classes and their students, with undo and redo. */
export class Edits {
  private readonly steps = { undo: [] as Step[], redo: [] as Step[] };
  /** The step that further typing in the same box joins. */
  private typing: Step | undefined;

  constructor(private readonly store: ClassStore) {}

  can(direction: 'undo' | 'redo'): boolean {
    return this.steps[direction].length > 0;
  }

  make(step: Step, isTyped: boolean = false): void {
    const { undo, redo } = this.steps;
    const joins = isTyped && this.typing?.after.kind === step.after.kind;
    const joined = { ...step, before: joins ? undo.pop()!.before : step.before };
    undo.push(joined);
    redo.length = 0;
    this.typing = isTyped ? joined : undefined;
    void this.store.set(step.classId, step.after);
  }

  finishTyping(): void {
    this.typing = undefined;
  }

  /** Returns the words of the step, if there was one. */
  move(direction: 'undo' | 'redo'): LazyText | undefined {
    const step = this.steps[direction].pop();
    if (!step) return undefined;
    this.finishTyping();
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push(step);
    void this.store.set(step.classId, direction === 'undo' ? step.before : step.after);
    return step.words;
  }

  /** For a class that has been erased. */
  forget(classId: string): void {
    for (const direction of ['undo', 'redo'] as const)
      this.steps[direction] = this.steps[direction].filter((step) => step.classId !== classId);
  }
}
