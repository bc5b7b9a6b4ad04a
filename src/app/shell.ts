import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Slots, Report } from '../core/experiment.ts';
import type { OpenExperiment } from '../core/lab-api.ts';
import '../ui/announcer.ts';
import { captionedButton } from '../ui/button.ts';
import { controls } from '../ui/controls.ts';
import { iconButton } from '../ui/icons.ts';
import { inlineStyle } from '../ui/inline-style.ts';
import { keepUnits } from '../ui/keep-units.ts';
import { LightElement } from '../ui/light-element.ts';
import type { Device } from './device.ts';
import { header } from './header.ts';
import type { Lab } from './lab.ts';
import { Notices } from './notices.ts';
import { update } from './router.ts';
import { Sheet } from './sheet.ts';
import { ShellTabs } from './shell-tabs.ts';
import { text } from './strings.ts';

/** ms between checks of a running session's report. */
const REPORT_INTERVAL = 250;
/** ms between redraws during a drag. The control that is being dragged redraws itself. */
const DRAG_INTERVAL = 100;
/** A stage that can be at least this many times as wide as it is tall spans a sideways screen. */
const WIDE_ASPECT = 2;

/** The session's report, without what the view policy hides. */
function reportOf({ current, policy }: Lab): Report | undefined {
  const report = current?.session.report();
  if (!report || !policy.summary) return report;
  const { subject, pace, progress } = report;
  return { summary: policy.summary, subject, pace, progress, cautions: [], marks: {} };
}

/** The layout that every experiment shares. It is redrawn on the lab's events, and when the report changes. */
@customElement('minamo-shell')
export class Shell extends LightElement {
  @property({ attribute: false }) lab!: Lab;
  @property({ attribute: false }) device!: Device;

