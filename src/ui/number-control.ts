import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Mark } from '../core/experiment.ts';
import { formatNumber, withoutUnit } from '../core/numbers.ts';
import {
  describeValue,
  readSetting,
  type NumberSpec,
  type ChangeOrigin,
} from '../core/settings.ts';
import { inlineStyle } from './inline-style.ts';
import { LightElement } from './light-element.ts';
import { positionOf, valueAt } from './slider-scale.ts';
import { text } from './strings.ts';

/** Enough to land on one of water's resonances, which are about half a per cent wide. */
const SLIDER_STEPS = 2000;

/** What is typed next then replaces the number, and is not added to its digits. */
const selectAll = (event: { target: HTMLInputElement }): void => event.target.select();

/** A slider with its unit, a box that takes a typed value, and marks along its track. */
@customElement('minamo-number')
export class NumberControl extends LightElement {
  @property({ attribute: false }) spec!: NumberSpec;
  @property({ attribute: false }) value = 0;
  @property({ attribute: false }) marks: readonly Mark[] = [];
  @property({ attribute: false }) onChange!: (value: number, origin: ChangeOrigin) => void;
  /** What was last typed, if it could not be used, and the value that was used instead. */
  @state() private problem: { typed: string; value: number } | undefined;

  private get shownSpec(): NumberSpec {
    return { ...this.spec, unit: this.spec.unitInWords?.() ?? this.spec.unit };
  }

  private get step(): number {
    return Math.round(SLIDER_STEPS * positionOf(this.spec, this.value));
  }

  protected override willUpdate(): void {
    if (this.problem?.value !== this.value) this.problem = undefined;
  }

  protected override render(): TemplateResult {
    const { shownSpec: spec, value, problem } = this;
    const notice = problem && readSetting(spec, problem.typed, value).notice?.();
    const marks = this.marks.filter((mark) => mark.value >= spec.min && mark.value <= spec.max);
    // The iPhone's decimal keypad has no minus key.
    const inputMode = spec.min < 0 ? 'text' : 'decimal';
    return html`
      <label class="reading">
        <span class="name">${spec.label()}</span>
        <span class="value"
          ><input
            type="text"
            inputmode=${inputMode}
            enterkeyhint="done"
            autocomplete="off"
            aria-label=${text().typedValue(spec.label(), spec.unit)}
            .value=${formatNumber(value, 6)}
            @focus=${selectAll}
            @change=${this.typed}
        /></span>
        <span class="unit">${spec.unit}</span>
      </label>
      <div class="track">
        <span class="rail" .style=${inlineStyle({ '--at': this.step / SLIDER_STEPS })}></span>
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
            html`<span class="mark" .style=${inlineStyle({ '--at': positionOf(spec, mark.value) })}
              >${mark.label}</span
            >`,
        )}
      </div>
      ${notice ? html`<p class="problem" role="alert">${notice}</p>` : nothing}
    `;
  }

  private readonly slid = (event: Event & { target: HTMLInputElement }): void => {
    let step = event.target.valueAsNumber;
    const nudge = step - this.step;
    // Several steps may round to one value, and an arrow key must get past them all.
    const stuck = (): boolean =>
      step > 0 && step < SLIDER_STEPS && valueAt(this.spec, step / SLIDER_STEPS) === this.value;
    while (Math.abs(nudge) === 1 && stuck()) step += nudge;
    this.value = valueAt(this.spec, step / SLIDER_STEPS);
    this.onChange(this.value, 'dragged');
  };

  private readonly typed = (event: Event & { target: HTMLInputElement }): void => {
    const bare = [this.shownSpec.unit, this.spec.unit].reduce(
      withoutUnit,
      event.target.value.trim(),
    );
    const { value, notice } = readSetting(this.spec, bare, this.value);
    this.value = Number(value);
    this.problem = notice ? { typed: bare, value: this.value } : undefined;
    // Lit would not rewrite the box if the value turns out the same as before.
    event.target.value = formatNumber(this.value, 6);
    this.onChange(this.value, 'typed');
  };
}
