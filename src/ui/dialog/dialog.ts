import { html, nothing, type TemplateResult } from 'lit';
import type { LazyText } from '../../core/text.ts';
import { captionedButton } from '../button.ts';
import { iconButton } from '../icons.ts';
import { LightElement } from '../light-element.ts';
import './dialog.css';
import { text } from './strings.ts';

export interface DialogLayout {
  /** The dialog's class. */
  readonly name: string;
  readonly title: string | TemplateResult;
  /** Adds a Back button that calls this. */
  readonly back?: () => void;
  /** Buttons after the title. */
  readonly after?: unknown;
  readonly body: unknown;
}

/** A modal dialog that is in the page only while it is open. It sends `dialogtoggle` to the document. */
export abstract class Dialog extends LightElement {
  /** How the last action went. */
  private outcome: string | LazyText = '';

  protected abstract layout(): DialogLayout;

  override connectedCallback(): void {
    super.connectedCallback();
    // The browser's Back button would otherwise change the experiment behind the dialog.
    addEventListener('popstate', () => this.close(), { signal: this.whileConnected });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.dispatchEvent(new Event('dialogtoggle'));
  }

  /** Opens the dialog. Call it again whenever its content is replaced, to move the focus. */
  open(): void {
    if (!this.isConnected) document.body.append(this);
    this.setStatus('');
    void this.updateComplete.then(() => {
      this.dialog.showModal();
      document.dispatchEvent(new Event('dialogtoggle'));
      // The button that had the focus may have been removed.
      this.querySelector('h2')!.focus();
    });
  }

  close(): void {
    this.dialog.close();
  }

  /** Shows the message of `work`'s error, if it fails. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: Error) => this.setStatus(error.message));
  }

  /** Shows the outcome of an action at the foot of the dialog. */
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
    const { name, title, back, after = nothing, body } = this.layout();
    const { outcome } = this;
    return html`<dialog
      class=${name}
      aria-labelledby="${name}-title"
      @close=${this.closed}
      @click=${this.closeIfBeside}
    >
      <div class="dialog-box">
        <div class="dialog-head">
          ${back ? captionedButton('previous', text().back, back) : nothing}
          <h2 id="${name}-title" tabindex="-1">${title}</h2>
          ${after}${iconButton('close', text().close, () => this.close())}
        </div>
        <div class="dialog-body">${body}</div>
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
    // The event comes a frame late, and the dialog may have been opened again by then.
    if (!this.dialog.open) this.remove();
  };
}
