import { html, type TemplateResult } from 'lit';
import { icon } from '../ui/icons.ts';
import { text } from './strings.ts';

/** CSS pixels. The sheet is raised for a tab that would open with less height than this. */
const MIN_TAB_HEIGHT = 100;
/** The tabs that are too long for the strip under a wide stage. */
const LONG_TABS = ['graphs', 'measure', 'explain'];

/** The panel as a sheet, which is either raised or lowered. The style sheets say what that means on each screen. */
export class Sheet {
  constructor(private readonly shell: HTMLElement & { requestUpdate(): void }) {}

  get isRaised(): boolean {
    return this.shell.classList.contains('raised');
  }

  set(raised: boolean): void {
    this.shell.classList.toggle('raised', raised);
    this.shell.requestUpdate();
  }

  /** Raises the sheet if the tab that is about to open would be too short to use. */
  makeRoomForTab(id: string): void {
    const { top } = this.shell
      .querySelector('[role=tabpanel]:not([hidden])')!
      .getBoundingClientRect();
    const underWideStage = this.shell.matches('.wide') && innerWidth > innerHeight;
    if ((underWideStage && LONG_TABS.includes(id)) || innerHeight - top < MIN_TAB_HEIGHT)
      this.set(true);
  }

  handle(): TemplateResult {
    const { isRaised } = this;
    return html`<button
      class="sheet-handle"
      aria-expanded=${isRaised}
      @click=${() => this.set(!isRaised)}
    >
      ${icon('up')}${isRaised ? text().lowerSheet : text().raiseSheet}
    </button>`;
  }
}
