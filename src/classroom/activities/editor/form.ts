/** What the editor's forms are given, and the boxes and buttons that they share. */
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatNumber, parseNumber } from '../../../core/numbers.ts';
import { excerpt } from '../../../core/settings.ts';
import { icon, type Icon } from '../../../ui/icons.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { field } from '../../fields.ts';
import type { Activity } from '../activity.ts';
import type { Edit } from './draft.ts';
import { text } from './strings.ts';
import type { AllSpecs } from './trial-edits.ts';

/** One of a page's trials, a new one, or all of them. */
export type TrialTarget = number | 'new' | 'all';

export interface FormContext {
  readonly activity: Activity;
  readonly specs: AllSpecs;
  /** The latest version of the activity that was checked, if that had no problem. */
  readonly runnable: Activity | undefined;
  /** See `Draft.edit`. It returns false if the edit was refused, and then shows the reason. */
  readonly edit: (change: Edit, typingKey?: string) => boolean;
  /** Leaves the editor, so that the teacher can arrange the stage for this page. */
  readonly arrange: (page: number, target: TrialTarget) => void;
  /** Adds the set-up that is on the stage to this page. */
  readonly takeSetUp: (page: number) => void;
  /** Moves the keyboard's focus to the form's last match, once it has been drawn. */
  readonly focusOn: (selector: string) => void;
}

export const UP = { path: 'M12 19V5M6 11l6-6 6 6' };
export const DOWN = { path: 'M12 5v14M6 13l6 6 6-6' };

/** Unlike a disabled button, one that `isOff` keeps the keyboard's focus. */
export function action(
  label: string,
  press: () => void,
  picture: Icon,
  isOff: boolean = false,
): TemplateResult {
  return html`<button class="button" aria-disabled=${isOff} @click=${() => isOff || press()}>
    ${icon(picture)}${label}
  </button>`;
}

/** A box for text, which says so when it is full. */
export function textBox(
  label: string,
  value: string,
  maxLength: number,
  change: (value: string) => void,
  options: { lines?: number; placeholder?: string } = {},
): TemplateResult {
  // An input method may run past the limit while it composes, and rewriting the box would end that.
  const tidy = (typed: string): string => typed.slice(0, maxLength);
  return html`<div class="box">
    ${field(label, value, (typed) => change(tidy(typed)), { ...options, maxLength, tidy })}
    <p
      class="input-error"
      role="status"
      .textContent=${value.length >= maxLength ? text().full(String(maxLength)) : ''}
    ></p>
  </div>`;
}

interface NumberOptions {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  readonly placeholder?: string;
}

/** A box for a number. What is typed counts at once if it is allowed, and otherwise the box says why not. */
@customElement('minamo-number-box')
export class NumberBox extends LightElement {
  @property() label = '';
  @property({ attribute: false }) value: number | undefined;
  @property({ attribute: false }) options: NumberOptions = {};
  @property({ attribute: false }) onChange!: (value: number | undefined) => void;
  /** What was typed, until the box is left with an allowed value or the value is changed elsewhere. */
  @state() private typed: string | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    const hasFocus = this.contains(document.activeElement);
    if (changed.has('value') && !hasFocus) this.typed = undefined;
  }

  protected override render(): TemplateResult {
    const { value, typed } = this;
    const shown = typed ?? (value === undefined ? '' : formatNumber(value, 12));
    const take = (words: string): void => {
      this.typed = words;
      if (!this.refusal) this.onChange(parseNumber(words));
    };
    const finish = (): void => {
      if (!this.refusal) this.typed = undefined;
    };
    return html`${field(this.label, shown, take, { placeholder: this.options.placeholder, finish })}
      <p class="input-error" role="status" .textContent=${this.refusal}></p>`;
  }

  private get refusal(): string {
    const typed = this.typed?.trim();
    // A minus sign or a point alone is the start of a number.
    if (!typed || /^[-−ー.,。]$/.test(typed)) return '';
    const { min = -Infinity, max = Infinity, whole } = this.options;
    const value = parseNumber(typed) ?? NaN;
    if (!Number.isFinite(value)) return text().notNumber(excerpt(typed));
    if (whole && !Number.isInteger(value)) return text().notWhole;
    if (value >= min && value <= max) return '';
    return max === Infinity
      ? text().atLeast(String(min))
      : text().outOfRange(String(min), String(max));
  }
}

/** `change` is given undefined when the box is emptied. */
export function numberBox(
  label: string,
  value: number | undefined,
  change: (value: number | undefined) => void,
  options: NumberOptions = {},
): TemplateResult {
  return html`<minamo-number-box
    class="box"
    .label=${label}
    .value=${value}
    .options=${options}
    .onChange=${change}
  ></minamo-number-box>`;
}

export function problemList(messages: readonly string[]): unknown {
  return messages.length > 0
    ? html`<ul class="problems">
        ${messages.map((message) => html`<li>${message}</li>`)}
      </ul>`
    : nothing;
}