  readonly sheet = new Sheet(this);
  private readonly notices = new Notices();
  /** The user has put the update off. The menu goes on offering it. */
  @state() private updateLater = false;
  private tabs!: ShellTabs;
  /** The lesson or the experiment that the open tab and the sheet's position belong to. */
  private scope: unknown;
  private report: Report | undefined;
  private redraw: ReturnType<typeof setTimeout> | undefined;
  private poll: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabs ??= new ShellTabs(this.lab, this.device, this.sheet, () => this.requestUpdate());
    this.notices.list = this.lab.notices;
    const signal = this.whileConnected;
    document.addEventListener('dialogtoggle', () => this.notices.refresh(), { signal });
    this.lab.addEventListener('change', this.refresh, { signal });
    this.lab.addEventListener('refresh', this.refresh, { signal });
    this.device.addEventListener('change', this.refresh, { signal });
    this.lab.stage.addEventListener('keydown', this.blockStageKey, { signal, capture: true });
    signal.addEventListener('abort', () => this.keepPolling(false));
  }

  private readonly blockStageKey = (event: KeyboardEvent): void => {
    if (this.lab.policy.blocksStageInput && (event.target as Element).matches('.touch-stage'))
      event.stopPropagation();
  };

  private readonly refresh = (): void => {
    this.keepPolling(this.lab.running);
    if (this.lab.updater.pending.dragging) this.redrawSoon();
    else this.requestUpdate();
  };

  private redrawSoon(): void {
    this.redraw ??= setTimeout(() => this.requestUpdate(), DRAG_INTERVAL);
  }

  private keepPolling(on: boolean): void {
    if (!on) clearInterval(this.poll);
    this.poll = on ? (this.poll ?? setInterval(this.checkReport, REPORT_INTERVAL)) : undefined;
  }

  private readonly checkReport = (): void => {
    if (this.redraw) return;
    if (JSON.stringify(reportOf(this.lab)) !== JSON.stringify(this.report)) this.requestUpdate();
  };

  protected override willUpdate(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    // A redraw during a drag leaves some parts out, so a whole one must follow.
    if (this.lab.updater.pending.dragging) this.redrawSoon();
    const { current, policy } = this.lab;
    const scope = policy.link ? policy : current?.manifest;
    if (scope !== this.scope) {
      this.tabs.reset();
      this.sheet.set(false);
    }
    this.scope = scope;
    this.report = reportOf(this.lab);
    this.classList.toggle('in-lesson', policy.lessonTab !== undefined);
    this.classList.toggle('hides-stage', policy.hidesStage === true);
    this.lab.stage.classList.toggle('input-blocked', policy.blocksStageInput === true);
    document.title = current ? `${policy.title ?? current.manifest.title()} · Minamo` : 'Minamo';
  }

  protected override render(): TemplateResult {
    const { lab, device, report } = this;
    const { current, stage, playing } = lab;
    const spoken = [
      playing ? text().playingState : text().pausedState,
      report?.subject,
      report?.summary,
    ];
    const description = report ? spoken.join(' ') : '';
    const all = current?.session.slots() ?? {};
    const { legend, graphs, ownTab } = all;
    const slots = lab.policy.compact ? { legend, graphs, ownTab } : all;
    const aspect = all.stageAspect ?? 1;
    this.classList.toggle('wide', aspect >= WIDE_ASPECT && !lab.policy.lessonTab);
    return html`
      ${header(lab, device)}
      <main>
        <div class="stage-area" .style=${inlineStyle({ '--stage-aspect': aspect })}>
          ${stage}${slots.overlay}
          <minamo-hints .lab=${lab}></minamo-hints>
          <div class="legend">
            ${slots.legend}${report?.readout ? html`<span class="readout">${report.readout}</span>` : nothing}<span
              class="pace"
              >${playing ? report?.pace : text().paused}</span
            >
          </div>
        </div>
        ${this.status()}
        <minamo-announcer .message=${description}></minamo-announcer>
        ${this.sheet.handle()}
        <div class="panel">
          <div class="offer" role="status">${this.updateOffer()}</div>
          ${current ? keyed(current.manifest, [this.toolbar(current, slots), this.controls(current, slots)]) : nothing}
          <div class="notice-slot"></div>
        </div>
      </main>
    `;
  }

  protected override updated(): void {
    this.notices.refresh();
  }

  private updateOffer(): unknown {
    const { lab, device } = this;
    if (!device.offline.updateWaiting || this.updateLater) return nothing;
    return html`<p>${text().updateReady}</p>
      <button class="action" @click=${() => update(lab, device)}>${text().update}</button>
      ${iconButton('close', text().later, () => (this.updateLater = true))}`;
  }

  private status(): TemplateResult {
    const { summary, action, progress } = this.report ?? {};
    const failed = this.lab.notices.all.some(({ retry }) => retry);
    const runAction = (): void => {
      action?.act();
      // The button is about to be removed, so the keyboard's focus moves to the stage.
      this.lab.stage.querySelector<HTMLElement>('[tabindex]')?.focus();
    };
    return html`<div class="status">
      <div>
        <p class="summary">${keepUnits(summary ?? (failed ? text().notOpen : text().starting))}</p>
        ${progress === undefined ? nothing : html`<progress aria-label=${text().skipAhead} .value=${progress}></progress>`}
      </div>
      ${action ? html`<button class="action" @click=${runAction}>${action.label}</button>` : nothing}
    </div>`;
  }

  private toolbar({ session }: OpenExperiment, { toolbar: tools }: Slots): TemplateResult {
    const { lab } = this;
    const skipping = this.report?.progress !== undefined;
    const words = text();
    return html`<div class="toolbar">
      ${lab.playing ? captionedButton('pause', words.pause, () => lab.pauseAtCrest()) : captionedButton('play', words.play, () => lab.play())}
      ${captionedButton('step', words.step, () => lab.reportFailure(lab.step()))}
      ${session.playback.skip && !lab.policy.compact ? captionedButton('skip', words.skip, () => lab.skip(!skipping), { label: words.skipAhead, pressed: skipping }) : nothing}
      ${captionedButton('reset', words.reset, () => lab.reportFailure(lab.policy.reset?.() ?? lab.reset()))}
      <span class="gap"></span>
      ${tools}
    </div>`;
  }

  private controls(current: OpenExperiment, slots: Slots): TemplateResult {
    const { lab, report } = this;
    return html`
      ${lab.policy.compact ? nothing : html`<div class="controls main">${controls(lab, 'main', report?.marks)}${slots.main}</div>`}
      <div class="tool-panel">${slots.extraPanel}</div>
      <div class="cautions" role="status">
        ${report?.cautions.map((caution) => html`<p>${keepUnits(caution)}</p>`)}
      </div>
      ${this.tabs.render(current, slots, report?.marks)}
    `;
  }
}
