/** The Measure tab. */
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { LabApi } from '../../core/lab-api.ts';
import { language } from '../../core/text.ts';
import { captionedButton, primaryButton } from '../../ui/button.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import type { Table } from '../../core/table.ts';
import { snapshotOf, withSnapshot } from '../notebook/snapshot.ts';
import { isConfirmed } from '../students/confirmation.ts';
import { whoIsWorking } from '../students/who-is-working.ts';
import { roster } from '../students/roster.ts';
import { nameTag } from '../students/students-dialog.ts';
import { grid } from '../views/grid.ts';
import { showNotebook } from '../views/notebook-dialog.ts';
import { ToolElement, result } from './tool-element.ts';
import { toolboxOf, type Toolbox } from './toolbox.ts';
import { isReady, readinessOf } from './readiness.ts';
import { record, targetTableId, unrecorded, withMeasurements } from './record.ts';
import { isSecondTap } from './second-tap.ts';
import { text } from './strings.ts';
import type { Tool } from '../../core/tool.ts';

/** ms for which the confirmation of a recording is shown. */
const CONFIRMATION_TIME = 1500;
/** How far the first pinch zooms, before the fingers take over. */
const FIRST_ZOOM = 1.25;

const LATEST_ROWS = 6;

function latestRows(table: Table | undefined): unknown {
  const ids = table ? rowIdsOf(table) : [];
  const rows = ids.slice(-LATEST_ROWS);
  return rows.length > 0
    ? html`<div class="latest stack">
        ${grid(table!, { rows, first: 1 + ids.length - rows.length })}
      </div>`
    : nothing;
}

@customElement('minamo-measure')
export class Measure extends ToolElement {
  @state() private confirmation = '';
  private confirmationTimer: ReturnType<typeof setTimeout> | undefined;

  protected get tool(): Tool | undefined {
    const tool = this.toolbox?.tools[this.toolbox.chosen];
    return tool?.offered === false ? this.toolbox!.tools.readings : tool;
  }

  protected override render(): unknown {
    const { toolbox, notebook, tool, lab } = this;
    if (!toolbox || !notebook || !tool) return html`<div class="measure"></div>`;
    if (!isConfirmed(notebook))
      return html`<div class="measure tall">${whoIsWorking(lab, true)}</div>`;
    const panel = tool.panel();
    const measurements = tool.measurements();
    const table = targetTableId(notebook, toolbox, measurements);
    const rows = (id = table): number => {
      const found = notebook.tables.get(id ?? '');
      return found ? rowIdsOf(found).length : 0;
    };
    const kept = notebook.tables.get(table ?? '');
    const recordRows = (event: Event): void => {
      const all = tool.measurements().filter(isReady);
      // The button was drawn a moment ago, and the reading may have changed since.
      if (all.length === 0) return this.requestUpdate();
      // While time runs, the readings differ even between the two halves of a double tap.
      const subject = [toolbox.chosen, lab.shownSettings, lab.playing || all];
      if (isSecondTap(event, JSON.stringify(subject))) return;
      const now = unrecorded(notebook, all);
      if (now.length === 0) return this.confirm(text().recordedAlready);
      const id = record(notebook, toolbox, now, (old) => withMeasurements(old, toolbox, now));
      this.confirm(text().recorded(String(rows(id))));
    };
    const snap = async (): Promise<void> => {
      if (isSecondTap({ timeStamp: performance.now() }, 'snapshot')) return;
      const snapshot = await snapshotOf(lab);
      record(notebook, toolbox, table ? measurements : [], (old) => withSnapshot(old, snapshot));
      this.confirm(text().snapped);
    };
    return html`<div class="measure ${tool.tall ? 'tall' : ''}">
      <div class="tools" role="group" aria-label=${text().toolsLabel}>
        ${Object.keys(toolbox.tools).map((name) => this.toolButton(toolbox, name))}
      </div>
      <div class="tool-body">${panel}</div>
      <div class="tool-row record-row">
        ${result(this.confirmation || tool.status?.(), readinessOf(measurements[0]))}
        <span class="visually-hidden" role="status">${this.confirmation}</span>
        ${captionedButton('picture', text().snapshot, () => lab.reportFailure(snap()), { label: text().addSnapshot })}
        <span class="badged" data-count=${rows() || nothing}>
          ${captionedButton('notebook', text().table, () => showNotebook(lab, notebook, table), { label: text().openTable })}
        </span>
        ${primaryButton(text().record, recordRows, undefined, !measurements.some(isReady))}
      </div>
      ${tool.more?.()} ${roster.isShared ? nameTag(lab) : nothing}
      ${guard([kept, language], () => latestRows(kept))}
    </div>`;
  }

  private toolButton(toolbox: Toolbox, name: string): unknown {
    const tool = toolbox.tools[name];
    const choose = (): void => {
      toolbox.chosen = name;
      this.confirmation = '';
      toolbox.refresh();
      tool.selected?.();
    };
    return tool.offered !== false
      ? html`<button aria-current=${tool === this.tool} @click=${choose}>
          ${tool.icon}${tool.label()}
        </button>`
      : nothing;
  }

  private confirm(confirmation: string): void {
    this.confirmation = confirmation;
    clearTimeout(this.confirmationTimer);
    this.confirmationTimer = setTimeout(() => (this.confirmation = ''), CONFIRMATION_TIME);
  }
}

export function measureTab(lab: LabApi): TemplateResult {
  return html`<minamo-measure .lab=${lab}></minamo-measure>`;
}

/** Starts zooming when the paused stage is pinched. */
export async function zoomIn(lab: LabApi): Promise<void> {
  const { frozen } = await toolboxOf(lab);
  if (lab.playing || frozen.overlay.isConnected) return;
  await frozen.show();
  if (frozen.overlay.isConnected && !frozen.overlay.inUse) frozen.overlay.zoomBy(FIRST_ZOOM);
}
