import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LightElement } from '../../ui/light-element.ts';
import { text } from './strings.ts';

/** Goes last in a box that scrolls, and says so at the box's foot while there is more below. */
@customElement('minamo-scroll-cue')
export class ScrollCue extends LightElement {
  @state() private hasMore = false;
  private observer: IntersectionObserver | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer = new IntersectionObserver(
      (entries) => (this.hasMore = !entries.at(-1)!.isIntersecting),
      // The gap above this element is not worth a scroll.
      { root: this.parentElement, rootMargin: '0px 0px 8px' },
    );
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer?.disconnect();
  }

  protected override render(): unknown {
    const box = this.parentElement;
    const scroll = (): void => box?.scrollBy({ top: 0.7 * box.clientHeight });
    return this.hasMore
      ? html`<p aria-hidden="true" @click=${scroll}>↓ ${text().moreBelow}</p>`
      : nothing;
  }
}
