import { LitElement } from 'lit';
import { onLanguageChange } from '../core/text.ts';

/**
 * Renders into the page itself, so that one stylesheet serves all and scripts can find anything.
 * It renders again when the language changes.
 */
export class LightElement extends LitElement {
  private connection!: AbortController;

  /** Aborts when the element leaves the page. */
  get whileConnected(): AbortSignal {
    return this.connection.signal;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    onLanguageChange(() => this.requestUpdate(), this.whileConnected);
    // The language may have changed while it was out of the page.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
