/** The sweeps that each student has made on this visit. They outlast the experiment's session. */
import { html, nothing } from 'lit';
import { perStudent } from '../../../platform/per-student.ts';
import { choice } from '../../../ui/controls.ts';
import type { Step, UndoHistory } from '../../../undo/history.ts';
import { text } from '../strings.ts';
import type { Taking } from '../tool.ts';

export interface Sweep {
  /** The values that it runs through. */
  readonly band: readonly number[];
  /** One for each value that it has finished with: undefined where it found nothing. */
  readonly results: (Taking | undefined)[];
}

export class SweepLog {
  /** The one that is on show, and that Record stores. */
  shown: Sweep | undefined;

  /** Stops the sweep that is running, if any. The open session's tool sets it. */
  stop: (() => void) | undefined;

  private readonly sweeps: Sweep[] = [];

  get takings(): Taking[] {
    return this.shown?.results.filter((result) => result !== undefined) ?? [];
  }

  /** Adds a sweep and shows it, as a step of `history`. `also` is undone and redone with it. */
  begin(sweep: Sweep, history: UndoHistory, also?: Omit<Step, 'name'>): void {
    const earlier = this.shown;
    const show = (shown: Sweep | undefined): void => {
      this.stop?.();
      this.shown = shown;
    };
    this.sweeps.push(sweep);
    this.shown = sweep;
    history.add({
      name: () => text().sweep.step,
      undo() {
        show(earlier);
        also?.undo();
      },
      redo() {
        show(sweep);
        also?.redo();
      },
    });
  }

  /** A list of the sweeps, if any that has results is not on show. */
  picker(describe: (band: readonly number[]) => string, picked: () => void): unknown {
    const { shown } = this;
    const listed = this.sweeps.filter((each) => each === shown || each.results.length > 0);
    if (listed.every((each) => each === shown)) return nothing;
    const words = text().sweep;
    const names = listed.map(({ band }, i) => [i, words.numbered(String(i + 1), describe(band))]);
    const options: Record<string, string> = Object.fromEntries(
      shown ? names : [...names, [-1, words.noneShown]],
    );
    return html`<div class="tool-row">
      ${choice(words.shown, options, String(listed.indexOf(shown!)), (i) => {
        this.shown = listed[Number(i)];
        picked();
      })}
    </div>`;
  }
}

export const angleSweeps = perStudent(() => new SweepLog());
export const onsetSweeps = perStudent(() => new SweepLog());
