import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Report } from '../core/experiment.ts';
import type { Values } from '../core/settings.ts';
import { BACKEND_NAMES } from '../core/solver.ts';
import { controls } from '../ui/controls.ts';
import { icon, iconButton } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import '../ui/tabs.ts';
import type { Lab, OpenExperiment } from './lab.ts';
import { text } from './strings.ts';

/** ms between looks at a playing session's report. */
const REPORT_INTERVAL = 250;

/** The frame that every experiment shares. It is redrawn only when its words change. */
@customElement('minamo-shell')
export class Shell extends LightElement {
  @property({ attribute: false }) lab!: Lab;

  private report: Report | undefined;
  private poll: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.addEventListener('change', this.refresh);
    this.poll = setInterval(() => {
      if (!this.lab.playing) return;
      const shown = JSON.stringify(this.report);
      this.report = this.lab.current?.session.report();
      if (JSON.stringify(this.report) !== shown) this.requestUpdate();
    }, REPORT_INTERVAL);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab.removeEventListener('change', this.refresh);
    clearInterval(this.poll);
  }

  private readonly refresh = (): void => {
    this.report = this.lab.current?.session.report();
    this.requestUpdate();
  };

  protected override render(): TemplateResult {
    const { current, stage } = this.lab;
    const backend = current && BACKEND_NAMES[current.session.backend];
    return html`
      <header>
        ${icon('ripples')}
        <h1>Minamo <span>${current?.manifest.title()}</span></h1>
        ${backend ? html`<span class="backend" title=${text().computedBy(backend)}>${backend}</span>` : nothing}
      </header>
      <main>
        <div class="stage-room">${stage}</div>
        ${this.status()}
        <div class="panel">${this.notices()}${current ? this.controls(current) : nothing}</div>
      </main>
    `;
  }

  private status(): TemplateResult {
    const { lab, report } = this;
    const reset = (): void => lab.unattended(lab.reset());
    return html`<div class="status">
      <div class="words">
        <p class="summary">${report?.summary ?? text().starting}</p>
        <p class="pace">${lab.playing ? report?.pace : text().paused}</p>
      </div>
      ${iconButton('reset', text().reset, reset)}
      ${lab.playing ? iconButton('pause', text().pause, () => lab.pause()) : iconButton('play', text().play, () => lab.play())}
    </div>`;
  }

  private notices(): TemplateResult {
    const { lab } = this;
    return html`<div class="notices" role="alert">
      ${
        lab.notices.length > 0
          ? html`<div>${lab.notices.map((notice) => html`<p>${notice}</p>`)}</div>
              ${iconButton('close', text().dismiss, () => lab.dismissNotices())}`
          : nothing
      }
    </div>`;
  }

  private controls({ experiment }: OpenExperiment): TemplateResult {
    const { lab, report } = this;
    const adjust = (changes: Values): void => lab.adjust(changes);
    const group = (main: boolean): TemplateResult =>
      html`<div class="controls ${main ? 'main' : ''}">
        ${controls(main, experiment.specs, lab.shownSettings, report?.marks ?? {}, adjust)}
      </div>`;
    const tabs = [
      { id: 'set-up', label: text().setUp, content: group(false) },
      {
        id: 'explain',
        label: text().explain,
        content: html`<div class="prose">${experiment.explain()}</div>`,
      },
    ];
    return html`
      ${group(true)}
      <div class="scroller">
        <div class="cautions" role="status">
          ${report?.cautions.map((caution) => html`<p>${caution}</p>`)}
        </div>
        <minamo-tabs .tabs=${tabs}></minamo-tabs>
      </div>
    `;
  }
}
