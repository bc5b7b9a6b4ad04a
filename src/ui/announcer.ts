import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from './light-element.ts';

/** ms for which words must stand before they are spoken, so that a drag does not chatter. */
const SETTLE_TIME = 600;
/** ms after which they are spoken even so. */
const MAX_WAIT = 4000;

/** Words for screen readers alone, read out politely whenever they have settled on something new. */
@customElement('minamo-announcer')
export class Announcer extends LightElement {
  @property({ attribute: false }) message = '';
  @state() private spoken = '';
  private deadline: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('message')) return;
    clearTimeout(this.timer);
    if (!this.spoken) return this.speak();
    this.deadline ??= performance.now() + MAX_WAIT;
    this.timer = setTimeout(this.speak, Math.min(SETTLE_TIME, this.deadline - performance.now()));
  }

  private readonly speak = (): void => {
    this.spoken = this.message;
    this.deadline = undefined;
  };

  protected override render(): TemplateResult {
    return html`<p class="visually-hidden" aria-live="polite" aria-atomic="true">
      ${this.spoken}
    </p>`;
  }
}
