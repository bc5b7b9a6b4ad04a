import { html, type TemplateResult } from 'lit';
import type { Host } from '../../../core/experiment.ts';
import { onHistoryChange } from '../../../kits/undo/history.ts';
import { Sheet, type SheetLayout } from '../../../ui/sheet/sheet.ts';
import './wings.css';

/** A dialog that lists shapes of the present student's. It closes when the session ends. */
export abstract class ShapeSheet extends Sheet {
  private nameTag: unknown;

  constructor(protected readonly host: Host) {
    super();
    host.signal.addEventListener('abort', () => this.isConnected && this.close());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.nameTag = this.host.nameTag();
    onHistoryChange(() => this.requestUpdate(), this.whileConnected);
  }

  protected withHeading(title: string, body: TemplateResult): SheetLayout {
    return { name: 'wings', title, after: this.nameTag, body };
  }

  /** `empty` is shown when there are no rows. */
  protected list(rows: TemplateResult[], empty: string): TemplateResult {
    if (rows.length === 0) return html`<p>${empty}</p>`;
    return html`<ul>
      ${rows}
    </ul>`;
  }
}
