/** Undo and redo for what is made on the stage. Each student has one history for each experiment. */
import type { LazyText } from '../../core/text.ts';
import { onStudentChange, perStudent } from '../../platform/student.ts';

export type Direction = 'undo' | 'redo';

/** A change that has been made. It outlasts its session, so it must not hold on to one. */
export interface UndoStep {
  /** A noun that can follow "Undo", such as "clearing". */
  readonly name: LazyText;
  undo(): void;
  redo(): void;
}

/** Past this many, the oldest step is dropped. */
export const MAX_STEPS = 100;

const changes = new EventTarget();

export class UndoHistory {
  /** While it is false, `add` does nothing. */
  recording = true;

  private readonly steps: Record<Direction, UndoStep[]> = { undo: [], redo: [] };

  get isEmpty(): boolean {
    return !this.next('undo') && !this.next('redo');
  }

  next(direction: Direction): UndoStep | undefined {
    return this.steps[direction].at(-1);
  }

  add(step: UndoStep): void {
    if (!this.recording) return;
    if (this.steps.undo.push(step) > MAX_STEPS) this.steps.undo.shift();
    this.steps.redo = [];
    changes.dispatchEvent(new Event('change'));
  }

  /** Undoes or redoes one step, if there is one. */
  go(direction: Direction): void {
    const step = this.steps[direction].pop();
    if (!step) return;
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push(step);
    this.withoutRecording(() => step[direction]());
    changes.dispatchEvent(new Event('change'));
  }

  /** Runs `change`, and ignores any step that it adds. */
  withoutRecording(change: () => void): void {
    const { recording } = this;
    this.recording = false;
    try {
      change();
    } finally {
      this.recording = recording;
    }
  }
}

const histories = perStudent(() => new Map<string, UndoHistory>());

/** The present student's history in an experiment. It lasts until the page closes. */
export function historyOf(experiment: string): UndoHistory {
  const own = histories();
  if (!own.has(experiment)) own.set(experiment, new UndoHistory());
  return own.get(experiment)!;
}

/** Calls `listener` after any step is added, undone or redone, and when the student changes. */
export function onHistoryChange(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
  onStudentChange(listener, signal);
}
