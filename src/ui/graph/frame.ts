import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { icon } from '../icons.ts';
import './frame.css';
import { PlayButton, type Player } from './play-button.ts';
import { text } from './strings.ts';

/** rem: an enlarged graph is magnified until this width or this height fills the screen. */
const LEAST_ROOM = { width: 38, height: 28 };

/**
 * Holds a graph, and can show it in a modal dialog that fills the window. Only a slot moves into the
 * dialog, so the graph's own elements keep their place, their state and their listeners.
 * It magnifies its content by `--magnification`, which a canvas must multiply its resolution by.
 */
export class GraphFrame extends LitElement {
  @property({ type: Boolean, reflect: true }) enlarged = false;

  private watching: AbortController | undefined;

  async enlarge(): Promise<void> {
    // The graph's place keeps its height, so that the page behind does not scroll.
    this.style.height = `${this.offsetHeight}px`;
    this.enlarged = true;
    await this.updateComplete;
    const dialog = this.renderRoot.querySelector('dialog');
    if (!dialog || dialog.open) return;
    dialog.showModal();
    this.fit(dialog);
    this.watch(dialog);
    this.focusButton('.close-graph');
  }

  async shrink(): Promise<void> {
    if (!this.enlarged) return;
    this.watching?.abort();
    this.enlarged = false;
    this.style.removeProperty('height');
    this.style.removeProperty('--magnification');
    await this.updateComplete;
    this.focusButton('.enlarge-graph');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.shrink();
  }

  protected override render(): TemplateResult {
    if (!this.enlarged) return html`<slot></slot>`;
    // Escape must not also reach the page's own listeners.
    const keepEscape = (event: KeyboardEvent): unknown =>
      event.key === 'Escape' && event.stopPropagation();
    return html`<dialog
      part="screen"
      aria-label=${this.getAttribute('aria-label')!}
      @close=${() => this.shrink()}
      @keydown=${keepEscape}
    >
      <div part="page"><slot></slot></div>
    </dialog>`;
  }

  private watch(dialog: HTMLDialogElement): void {
    const { signal } = (this.watching = new AbortController());
    const sizes = new ResizeObserver(() => this.fit(dialog));
    sizes.observe(dialog);
    signal.addEventListener('abort', () => sizes.disconnect());
    addEventListener('popstate', () => void this.shrink(), { signal });
    this.connectPlayButton(signal);
  }

  private connectPlayButton(signal: AbortSignal): void {
    const button = this.querySelector<PlayButton>('minamo-play-button');
    if (!button) return;
    button.player = this.closest<Element & { lab: Player }>('minamo-shell')?.lab;
    button.player?.addEventListener('change', () => button.requestUpdate(), { signal });
    signal.addEventListener('abort', () => (button.player = undefined));
  }

  private fit({ clientWidth, clientHeight }: HTMLDialogElement): void {
    // An ancestor has been hidden. An invisible modal dialog would leave the page inert.
    if (clientWidth === 0) return void this.shrink();
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const fits = Math.min(clientWidth / LEAST_ROOM.width, clientHeight / LEAST_ROOM.height) / rem;
    this.style.setProperty('--magnification', Math.max(1, fits).toFixed(2));
  }

  private focusButton(selector: string): void {
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}

// Storage code imports this module indirectly, and its tests load that code afresh to imitate a restart.
if (!customElements.get('minamo-graph')) {
  customElements.define('minamo-graph', GraphFrame);
  customElements.define('minamo-play-button', PlayButton);
}

const frameOf = ({ currentTarget }: Event): GraphFrame =>
  (currentTarget as Element).closest<GraphFrame>('minamo-graph')!;

/** Put one inside every `<minamo-graph>`. */
export function enlargeButton(): TemplateResult {
  return html`<button
    class="captioned enlarge-graph"
    aria-label=${text().enlargeGraph}
    @click=${(event: Event) => frameOf(event).enlarge()}
  >
    ${icon('expand')}${text().enlarge}
  </button>`;
}

/** For a graph that follows the experiment. It shows only while that is enlarged. */
export function playButton(): TemplateResult {
  return html`<minamo-play-button></minamo-play-button>`;
}

/** It shows only while its graph is enlarged. */
export function closeButton(): TemplateResult {
  return html`<button
    class="button close-graph"
    @click=${(event: Event) => frameOf(event).shrink()}
  >
    ${icon('close')}${text().close}
  </button>`;
}
