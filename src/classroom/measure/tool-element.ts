import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { LabApi } from '../../core/lab-api.ts';
import { currentStudent, onStudentChange } from '../../platform/student.ts';
import { LightElement } from '../../ui/light-element.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { openNotebook } from '../notebook/open.ts';
import { roster } from '../students/roster.ts';
import { toolboxOf, type Toolbox } from './toolbox.ts';
import './measure.css';
import { labelOf, formatReading } from './quantities.ts';
import type { Readiness } from './readiness.ts';
import type { Tool } from '../../core/tool.ts';

/** ms between redraws while the experiment plays. */
const INTERVAL = 100;

/** What the Measure tab and a lesson share: a toolbox, a notebook, and one tool that is shown. */
export abstract class ToolElement extends LightElement {
  @property({ attribute: false }) lab!: LabApi;
  @state() protected toolbox: Toolbox | undefined;
  @state() protected notebook: Notebook | undefined;

  private shownTool: Tool | undefined;

  protected abstract get tool(): Tool | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { lab } = this;
    const signal = this.whileConnected;
    const redraw = (): void => this.requestUpdate();
    const load = async (): Promise<void> => {
      const [toolbox, notebook] = await Promise.all([toolboxOf(lab), openNotebook(lab)]);
      if (notebook.student !== currentStudent()) return;
      for (const source of [toolbox, notebook])
        source.addEventListener('change', redraw, { signal });
      [this.toolbox, this.notebook] = [toolbox, notebook];
    };
    lab.reportFailure(load());
    onStudentChange(() => lab.reportFailure(load()), signal);
    roster.addEventListener('change', redraw, { signal });
    const timer = setInterval(() => lab.playing && this.tool && redraw(), INTERVAL);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.show(undefined);
    });
  }

  /** The toolbox's experiment may have been closed since it asked to be drawn. */
  protected override shouldUpdate(): boolean {
    return (
      this.isConnected && (!this.toolbox || this.toolbox.session === this.lab.current?.session)
    );
  }

  protected override willUpdate(): void {
    this.show(this.tool);
  }

  private show(tool: Tool | undefined): void {
    if (tool === this.shownTool) return;
    this.shownTool?.shown?.(false);
    this.shownTool = tool;
    tool?.shown?.(true);
  }
}

/** Shows the tool's `status`, or else its primary reading and what that waits for. A stale value is not shown. */
export function result(status: string | undefined, { primary, wait }: Readiness): TemplateResult {
  if (status || !primary || wait?.state === 'stale')
    return html`<p class="result hint">${status || wait?.reason}</p>`;
  return html`<p class="result ${wait ? 'unready' : ''}">
    <span>${wait?.reason ?? labelOf(primary.quantity)}</span> <b>${formatReading(primary)}</b>
  </p>`;
}
