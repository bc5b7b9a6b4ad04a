import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Mark } from '../core/experiment.ts';
import { formatNumber } from '../core/numbers.ts';
import { describeValue, readSetting, type NumberSpec } from '../core/settings.ts';
import { LightElement } from './light-element.ts';
import { positionOf, valueAt } from './slider-scale.ts';
import { text } from './strings.ts';

/** Enough to land on one of water's resonances, which are about half a per cent wide. */
const SLIDER_STEPS = 2000;

/** A slider with its unit, a box that takes a typed value, and marks along its track. */
@customElement('minamo-number')
export class NumberControl extends LightElement {
  @property({ attribute: false }) spec!: NumberSpec;
  @property({ attribute: false }) value = 0;
  @property({ attribute: false }) marks: readonly Mark[] = [];
  @property({ attribute: false }) onChange!: (value: number) => void;
  /** What was wrong with the last typed value. */
  @state() private notice: string | undefined;

  /** The thumb's step. Several steps may round to one value, and the arrow keys must pass them. */
  private step = -1;

  protected override willUpdate(): void {
    if (this.step < 0 || valueAt(this.spec, this.step / SLIDER_STEPS) !== this.value) {
      this.step = Math.round(SLIDER_STEPS * positionOf(this.spec, this.value));
    }
  }

  protected override render(): TemplateResult {
    const { spec, value } = this;
    const marks = this.marks.filter((mark) => mark.value >= spec.min && mark.value <= spec.max);
    return html`
      <label class="reading">
        <span class="name">${spec.label()}</span>
        <input
          type="text"
          inputmode="decimal"
          enterkeyhint="done"
          autocomplete="off"
          aria-label=${text().typedValue(spec.label(), spec.unit)}
          .value=${formatNumber(value, 6)}
          @change=${this.typed}
        />
        <span class="unit">${spec.unit}</span>
      </label>
      <div class="track" style=${styleMap({ '--at': this.step / SLIDER_STEPS })}>
        <input
          type="range"
          max=${SLIDER_STEPS}
          aria-label=${spec.label()}
          aria-valuetext=${describeValue(spec, value)}
          .value=${String(this.step)}
          @input=${this.slid}
        />
        ${marks.map(
          (mark) =>
            html`<span class="mark" style=${styleMap({ '--at': positionOf(spec, mark.value) })}
              >${mark.label}</span
            >`,
        )}
      </div>
      ${this.notice ? html`<p class="problem" role="alert">${this.notice}</p>` : nothing}
    `;
  }

  private readonly slid = (event: Event & { target: HTMLInputElement }): void => {
    this.step = event.target.valueAsNumber;
    this.commit(valueAt(this.spec, this.step / SLIDER_STEPS), undefined);
  };

  private readonly typed = (event: Event & { target: HTMLInputElement }): void => {
    const { value, notice } = readSetting(this.spec, event.target.value, this.value);
    // Lit would not rewrite the box if the value turns out the same as before.
    event.target.value = formatNumber(Number(value), 6);
    this.commit(Number(value), notice);
  };

  private commit(value: number, notice: string | undefined): void {
    this.value = value;
    this.notice = notice;
    this.requestUpdate();
    this.onChange(value);
  }
}
