/** The dialogs that the header opens. They are downloaded when the first is asked for. */
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { iconButton } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import type { Device } from '../device.ts';
import type { Lab } from '../lab.ts';
import { benchmark } from './benchmark.ts';
import type { Sheet, SheetHost } from './contract.ts';
import { diagnostics } from './diagnostics.ts';
import { gallery } from './gallery.ts';
import { install } from './install.ts';
import { menu } from './menu.ts';
import { share } from './share.ts';
import './sheets.css';
import { text } from './strings.ts';

const SHEETS = { gallery, menu, share, install, benchmark, diagnostics } satisfies Record<
  string,
  Sheet
>;
export type SheetName = keyof typeof SHEETS;

/** ms between looks at the figures of a running experiment. */
const REFRESH_INTERVAL = 500;

@customElement('minamo-sheet')
class SheetDialog extends LightElement implements SheetHost {
  lab!: Lab;
  device!: Device;

  private name!: SheetName;
  /** How the last action went. */
  private outcome = '';

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    for (const source of [this.lab, this.device]) {
      source.addEventListener('change', () => this.requestUpdate(), { signal });
    }
    // Back would otherwise change the experiment unseen.
    addEventListener('popstate', () => this.close(), { signal });
    const timer = setInterval(() => {
      if (this.name === 'diagnostics' && this.lab.running) this.requestUpdate();
    }, REFRESH_INTERVAL);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  show(name: SheetName): void {
    this.name = name;
    this.say('');
    void this.updateComplete.then(() => {
      this.dialog.showModal();
      // The button that led here may be gone.
      this.querySelector('h2')!.focus();
    });
  }

  close(): void {
    this.dialog.close();
  }

  say(outcome: string): void {
    this.outcome = outcome;
    this.requestUpdate();
  }

  async copy(words: string, shown: Element): Promise<void> {
    try {
      await navigator.clipboard.writeText(words);
      this.say(text().copied);
    } catch {
      // Plain http has no clipboard, and a browser may refuse it anywhere.
      getSelection()?.selectAllChildren(shown);
      this.say(text().copyByHand);
    }
  }

  protected override render(): TemplateResult {
    const { name } = this;
    return html`<dialog
      class=${name}
      aria-labelledby="sheet-title"
      @close=${this.closed}
      @click=${this.closeIfBeside}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2 id="sheet-title" tabindex="-1">${text()[name].title}</h2>
          ${iconButton('close', text().close, () => this.close())}
        </div>
        <div class="sheet-body">${SHEETS[name](this)}</div>
        <p class="outcome" role="status">${this.outcome}</p>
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

export function openSheet(name: SheetName, lab: Lab, device: Device): void {
  const sheet =
    document.querySelector<SheetDialog>('minamo-sheet') ??
    document.body.appendChild(Object.assign(new SheetDialog(), { lab, device }));
  sheet.show(name);
}
