/** Which of a student's sweeps a tool shows. It outlasts the experiment's session. */
import { html, nothing } from 'lit';
import { describeValue, type Specs, type Value, type Values } from '../../core/settings.ts';
import { choice } from '../../ui/controls.ts';
import type { UndoStep, UndoHistory } from '../undo/history.ts';
import { newId } from '../../core/table.ts';
import { cellOf } from './conditions.ts';
import { text } from './strings.ts';
import type { Measurement } from '../../core/tool.ts';
import { saveSweep, sweepList, sweepsOf, type Result, type Sweep } from './stored-sweeps.ts';

/** A sweep's own settings, where they are not as in `present`. */
function differences({ results }: Sweep, present: Values): [string, Value][] {
  return Object.entries(results.find(Boolean)?.settings ?? {}).filter(
    ([name, value]) => name in present && present[name] !== value,
  );
}

export class SweepLog {
  /** Stops the sweep that is running, if any. The open session's tool sets it. */
  stop: (() => void) | undefined;

  /** The id of the sweep on show, or '' for none. Until one is chosen, the latest is shown. */
  private chosen: string | undefined;
  /** The latest sweep that was begun in this tab. It is stored from its first result. */
  private begun: Sweep | undefined;

  /** The settings, as JSON, for which `chosen` was picked. */
  private chosenFor: string | undefined;

  constructor(private readonly tool: string) {}

  /** The sweep that is on screen, and that Record stores. */
  get shown(): Sweep | undefined {
    const { chosen, begun } = this;
    if (begun && begun.id === chosen) return begun;
    return sweepsOf(this.tool).findLast(({ id }) => id === (chosen ?? id));
  }

  get measurements(): Measurement[] {
    return this.shown?.results.filter((result) => result !== undefined) ?? [];
  }

  /**
   * Call it with the present settings, without those that a sweep varies. After a change it shows the
   * latest sweep that was made with them, or none. A sweep that is running stays on show.
   */
  showMatching(present: Values): void {
    const key = JSON.stringify(present);
    if (key === this.chosenFor || this.stop) return;
    this.chosenFor = key;
    const fits = (sweep: Sweep | undefined): boolean =>
      sweep !== undefined && differences(sweep, present).length === 0;
    if (!fits(this.shown)) this.chosen = sweepsOf(this.tool).findLast(fits)?.id ?? '';
  }

  /** Names the settings of the sweep on show that are not the present ones. */
  caption(specs: Specs, present: Values): unknown {
    const others = (this.shown ? differences(this.shown, present) : []).map(([name, value]) => {
      const spec = specs[name];
      const words = spec.kind === 'code' ? cellOf(spec, value) : describeValue(spec, value);
      return `${spec.label()} ${words}`;
    });
    return others.length > 0
      ? html`<p class="problem">${text().sweep.otherSettings(others.join(' · '))}</p>`
      : nothing;
  }

  /** Shows a new sweep, as a step of `history`. `also` is undone and redone with it. */
  begin(values: number[], history: UndoHistory, also?: Omit<UndoStep, 'name'>): void {
    const { tool } = this;
    const [earlier, id] = [this.shown?.id ?? '', newId()];
    const show = (chosen: string): void => {
      this.stop?.();
      this.chosen = chosen;
    };
    const number = 1 + (sweepsOf(tool).at(-1)?.number ?? 0);
    this.begun = { id, tool, number, band: values, results: [] };
    this.chosen = id;
    history.add({
      name: () => text().sweep.step,
      undo() {
        show(earlier);
        also?.undo();
      },
      redo() {
        show(id);
        also?.redo();
      },
    });
  }

  /** Stores the next result of the sweep that is running. Undefined means that it found nothing. */
  add(result: Omit<Result, 'id'> | undefined): void {
    const begun = this.begun!;
    this.begun = { ...begun, results: [...begun.results, result && { id: newId(), ...result }] };
    saveSweep(this.begun);
  }

  /** A list of the sweeps, if any is not on show, and what is wrong with their storage. */
  picker(describe: (values: readonly number[]) => string, picked: () => void): unknown {
    const words = text().sweep;
    const { problem } = sweepList();
    const sweeps = sweepsOf(this.tool);
    const shown = sweeps.find(({ id }) => id === this.shown?.id)?.id ?? '';
    const names = sweeps.map(({ id, number, band }) => [
      id,
      words.numbered(String(number), describe(band)),
    ]);
    const options = Object.fromEntries(shown ? names : [...names, ['', words.noneShown]]);
    const pick = (id: string): void => {
      this.chosen = id;
      picked();
    };
    return [
      sweeps.some(({ id }) => id !== shown)
        ? html`<div class="tool-row">${choice(words.shown, options, shown, pick)}</div>`
        : nothing,
      problem ? html`<p class="problem">${problem}</p>` : nothing,
    ];
  }
}
