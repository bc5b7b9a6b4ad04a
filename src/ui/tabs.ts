import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from './light-element.ts';

export interface Tab {
  readonly id: string;
  readonly label: string;
  readonly content: unknown;
}

const ARROWS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

@customElement('minamo-tabs')
export class Tabs extends LightElement {
  @property({ attribute: false }) tabs: readonly Tab[] = [];
  /** The id of the open tab. Without one, the first is open. */
  @property({ attribute: false }) openTab: string | undefined;
  @property({ attribute: false }) onOpen!: (id: string) => void;

  private get selected(): number {
    return Math.max(
      0,
      this.tabs.findIndex(({ id }) => id === this.openTab),
    );
  }

  protected override render(): TemplateResult {
    return html`
      <div role="tablist" @keydown=${this.moveByKey}>
        ${this.tabs.map(
          ({ id, label }, index) =>
            html`<button
              role="tab"
              id="tab-${id}"
              aria-controls="panel-${id}"
              aria-selected=${index === this.selected}
              tabindex=${index === this.selected ? 0 : -1}
              @click=${() => this.select(index)}
            >
              ${label}
            </button>`,
        )}
      </div>
      ${this.tabs.map(
        ({ id, content }, index) =>
          html`<div
            role="tabpanel"
            id="panel-${id}"
            aria-labelledby="tab-${id}"
            tabindex="0"
            ?hidden=${index !== this.selected}
          >
            ${content}
          </div>`,
      )}
    `;
  }

  private select(index: number): void {
    this.openTab = this.tabs[index].id;
    this.onOpen(this.openTab);
    // On a short screen the panel may have opened out of sight.
    void this.updateComplete.then(() => this.scrollIntoView({ block: 'nearest' }));
  }

  private readonly moveByKey = (event: KeyboardEvent): void => {
    const move = ARROWS[event.key];
    if (!move) return;
    this.select((this.selected + move + this.tabs.length) % this.tabs.length);
    this.querySelectorAll<HTMLElement>('[role=tab]')[this.selected].focus();
  };
}
