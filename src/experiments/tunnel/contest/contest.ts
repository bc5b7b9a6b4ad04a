/** The wing contest: which runs score, and the podium. */
import { html, nothing, type TemplateResult } from 'lit';
import type { SessionHost } from '../../../core/experiment.ts';
import { formatSigned } from '../../../core/numbers.ts';
import type { Values } from '../../../core/settings.ts';
import type { ForceLog } from '../../../physics/flow/forces.ts';
import type { TunnelModel } from '../../../physics/flow/model.ts';
import { currentStudent } from '../../../platform/student.ts';
import { openBackend } from '../../../runtime/open-solver.ts';
import { latticeLoaders } from '../../../solvers/lattice/backends.ts';
import { edits } from '../history.ts';
import { CONTEST, shapeName } from '../settings.ts';
import { thumbnail } from '../wings/thumbnail.ts';
import { Rescoring } from './rescoring.ts';
import { describeScore, ScoresDialog } from './scores-dialog.ts';
import { addScore, isScored, ranked, removeShape, scoreList, type Entry } from './scores.ts';
import { text } from './strings.ts';

/** Shapes on the podium. */
const PODIUM_SIZE = 4;

export function keepsToRules(settings: Values): boolean {
  const grid = settings.quality === 'medium' ? CONTEST.quality : settings.quality;
  return Object.entries(CONTEST).every(
    ([name, value]) => (name === 'quality' ? grid : settings[name]) === value,
  );
}

export class Contest {
  /** Whether the run has kept to the contest's rules ever since its flow started. */
  private fair = false;
  /** The shape and angle in the tunnel have yet to be scored. */
  private unscored = false;
  private entrant = currentStudent();
  private readonly rescoring: Rescoring;
  private readonly dialog: ScoresDialog;

  constructor(private readonly host: SessionHost) {
    this.rescoring = new Rescoring(
      () => openBackend(latticeLoaders, 'cpu', false),
      () => this.refresh(),
      host.signal,
    );
    this.dialog = new ScoresDialog(host, this);
  }

  get cautions(): (string | undefined)[] {
    const { problem, items } = scoreList();
    return [problem, this.rescoring.failed && !items.every(isScored) ? text().failed : undefined];
  }

  /** Call it when the flow restarts. */
  start(settings: Values): void {
    this.fair = settings.scene === 'contest' && keepsToRules(settings);
    this.unscored = true;
  }

  /**
   * Call it before any other change takes effect. It returns true if the flow must restart, because
   * it was made outside the rules.
   */
  review(settings: Values): boolean {
    const allowed = settings.scene === 'contest' && keepsToRules(settings);
    this.fair &&= allowed;
    return allowed && !this.fair;
  }

  /** Call it when a shape is put in or moved. Its score is the present student's, even if it settles after they have handed the device on. */
  enter(): void {
    this.entrant = currentStudent();
    this.unscored = true;
  }

  /** Takes the score once the forces have settled. */
  recordScore({ setup, outline }: TunnelModel, log: ForceLog): void {
    if (!this.fair || !this.unscored || outline.length === 0) return;
    const { lift, drag, settled } = log.summary;
    if (!settled) return;
    this.unscored = false;
    addScore({ shape: setup.shape, angle: setup.angle, lift, drag }, this.entrant);
    this.refresh();
  }

  panel(settings: Values): TemplateResult {
    const words = text();
    const { items } = scoreList();
    // Entries can arrive at any time, from a backup, another tab or an undo, and each redraws the podium.
    void this.rescoring.next();
    const button = (entry: Entry, rank: number): TemplateResult =>
      html`<button
        aria-label=${words.entry(String(rank + 1), describeScore(entry))}
        aria-current=${entry.shape === settings.shape && entry.angle === settings.angle}
        @click=${() => this.choose(entry)}
      >
        ${thumbnail(entry.shape, entry.angle)}${isScored(entry) ? formatSigned(entry.lift, 3) : '…'}
      </button>`;
    return html`<div class="podium-row">
      <div class="podium" role="group" aria-label=${words.best}>
        ${ranked(items).slice(0, PODIUM_SIZE).map(button)}
        ${items.length === 0 ? html`<p>${words.empty}</p>` : nothing}
      </div>
      ${items.length > 0 ? html`<button class="button" @click=${() => this.dialog.open()}>${words.title}</button>` : nothing}
    </div>`;
  }

  choose({ shape, angle }: Entry): void {
    this.host.adjust({ ...CONTEST, shape, angle });
  }

  remove({ shape }: Entry): void {
    // The run in the tunnel would otherwise put the shape straight back.
    if (shape === this.host.settings().shape) this.unscored = false;
    edits.history.add({ name: () => text().removing(shapeName(shape)), ...removeShape(shape) });
  }

  private refresh(): void {
    this.dialog.requestUpdate();
    this.host.refresh();
  }
}
