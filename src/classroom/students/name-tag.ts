import { nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Notifier } from '../../core/lab-api.ts';
import { LightElement } from '../../ui/light-element.ts';
import { roster } from './roster.ts';
import { nameTag } from './students-sheet.ts';

/** The name tag, for an experiment's own lists. It is shown only on a shared device. */
@customElement('minamo-name-tag')
export class NameTag extends LightElement {
  @property({ attribute: false }) lab!: Notifier;

  override connectedCallback(): void {
    super.connectedCallback();
    roster.addEventListener('change', () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): unknown {
    return roster.isShared ? nameTag(this.lab) : nothing;
  }
}
