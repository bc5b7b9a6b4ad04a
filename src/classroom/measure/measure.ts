/** The Measure tab. */
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { LabApi } from '../../core/lab-api.ts';
import { language } from '../../core/text.ts';
import { icon, iconButton } from '../../ui/icons.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import type { Table } from '../notebook/format.ts';
import { snapshotOf, withSnapshot } from '../notebook/snapshot.ts';
import { isConfirmed } from '../students/confirmation.ts';
import { question } from '../students/question.ts';
import { roster } from '../students/roster.ts';
import { nameTag } from '../students/students-sheet.ts';
import { grid } from '../views/grid.ts';
import { showNotebook } from '../views/notebook-sheet.ts';
import { BenchElement, result } from './bench-element.ts';
import { benchOf, type Bench } from './bench.ts';
import { isReady, readinessOf } from './readiness.ts';
import { record, recordingIn, unrecorded, withTakings } from './record.ts';
import { isSecondTap } from './second-tap.ts';
import { text } from './strings.ts';
import type { Tool, ToolName } from './tool.ts';

/** ms for which it says what was recorded. */
const RECEIPT = 1500;
/** How far the first pinch zooms, before the fingers take over. */
const FIRST_ZOOM = 1.25;

const LATEST_ROWS = 6;

function latestRows(table: Table | undefined): unknown {
  const ids = table ? rowIdsOf(table) : [];
  const rows = ids.slice(-LATEST_ROWS);
  return rows.length > 0
    ? html`<div class="latest">${grid(table!, { rows, first: 1 + ids.length - rows.length })}</div>`
    : nothing;
}

@customElement('minamo-measure')
export class Measure extends BenchElement {
  @state() private receipt = '';
  private receiptTimer: ReturnType<typeof setTimeout> | undefined;

  protected get tool(): Tool | undefined {
    const { tools, chosen } = this.bench ?? {};
    return tools && (tools[chosen!].offered ? tools[chosen!] : tools.readings);
  }

  protected override render(): unknown {
    const { bench, notebook, tool, room } = this;
    if (!bench || !notebook || !tool) return html`<div class="measure"></div>`;
    if (!isConfirmed(notebook))
      return html`<div class="measure tall">${question(room, true)}</div>`;
    const panel = tool.panel();
    const takings = tool.takings();
    const table = recordingIn(notebook, bench, takings);
    const rows = (id = table): number => {
      const found = notebook.tables.get(id ?? '');
      return found ? rowIdsOf(found).length : 0;
    };
    const kept = notebook.tables.get(table ?? '');
    const keep = (event: Event): void => {
      const all = tool.takings().filter(isReady);
      // The button was drawn a moment ago, and the reading may have changed since.
      if (all.length === 0) return this.requestUpdate();
      // While time runs, the readings differ even between the two halves of a double tap.
      const subject = [bench.chosen, room.shownSettings, room.playing || all];
      if (isSecondTap(event, JSON.stringify(subject))) return;
      const now = unrecorded(notebook, all);
      if (now.length === 0) return this.confirm(text().sweep.recordedAlready);
      const id = record(notebook, bench, now, (old) => withTakings(old, bench, now));
      this.confirm(text().recorded(String(rows(id))));
    };
    const snap = async (): Promise<void> => {
      if (isSecondTap({ timeStamp: performance.now() }, 'snapshot')) return;
      const snapshot = await snapshotOf(room);
      record(notebook, bench, table ? takings : [], (old) => withSnapshot(old, snapshot));
      this.confirm(text().snapped);
    };
    return html`<div class="measure ${tool.tall ? 'tall' : ''}">
      <div class="tools" role="group" aria-label=${text().toolsLabel}>
        ${Object.keys(bench.tools).map((name) => this.toolButton(bench, name as ToolName))}
      </div>
      <div class="tool-body">${panel}</div>
      <div class="tool-row taking">
        ${result(this.receipt || tool.status(), readinessOf(takings[0]))}
        <span class="unseen" role="status">${this.receipt}</span>
        ${iconButton('picture', text().snapshot, () => room.unattended(snap()))}
        <span class="badged" data-count=${rows() || nothing}>
          ${iconButton('notebook', text().notebook, () => showNotebook(room, notebook, table))}
        </span>
        <button class="button chief" ?disabled=${!takings.some(isReady)} @click=${keep}>
          ${text().record}
        </button>
      </div>
      ${roster.isShared ? nameTag(room) : nothing}
      ${guard([kept, language], () => latestRows(kept))}
    </div>`;
  }

  private toolButton(bench: Bench, name: ToolName): unknown {
    const tool = bench.tools[name];
    const choose = (): void => {
      bench.chosen = name;
      this.receipt = '';
      bench.refresh();
      if (name === 'calipers') bench.tools.calipers.freeze();
    };
    return tool.offered
      ? html`<button aria-current=${tool === this.tool} @click=${choose}>
          ${icon(tool.icon)}${text().tools[name]}
        </button>`
      : nothing;
  }

  private confirm(receipt: string): void {
    this.receipt = receipt;
    clearTimeout(this.receiptTimer);
    this.receiptTimer = setTimeout(() => (this.receipt = ''), RECEIPT);
  }
}

export function measureTab(room: LabApi): TemplateResult {
  return html`<minamo-measure .room=${room}></minamo-measure>`;
}

/** Answers a pinch on the paused stage. */
export async function zoomIn(room: LabApi): Promise<void> {
  const { frozen } = await benchOf(room);
  if (room.playing || frozen.survey.isConnected) return;
  await frozen.show();
  if (frozen.survey.isConnected && !frozen.survey.inUse) frozen.survey.zoomBy(FIRST_ZOOM);
}
