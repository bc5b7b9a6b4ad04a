import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { iconButton } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import type { Notice, NoticeList } from './notice-list.ts';
import { text } from './strings.ts';

/** What went wrong. It is shown at the foot of the panel, or of the dialog that covers the panel. */
@customElement('minamo-notices')
export class Notices extends LightElement {
  list!: NoticeList;
  private latest: Notice | undefined;

  /** Call it when the list may have changed, or a dialog has opened or closed. */
  refresh(): void {
    const slots = document.querySelectorAll(':is(.panel, dialog[open]) .notice-slot');
    const slot = slots[slots.length - 1];
    if (slot !== this.parentNode) slot?.append(this);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { list } = this;
    const notices = list.all;
    const retry = notices.findLast((notice) => notice.retry)?.retry;
    return html`<div class="notices" role="alert">
      ${
        notices.length > 0
          ? html`<div tabindex="0">${notices.map(({ message }) => html`<p>${message()}</p>`)}</div>
              ${retry ? html`<button class="action" @click=${retry}>${text().tryAgain}</button>` : nothing}
              ${iconButton('close', text().dismiss, () => list.remove())}`
          : nothing
      }
    </div>`;
  }

  protected override updated(): void {
    const latest = this.list.all.at(-1);
    // The list may scroll, and with large text so may the page.
    if (latest !== this.latest) {
      this.querySelector('p:last-of-type')?.scrollIntoView({ block: 'nearest' });
    }
    this.latest = latest;
  }
}
