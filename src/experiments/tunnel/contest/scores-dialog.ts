/** The dialog that lists all of the student's entries in the contest, and removes them. */
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { SessionHost } from '../../../core/experiment.ts';
import { formatSigned } from '../../../core/numbers.ts';
import type { DialogLayout } from '../../../ui/dialog/dialog.ts';
import { undoButtons } from '../../../kits/undo/buttons.ts';
import { edits } from '../history.ts';
import { shapeName } from '../settings.ts';
import { ShapeDialog } from '../wings/shape-dialog.ts';
import { thumbnail } from '../wings/thumbnail.ts';
import { isScored, ranked, scoreList, type Entry } from './scores.ts';
import { text } from './strings.ts';

export function describeScore(entry: Entry): string {
  const angle = formatSigned(entry.angle, 3);
  return isScored(entry) ? text().lift(formatSigned(entry.lift, 3), angle) : text().waiting(angle);
}

@customElement('minamo-scores')
export class ScoresDialog extends ShapeDialog {
  constructor(
    host: SessionHost,
    private readonly owner: Record<'choose' | 'remove', (entry: Entry) => void>,
  ) {
    super(host);
  }

  protected layout(): DialogLayout {
    const words = text();
    const { items } = scoreList();
    const rows = ranked(items).map((each) => this.row(each));
    const body = html`
      ${this.list(rows, words.empty)}
      ${items.every(isScored) ? nothing : html`<p class="hint">${words.rescoring}</p>`}
      ${undoButtons(() => edits.history)}
    `;
    return this.withHeading(words.title, body);
  }

  private row(entry: Entry): TemplateResult {
    const words = text();
    const name = shapeName(entry.shape);
    const choose = (): void => {
      this.owner.choose(entry);
      this.close();
    };
    // The second half of a double click would remove the entry that has moved into this place.
    const remove = ({ detail }: MouseEvent): void => {
      if (detail <= 1) this.owner.remove(entry);
    };
    return html`<li>
      <button class="button wing" @click=${choose}>
        ${thumbnail(entry.shape, entry.angle)}<span>${name}<br />${describeScore(entry)}</span>
      </button>
      <button class="button" aria-label=${words.removeNamed(name)} @click=${remove}>
        ${words.remove}
      </button>
    </li>`;
  }
}
