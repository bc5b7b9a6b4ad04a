import { html, noChange, nothing, type TemplateResult } from 'lit';
import type { Experiment, Slots, Report } from '../core/experiment.ts';
import type { OpenExperiment } from '../core/lab-api.ts';
import { scenesOf } from '../core/scenes.ts';
import type { TabId } from '../core/view-policy.ts';
import { controls } from '../ui/controls.ts';
import { icon } from '../ui/icons.ts';
import { sceneGallery } from '../ui/scene-gallery.ts';
import '../ui/tabs.ts';
import type { Tab } from '../ui/tabs.ts';
import { loadMeasuring } from './classroom.ts';
import type { Device } from './device.ts';
import { showDialog } from './header.ts';
import type { Lab } from './lab.ts';
import type { Sheet } from './sheet.ts';
import { text } from './strings.ts';

/** The shell's tabs: which there are, which is open, and what each downloads on opening. */
export class ShellTabs {
  private openTab: string | undefined;
  private readonly explanations = new Map<Experiment, () => unknown>();
  private measuring: Awaited<ReturnType<typeof loadMeasuring>> | undefined;

  constructor(
    private readonly lab: Lab,
    private readonly device: Device,
    private readonly sheet: Sheet,
    private readonly redraw: () => void,
  ) {}

  /** Goes back to the first tab. */
  reset(): void {
    this.openTab = undefined;
  }

  render(
    { experiment, session }: OpenExperiment,
    { around, graphs, view, ownTab }: Slots,
    marks?: Report['marks'],
  ): TemplateResult {
    const { lab } = this;
    const { policy } = lab;
    const labels = text().tabs;
    const whileOpen = (id: TabId, content: unknown): unknown =>
      (this.openTab ?? policy.tabs[0]) === id ? content : nothing;
    const hasScenes = Object.keys(scenesOf(experiment.specs)).length > 0;
    const tabs: Record<TabId, Omit<Tab, 'id'> | false | undefined> = {
      lesson: { label: labels.lesson, content: whileOpen('lesson', policy.lessonTab?.()) },
      scenes: hasScenes && { label: labels.scenes, content: this.scenes(experiment) },
      own: ownTab && { label: ownTab.label, content: whileOpen('own', ownTab.content) },
      'set-up': {
        label: labels.setUp,
        content: html`${policy.locked.length > 0 ? html`<p class="locked-note">${text().someLocked}</p>` : nothing}
          <div class="controls set-up">
            ${policy.compact ? controls(lab, 'main', marks) : nothing}${controls(lab, 'set-up', marks, around)}
          </div>`,
      },
      view: {
        label: labels.view,
        content: html`<div class="controls view">
          ${controls(lab, 'view', marks)}<minamo-save
            .lab=${lab}
            .capture=${session.capture}
          ></minamo-save
          >${view?.content}
        </div>`,
      },
      graphs: graphs && { label: labels.graphs, content: whileOpen('graphs', graphs.content) },
      measure: {
        label: labels.measure,
        content: whileOpen('measure', this.measuring?.measureTab(lab)),
      },
      explain: {
        label: labels.explain,
        content: html`<div class="prose">${this.explanations.get(experiment)?.()}</div>`,
      },
    };
    const offered: Tab[] = policy.tabs.flatMap((id) => (tabs[id] ? { id, ...tabs[id] } : []));
    const shown = offered.find(({ id }) => id === this.openTab) ?? offered[0];
    // The hidden tabs are left as they are until a drag is over.
    const unlessHidden = (tab: Tab): Tab => (tab === shown ? tab : { ...tab, content: noChange });
    return html`<minamo-tabs
      .tabs=${lab.updater.pending.dragging ? offered.map(unlessHidden) : offered}
      .openTab=${this.openTab}
      .onOpen=${this.open}
    ></minamo-tabs>`;
  }

  private scenes({ specs }: Experiment): TemplateResult {
    const { lab, device } = this;
    const choose = (scene: string): void => lab.updater.startWith({ scene });
    return html`${sceneGallery(specs, lab.shownSettings, choose, () => this.sheet.set(true))}
      <button class="button more-experiments" @click=${() => showDialog('gallery', lab, device)}>
        ${icon('gallery')}${text().moreExperiments}
      </button>`;
  }

  private readonly open = (id: string): void => {
    if (!this.lab.current) return;
    const { experiment, session } = this.lab.current;
    this.openTab = id;
    this.sheet.makeRoomForTab(id);
    this.redraw();
    const load = async (): Promise<void> => {
      if (id === 'view')
        await Promise.all([import('./save/save.ts'), session.slots().view?.load()]);
      if (id === 'graphs') await session.slots().graphs!.load();
      if (id === 'own') await session.slots().ownTab!.load();
      if (id === 'measure') this.measuring = await loadMeasuring();
      if (id === 'explain') this.explanations.set(experiment, await experiment.loadExplanation());
      this.redraw();
    };
    this.lab.notices.attempt(load);
  };
}
