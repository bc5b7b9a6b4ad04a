import { html, type TemplateResult } from 'lit';
import type { SessionHost } from '../../../core/experiment.ts';
import { onHistoryChange } from '../../../kits/undo/history.ts';
import { Dialog, type DialogLayout } from '../../../ui/dialog/dialog.ts';
import './wings.css';

/** A dialog that lists shapes of the present student's. It closes when the session ends. */
export abstract class ShapeDialog extends Dialog {
  private nameTag: unknown;

  constructor(protected readonly host: SessionHost) {
    super();
    host.signal.addEventListener('abort', () => this.isConnected && this.close());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.nameTag = this.host.nameTag();
    onHistoryChange(() => this.requestUpdate(), this.whileConnected);
  }

  protected withHeading(title: string, body: TemplateResult): DialogLayout {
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
