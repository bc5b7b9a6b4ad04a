import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import * as v from 'valibot';
import { Stored } from '../../platform/stored.ts';
import { iconButton } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import type { Lab } from '../lab.ts';
import './hints.css';
import { text } from './strings.ts';

/** In the order that they are shown, each with the element that it tells the user to tap. */
const TARGETS = { tap: '.touch-stage', sing: '.toolbar [data-icon=microphone]' };
type Hint = keyof typeof TARGETS;
const HINTS = Object.keys(TARGETS) as Hint[];

const stored = new Stored('minamo.hints', 1, v.object({ done: v.array(v.string()) }));

/** The hints of a first visit, one at a time. Each ends for good once it is followed or dismissed. */
@customElement('minamo-hints')
export class Hints extends LightElement {
  @property({ attribute: false }) lab!: Lab;
  private done = stored.read()?.done ?? [];

  /** The shell renders the element before it is defined, so `lab` is set only now. */
  protected override firstUpdated(): void {
    const signal = this.whileConnected;
    this.lab.addEventListener('change', () => this.requestUpdate(), { signal });
    for (const type of ['pointerup', 'keyup'])
      addEventListener(type, this.finishFollowed, { signal, capture: true });
  }

  private applies(hint: Hint): boolean {
    const { current, policy, playing } = this.lab;
    if (this.done.includes(hint) || !current?.session.tap || policy.link || !playing) return false;
    // Plain http has no microphone.
    return hint === 'tap' || (isSecureContext && document.querySelector(TARGETS.sing) !== null);
  }

  private readonly finishFollowed = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== ' ') return;
    const followed = HINTS.find((hint) => (event.target as Element).closest(TARGETS[hint]));
    // Paused water makes no ripples, but the microphone starts the experiment itself.
    if (
      followed &&
      !this.done.includes(followed) &&
      (followed === 'sing' || this.applies(followed))
    )
      this.finish(followed);
  };

  private finish(hint: Hint): void {
    this.done = [...this.done, hint];
    stored.change((found) => ({ done: [...new Set([...this.done, ...(found?.done ?? [])])] }));
    this.requestUpdate();
  }

  protected override render(): unknown {
    const hint = HINTS.find((each) => this.applies(each));
    if (!hint) return nothing;
    return html`<div class="first-hint ${hint}">
      <p role="status">${text()[hint]}</p>
      ${iconButton('close', text().dismiss, () => this.finish(hint))}
    </div>`;
  }
}
