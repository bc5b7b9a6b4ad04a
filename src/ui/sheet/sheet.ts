import { html, nothing, type TemplateResult } from 'lit';
import type { LazyText } from '../../core/text.ts';
import { iconButton } from '../icons.ts';
import { LightElement } from '../light-element.ts';
import './sheet.css';
import { text } from './strings.ts';

export interface SheetLayout {
  /** The dialog's class. */
  readonly name: string;
  readonly title: string | TemplateResult;
  /** Buttons before the title, and after it. */
  readonly before?: unknown;
  readonly after?: unknown;
  readonly body: unknown;
}

/** A modal dialog that is in the page only while it is open. It sends `sheettoggle` to the document. */
export abstract class Sheet extends LightElement {
  /** How the last action went. */
  private outcome: string | LazyText = '';

  protected abstract layout(): SheetLayout;

  override connectedCallback(): void {
    super.connectedCallback();
    // Back would otherwise change the experiment unseen.
    addEventListener('popstate', () => this.close(), { signal: this.whileConnected });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.dispatchEvent(new Event('sheettoggle'));
  }

  /** Call it again on turning to other content. */
  open(): void {
    if (!this.isConnected) document.body.append(this);
    this.setStatus('');
    void this.updateComplete.then(() => {
      this.dialog.showModal();
      document.dispatchEvent(new Event('sheettoggle'));
      // The button that led here may be gone.
      this.querySelector('h2')!.focus();
    });
  }

  close(): void {
    this.dialog.close();
  }

  /** Tells how an action went. */
  setStatus(outcome: string | LazyText): void {
    this.outcome = outcome;
    this.requestUpdate();
  }

  /** Puts `words` on the clipboard. Where that is forbidden, it selects the element that shows them. */
  async copy(words: string, shown: Element): Promise<void> {
    try {
      await navigator.clipboard.writeText(words);
      this.setStatus(text().copied);
    } catch {
      // Plain http has no clipboard, and a browser may refuse it anywhere.
      getSelection()?.selectAllChildren(shown);
      this.setStatus(text().copyByHand);
    }
  }

  protected override render(): TemplateResult {
    const { name, title, before = nothing, after = nothing, body } = this.layout();
    const { outcome } = this;
    return html`<dialog
      class=${name}
      aria-labelledby="${name}-title"
      @close=${this.closed}
      @click=${this.closeIfBeside}
    >
      <div class="sheet">
        <div class="sheet-head">
          ${before}
          <h2 id="${name}-title" tabindex="-1">${title}</h2>
          ${after}${iconButton('close', text().close, () => this.close())}
        </div>
        <div class="sheet-body">${body}</div>
        <p class="outcome" role="status">${typeof outcome === 'string' ? outcome : outcome()}</p>
        <div class="notice-slot"></div>
      </div>
    </dialog>`;
  }

  private get dialog(): HTMLDialogElement {
    return this.querySelector('dialog')!;
  }

  /** A click on the backdrop has the dialog itself as its target. */
  private readonly closeIfBeside = ({ target }: Event): void => {
    if (target === this.dialog) this.close();
  };

  private readonly closed = (): void => {
    // The news comes a frame late, and it may have been opened again by then.
    if (!this.dialog.open) this.remove();
  };
}
