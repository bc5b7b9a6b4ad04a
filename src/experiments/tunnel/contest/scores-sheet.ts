/** The dialog that lists all of the student's entries in the contest, and removes them. */
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Host } from '../../../core/experiment.ts';
import { formatSigned } from '../../../core/numbers.ts';
import { Sheet, type SheetLayout } from '../../../ui/sheet/sheet.ts';
import { undoButtons } from '../../../kits/undo/buttons.ts';
import { onHistoryChange } from '../../../kits/undo/history.ts';
import { edits } from '../history.ts';
import { shapeName } from '../settings.ts';
import { thumbnail } from '../wings/thumbnail.ts';
import '../wings/wings.css';
import { isScored, ranked, scoreList, type Entry } from './scores.ts';
import { text } from './strings.ts';

export function describeScore(entry: Entry): string {
  const angle = formatSigned(entry.angle, 3);
  return isScored(entry) ? text().lift(formatSigned(entry.lift, 3), angle) : text().waiting(angle);
}

@customElement('minamo-scores')
export class ScoresSheet extends Sheet {
  owner!: { readonly host: Host; choose(entry: Entry): void; remove(entry: Entry): void };

  private nameTag: unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.nameTag = this.owner.host.nameTag();
    onHistoryChange(() => this.requestUpdate(), this.whileConnected);
  }

  protected layout(): SheetLayout {
    const words = text();
    const { items } = scoreList();
    return {
      name: 'wings',
      title: words.title,
      after: this.nameTag,
      body: html`
        ${
          items.length > 0
            ? html`<ul>
                ${ranked(items).map((each) => this.row(each))}
              </ul>`
            : html`<p>${words.empty}</p>`
        }
        ${items.every(isScored) ? nothing : html`<p class="hint">${words.rescoring}</p>`}
        ${undoButtons(() => edits.history)}
      `,
    };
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
