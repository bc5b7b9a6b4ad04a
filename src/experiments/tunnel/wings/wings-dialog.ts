/** The dialog that lists the student's drawings, and loads aerofoil files. */
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { SessionHost } from '../../../core/experiment.ts';
import { TranslatedError, type LazyText } from '../../../core/text.ts';
import { isDrawnShape, readShape } from '../../../physics/flow/outline.ts';
import { fileButton } from '../../../ui/file-button.ts';
import type { DialogLayout } from '../../../ui/dialog/dialog.ts';
import { undoButtons } from '../../../kits/undo/buttons.ts';
import { edits } from '../history.ts';
import { CONTEST } from '../settings.ts';
import { readAerofoil } from './aerofoil.ts';
import {
  deleteDrawing,
  drawingList,
  drawingOf,
  drawings,
  keepDrawing,
  type Drawing,
} from './drawings.ts';
import { ShapeDialog } from './shape-dialog.ts';
import { text } from './strings.ts';
import { thumbnail } from './thumbnail.ts';

@customElement('minamo-wings')
export class WingsDialog extends ShapeDialog {
  /** Why the last file was not loaded. */
  @state() private refusal: LazyText | undefined;

  /** `onChoose` is called before a shape is put in the tunnel. */
  constructor(
    host: SessionHost,
    private readonly onChoose: () => void,
  ) {
    super(host);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.refusal = undefined;
  }

  protected layout(): DialogLayout {
    const words = text();
    const rows = drawings().map((each) => this.row(each));
    const { problem } = drawingList();
    const body = html`
      ${problem ? html`<p class="problem">${problem}</p>` : nothing} ${this.list(rows, words.empty)}
      ${undoButtons(() => edits.history)}${this.keepButton()}
      ${fileButton('file', words.load, '', ([file]) => void this.load(file))}
      <p class=${this.refusal ? 'problem' : 'hint'} role="status">
        ${this.refusal?.() ?? words.layouts}
      </p>
    `;
    return this.withHeading(words.title, body);
  }

  private row(drawing: Drawing): TemplateResult {
    const { shape, name } = drawing;
    const words = text();
    // The second half of a double click would delete the wing that has moved into this place.
    const remove = ({ detail }: MouseEvent): void => {
      if (detail > 1) return;
      edits.history.add({ name: () => text().deleting(name), ...deleteDrawing(drawing) });
      this.host.refresh();
    };
    return html`<li>
      <button
        class="button wing"
        aria-label=${words.use(name)}
        aria-current=${shape === this.host.settings().shape}
        @click=${() => this.use(shape)}
      >
        ${thumbnail(shape, 0)}<span>${name}</span>
      </button>
      <button class="button" aria-label=${words.enter(name)} @click=${() => this.enter(shape)}>
        ${words.contest}
      </button>
      <button class="button" aria-label=${words.deleteNamed(name)} @click=${remove}>
        ${words.delete}
      </button>
    </li>`;
  }

  /** Offers to keep a drawn shape that is not in the list, such as one that came in a link. */
  private keepButton(): unknown {
    const shape = String(this.host.settings().shape);
    if (!isDrawnShape(shape) || drawingOf(shape) || readShape(shape).refusal) return nothing;
    const keep = (): void => {
      keepDrawing(shape);
      this.requestUpdate();
      this.host.refresh();
    };
    return html`<button class="button" @click=${keep}>${text().keep}</button>`;
  }

  private use(shape: string): void {
    this.onChoose();
    this.host.adjust({ shape });
    this.close();
  }

  private enter(shape: string): void {
    const { angle } = this.host.settings();
    this.host.startWith({ ...CONTEST, scene: 'contest', shape, angle });
    this.close();
  }

  private async load(file: File): Promise<void> {
    try {
      const { title, shape } = await readAerofoil(file);
      keepDrawing(shape, title);
      if (this.isConnected) this.use(shape);
    } catch (error) {
      const cause: LazyText = () =>
        error instanceof TranslatedError ? error.message : text().faults.unreadable;
      this.refusal = () => text().notLoaded(file.name, cause());
      await this.updateComplete;
      this.querySelector('.dialog-body > :last-child')?.scrollIntoView();
    }
  }
}
