import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Words } from '../core/text.ts';
import { iconButton } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { text } from './strings.ts';

/** What went wrong, and the offer of an update. Each stays until it is dismissed. */
@customElement('minamo-notices')
export class Notices extends LightElement {
  @property({ attribute: false }) notices: readonly Words[] = [];
  @property({ attribute: false }) updateWaiting = false;
  @property({ attribute: false }) onDismiss!: () => void;
  @property({ attribute: false }) onUpdate!: () => void;
  /** The menu goes on offering the update. */
  @state() private putOff = false;

  protected override render(): TemplateResult {
    const { notices } = this;
    return html`<div class="notices" role="alert">
        ${
          notices.length > 0
            ? html`<div>${notices.map((notice) => html`<p>${notice()}</p>`)}</div>
                ${iconButton('close', text().dismiss, this.onDismiss)}`
            : nothing
        }
      </div>
      <div class="offer" role="status">
        ${
          this.updateWaiting && !this.putOff
            ? html`<p>${text().updateReady}</p>
                <button class="remedy" @click=${this.onUpdate}>${text().update}</button>
                ${iconButton('close', text().later, () => (this.putOff = true))}`
            : nothing
        }
      </div>`;
  }
}
