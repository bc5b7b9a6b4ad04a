import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from './light-element.ts';

/** ms for which words must stand before they are spoken, so that a drag does not chatter. */
const SETTLING = 600;
/** ms after which they are spoken even so. */
const LONGEST_WAIT = 4000;

/** Words for screen readers alone, read out politely whenever they have settled on something new. */
@customElement('minamo-announcer')
export class Announcer extends LightElement {
  @property({ attribute: false }) words = '';
  @state() private spoken = '';
  private deadline: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('words')) return;
    clearTimeout(this.timer);
    if (!this.spoken) return this.speak();
    this.deadline ??= performance.now() + LONGEST_WAIT;
    this.timer = setTimeout(this.speak, Math.min(SETTLING, this.deadline - performance.now()));
  }

  private readonly speak = (): void => {
    this.spoken = this.words;
    this.deadline = undefined;
  };

  protected override render(): TemplateResult {
    return html`<p class="unseen" aria-live="polite" aria-atomic="true">${this.spoken}</p>`;
  }
}
