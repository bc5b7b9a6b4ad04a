import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { LabApi } from '../../core/lab-api.ts';
import { currentStudent, onStudentChange } from '../../platform/student.ts';
import { LightElement } from '../../ui/light-element.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { openNotebook } from '../notebook/open.ts';
import { roster } from '../students/roster.ts';
import { benchOf, type Bench } from './bench.ts';
import './measure.css';
import { labelOf, valueInWords } from './quantities.ts';
import type { Readiness } from './readiness.ts';
import type { Tool } from './tool.ts';

/** ms between looks at a running experiment. */
const INTERVAL = 100;

/** What the Measure tab and a lesson share: a bench, a notebook, and one tool on show. */
export abstract class BenchElement extends LightElement {
  @property({ attribute: false }) room!: LabApi;
  @state() protected bench: Bench | undefined;
  @state() protected notebook: Notebook | undefined;

  private onShow: Tool | undefined;

  protected abstract get tool(): Tool | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { room } = this;
    const signal = this.whileConnected;
    const redraw = (): void => this.requestUpdate();
    const meet = async (): Promise<void> => {
      const [bench, notebook] = await Promise.all([benchOf(room), openNotebook(room)]);
      if (notebook.student !== currentStudent()) return;
      for (const source of [bench, notebook]) source.addEventListener('change', redraw, { signal });
      [this.bench, this.notebook] = [bench, notebook];
    };
    room.unattended(meet());
    onStudentChange(() => room.unattended(meet()), signal);
    roster.addEventListener('change', redraw, { signal });
    const timer = setInterval(() => room.playing && this.tool && redraw(), INTERVAL);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.show(undefined);
    });
  }

  /** The bench's experiment may have been closed since it asked to be drawn. */
  protected override shouldUpdate(): boolean {
    return this.isConnected && (!this.bench || this.bench.session === this.room.current?.session);
  }

  protected override willUpdate(): void {
    this.show(this.tool);
  }

  private show(tool: Tool | undefined): void {
    if (tool === this.onShow) return;
    this.onShow?.shown?.(false);
    this.onShow = tool;
    tool?.shown?.(true);
  }
}

/** A measurement and what it waits for, or the `status` that stands in for it. A stale value is not shown. */
export function result(status: string, { chief, wait }: Readiness): TemplateResult {
  if (status || !chief || wait?.state === 'stale')
    return html`<p class="result hint">${status || wait?.reason}</p>`;
  return html`<p class="result ${wait ? 'unready' : ''}">
    <span>${wait?.reason ?? labelOf(chief.quantity)}</span> <b>${valueInWords(chief)}</b>
  </p>`;
}
