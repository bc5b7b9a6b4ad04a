/** A class's work on one screen, large enough for a projector. */
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { button } from '../../../ui/button.ts';
import { Dialog, type DialogLayout } from '../../../ui/dialog/dialog.ts';
import '../../../ui/tabs.ts';
import type { Tabs } from '../../../ui/tabs.ts';
import { lessonOfClass, type ClassRecord } from '../class-record.ts';
import type { ClassStore } from '../store.ts';
import './class-view.css';
import type { ViewContext, ViewState } from './context.ts';
import { graphTab, hasGraph } from './graph-tab.ts';
import { marksTab } from './marks-tab.ts';
import { namesOf } from './names.ts';
import { isPolled, predictionsTab } from './predictions-tab.ts';
import { layOutReports, removeReports } from './reports.ts';
import { resultsTab } from './results-tab.ts';
import { text } from './strings.ts';

const TABS = { graph: graphTab, results: resultsTab, predictions: predictionsTab, marks: marksTab };
type TabId = keyof typeof TABS;

@customElement('minamo-class-view')
class ClassView extends Dialog {
  store!: ClassStore;
  record!: ClassRecord;

  private tab: TabId | undefined;
  private state: ViewState = { revealed: [] };
  /** Any tab may be on a projector. */
  private hidesNames = true;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    this.store.addEventListener('change', () => this.requestUpdate(), { signal });
    addEventListener('beforeprint', () => layOutReports(this.record), { signal });
    signal.addEventListener('abort', removeReports);
  }

  protected layout(): DialogLayout {
    const { store, record, state } = this;
    const lesson = lessonOfClass(record);
    const common = { name: 'class-view', title: lesson.describe().title };
    if (record.students.length === 0) return { ...common, body: html`<p>${text().empty}</p>` };

    const tables = Object.values(lesson.tables());
    const isOffered: Record<TabId, boolean> = {
      graph: tables.some(hasGraph),
      results: tables.some(({ result }) => result),
      predictions: lesson.pages('').some(isPolled),
      marks: true,
    };
    const ids = (Object.keys(TABS) as TabId[]).filter((id) => isOffered[id]);
    const open = ids.find((id) => id === this.tab) ?? ids[0];
    const areHidden = this.hidesNames;
    const names = namesOf(record.students, areHidden);
    const context: ViewContext = { store, record, lesson, names, state, change: this.change };
    const tabs = ids.map((id) => ({
      id: `class-${id}`,
      label: text().tabs[id],
      content: id === open ? TABS[id](context) : undefined,
    }));
    const toggleNames = (): void => {
      this.hidesNames = !areHidden;
      this.requestUpdate();
    };
    const openTab = (chosen: string): void => {
      this.tab = ids.find((id) => `class-${id}` === chosen);
      this.requestUpdate();
    };
    return {
      ...common,
      after: button(areHidden ? text().showNames : text().hideNames, toggleNames),
      body: html`<p class="warning" role="alert" .textContent=${store.warning}></p>
        <minamo-tabs .tabs=${tabs} .openTab=${`class-${open}`} .onOpen=${openTab}></minamo-tabs>`,
    };
  }

  private readonly change = (changes: Partial<ViewState>, focus?: string): void => {
    this.state = { ...this.state, ...changes };
    this.requestUpdate();
    if (!focus) return;
    void this.updateComplete
      .then(() => this.querySelector<Tabs>('minamo-tabs')?.updateComplete)
      .then(() => this.querySelector<HTMLElement>(focus)?.focus());
  };
}

/** The store must have opened the class. */
export function showClassView(store: ClassStore, record: ClassRecord): void {
  if (!document.querySelector('minamo-class-view'))
    Object.assign(new ClassView(), { store, record }).open();
}
