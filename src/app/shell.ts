import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Manifest, Parts, Report } from '../core/experiment.ts';
import { scenesOf } from '../core/scenes.ts';
import type { Place, Values, Way } from '../core/settings.ts';
import '../ui/announcer.ts';
import { controls } from '../ui/controls.ts';
import { icon, iconButton } from '../ui/icons.ts';
import { keepUnits } from '../ui/keep-units.ts';
import { LightElement } from '../ui/light-element.ts';
import { sceneGallery } from '../ui/scene-gallery.ts';
import '../ui/tabs.ts';
import type { Tab } from '../ui/tabs.ts';
import type { Device } from './device.ts';
import { header, showSheet } from './header.ts';
import type { Lab, OpenExperiment } from './lab.ts';
import './notices.ts';
import { update } from './router.ts';
import './save.ts';
import { text } from './strings.ts';

/** ms between looks at a running session's report. */
const REPORT_INTERVAL = 250;
/** ms between redraws during a drag. The control in hand keeps up by itself. */
const DRAG_INTERVAL = 100;

/** The frame that every experiment shares. It is redrawn only when its words change. */
@customElement('minamo-shell')
export class Shell extends LightElement {
  @property({ attribute: false }) lab!: Lab;
  @property({ attribute: false }) device!: Device;
  @state() private openTab: string | undefined;
  @state() private explain: (() => unknown) | undefined;

  /** The experiment that those two belong to. */
  private manifest: Manifest | undefined;
  private report: Report | undefined;
  private redraw: ReturnType<typeof setTimeout> | undefined;
  private poll: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    this.lab.addEventListener('change', this.refresh, { signal });
    this.lab.addEventListener('refresh', this.refresh, { signal });
    this.device.addEventListener('change', this.refresh, { signal });
    signal.addEventListener('abort', () => this.keepPolling(false));
  }

  private readonly refresh = (): void => {
    this.keepPolling(this.lab.running);
    if (this.lab.dragging) this.redraw ??= setTimeout(() => this.requestUpdate(), DRAG_INTERVAL);
    else this.requestUpdate();
  };

  private keepPolling(on: boolean): void {
    if (!on) clearInterval(this.poll);
    this.poll = on ? (this.poll ?? setInterval(this.look, REPORT_INTERVAL)) : undefined;
  }

  private readonly look = (): void => {
    if (this.redraw) return;
    const report = this.lab.current?.session.report();
    if (JSON.stringify(report) !== JSON.stringify(this.report)) this.requestUpdate();
  };

  protected override willUpdate(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    const { current } = this.lab;
    if (current?.manifest !== this.manifest) this.openTab = this.explain = undefined;
    this.manifest = current?.manifest;
    this.report = current?.session.report();
    document.title = current ? `${current.manifest.title()} · Minamo` : 'Minamo';
  }

  protected override render(): TemplateResult {
    const { lab, device, report } = this;
    const { current, stage, playing } = lab;
    const describe = playing ? text().playingState : text().pausedState;
    const description = report ? describe(report.subject, report.summary) : '';
    const parts = current?.session.parts() ?? {};
    return html`
      ${header(lab, device)}
      <main>
        <div class="stage-room">
          ${stage}
          <div class="legend">
            ${parts.legend}${report?.readout ? html`<span class="readout">${report.readout}</span>` : nothing}<span
              class="pace"
              >${playing ? report?.pace : text().paused}</span
            >
          </div>
        </div>
        ${this.status()}
        <minamo-announcer .words=${description}></minamo-announcer>
        <div class="panel">
          <minamo-notices
            .notices=${lab.notices}
            .updateWaiting=${device.offline.updateWaiting}
            .onDismiss=${() => lab.dismissNotices()}
            .onUpdate=${() => update(lab, device)}
          ></minamo-notices>
          ${current ? keyed(current.manifest, [this.toolbar(current, parts), this.controls(current, parts)]) : nothing}
        </div>
      </main>
    `;
  }

  private status(): TemplateResult {
    const { summary, remedy, progress } = this.report ?? {};
    const mend = (): void => {
      remedy?.act();
      // The button is about to go, and the keyboard must not lose its place.
      this.lab.stage.querySelector<HTMLElement>('[tabindex]')?.focus();
    };
    return html`<div class="status">
      <p class="summary">${keepUnits(summary ?? text().starting)}</p>
      ${remedy ? html`<button class="remedy" @click=${mend}>${remedy.label}</button>` : nothing}
      ${progress === undefined ? nothing : html`<progress aria-label=${text().skip} .value=${progress}></progress>`}
    </div>`;
  }

  private toolbar({ session }: OpenExperiment, { tools }: Parts): TemplateResult {
    const { lab } = this;
    const skipping = this.report?.progress !== undefined;
    const playOrPause = lab.playing ? 'pause' : 'play';
    return html`<div class="toolbar">
      ${iconButton(playOrPause, text()[playOrPause], () => lab[playOrPause]())}
      ${iconButton('step', text().step, () => lab.unattended(lab.step()))}
      ${session.skip ? iconButton('skip', text().skip, () => lab.skip(!skipping), skipping) : nothing}
      ${iconButton('reset', text().reset, () => lab.unattended(lab.reset()))}
      <span class="gap"></span>
      ${tools}
    </div>`;
  }

  private controls(
    { manifest, experiment }: OpenExperiment,
    { main, toolPanel, graphs }: Parts,
  ): TemplateResult {
    const { lab, device, report } = this;
    const { specs } = experiment;
    const adjust = (changes: Values, way?: Way): void => lab.adjust(changes, way);
    const group = (place: Place, more?: unknown): TemplateResult =>
      html`<div class="controls ${place}">
        ${controls(place, specs, lab.shownSettings, report?.marks ?? {}, adjust)}${more}
      </div>`;
    const choose = (scene: string): void => {
      lab.unattended(lab.set({ scene }));
      lab.play();
    };
    const labels = text().tabs;
    const tabs: (Tab | false | undefined)[] = [
      Object.keys(scenesOf(specs)).length > 0 && {
        id: 'scenes',
        label: labels.scenes,
        content: html`${sceneGallery(specs, lab.shownSettings, choose)}
          <button class="button more-experiments" @click=${() => showSheet('gallery', lab, device)}>
            ${icon('gallery')}${text().moreExperiments}
          </button>`,
      },
      { id: 'set-up', label: labels.setUp, content: group('set-up') },
      {
        id: 'view',
        label: labels.view,
        content: group('view', html`<minamo-save .lab=${lab}></minamo-save>`),
      },
      graphs && {
        id: 'graphs',
        label: labels.graphs,
        content: this.openTab === 'graphs' ? graphs.content : nothing,
      },
      {
        id: 'explain',
        label: labels.explain,
        icon: 'question',
        content: html`<div class="prose">${this.explain?.()}</div>`,
      },
    ];
    const loadExplanation = async (): Promise<void> => {
      const explain = await experiment.loadExplanation();
      if (this.manifest === manifest) this.explain = explain;
    };
    const open = (id: string): void => {
      this.openTab = id;
      if (id === 'graphs' && graphs) lab.unattended(graphs.load(), () => text().notLoaded);
      if (id === 'explain') lab.unattended(loadExplanation(), () => text().notLoaded);
    };
    return html`
      ${group('main', main)}
      <div class="tool-panel">${toolPanel}</div>
      <div class="cautions" role="status">
        ${report?.cautions.map((caution) => html`<p>${keepUnits(caution)}</p>`)}
      </div>
      <minamo-tabs .tabs=${tabs.filter(Boolean)} .onOpen=${open}></minamo-tabs>
    `;
  }
}
