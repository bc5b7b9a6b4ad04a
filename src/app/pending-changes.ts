import type { ChangeOrigin, Values } from '../core/settings.ts';

/** ms. A slider's moves that come closer together than this are a drag. */
const DRAG_GAP = 100;

export interface Adjustment {
  readonly changes: Values;
  readonly origin: ChangeOrigin;
  readonly request?: object;
}

/** Holds the changes that controls make while the session is busy, and merges them into one. */
export class PendingChanges {
  private waiting: Adjustment | undefined;
  private applying: Adjustment | undefined;
  /** ms: when a slider last moved, and the time before that. */
  private draggedAt = [-Infinity, -Infinity];

  /** The values that the session does not have yet. */
  get values(): Values {
    return { ...this.applying?.changes, ...this.waiting?.changes };
  }

  /** Whether a slider is being dragged, so that another change is about to follow. */
  get dragging(): boolean {
    const [last, before] = this.draggedAt;
    return last - before < DRAG_GAP && performance.now() - last < DRAG_GAP;
  }

  /** Returns true if nothing was waiting. The caller must then queue a call to `flush`. */
  add({ changes, origin, request }: Adjustment): boolean {
    const { waiting } = this;
    if (origin === 'dragged') this.draggedAt = [performance.now(), this.draggedAt[0]];
    this.waiting = {
      changes: { ...waiting?.changes, ...changes },
      origin: waiting && Object.keys(changes).length === 0 ? waiting.origin : origin,
      request: request ?? waiting?.request,
    };
    return !waiting;
  }

  /** Passes all that is waiting to `apply`. Its values stay in `values` until that has finished. */
  async flush(apply: (adjustment: Adjustment) => Promise<void>): Promise<void> {
    [this.applying, this.waiting] = [this.waiting, undefined];
    try {
      if (this.applying) await apply(this.applying);
    } finally {
      this.applying = undefined;
    }
  }

  clear(): void {
    this.waiting = undefined;
  }
}
