/** The Undo and Redo buttons of a history. While they are on show, the usual keys work too. */
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LazyText } from '../../core/text.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { onUndoKey } from '../../ui/undo-keys.ts';
import './buttons.css';
import { onHistoryChange, type Direction, type UndoHistory } from './history.ts';
import { text } from './strings.ts';

/** ms for which the message about the last undo or redo is shown. */
const CONFIRMATION_TIME = 2000;

@customElement('minamo-undo')
export class UndoButtons extends LightElement {
  /** It is a function because the student may change. */
  @property({ attribute: false }) history!: () => UndoHistory;
  /** On the stage the buttons are small, and have one word each. */
  @property({ type: Boolean }) compact = false;
  @state() private confirmation: LazyText | undefined;
  private confirmationTimer: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    onHistoryChange(() => this.requestUpdate(), signal);
    onUndoKey(() => this.closest('dialog'), this.go, signal);
  }

  protected override render(): unknown {
    if (this.history().isEmpty) return nothing;
    return html`${this.button('undo')}${this.button('redo')}
      <span class=${this.compact ? 'confirmation' : 'visually-hidden'} role="status"
        >${this.confirmation?.()}</span
      >`;
  }

  private button(direction: Direction): TemplateResult {
    const step = this.history().next(direction);
    const word = text()[direction];
    const phrase = step ? text().named[direction](step.name()) : word;
    // A disabled button would lose the keyboard's focus.
    return html`<button
      class="button"
      aria-disabled=${!step}
      title=${this.compact ? phrase : nothing}
      @click=${() => this.go(direction)}
    >
      ${icon(direction)}${this.compact ? word : phrase}
    </button>`;
  }

  private readonly go = (direction: Direction): void => {
    const step = this.history().next(direction);
    if (!step) return;
    this.history().go(direction);
    this.confirmation = () => text().done[direction](step.name());
    clearTimeout(this.confirmationTimer);
    this.confirmationTimer = setTimeout(() => (this.confirmation = undefined), CONFIRMATION_TIME);
  };
}

/** Buttons that name the step, for a panel or a dialog. */
export function undoButtons(history: () => UndoHistory): TemplateResult {
  return html`<minamo-undo .history=${history}></minamo-undo>`;
}

/** For `Slots.overlay`, or for `Slots.toolbar` where they would hide part of the picture. */
export function stageUndoButtons(history: () => UndoHistory): TemplateResult {
  return html`<minamo-undo compact .history=${history}></minamo-undo>`;
}
