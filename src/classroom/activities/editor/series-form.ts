import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { decimalMark, formatNumber } from '../../../core/numbers.ts';
import { describeValue, type NumberSpec } from '../../../core/settings.ts';
import { primaryButton } from '../../../ui/button.ts';
import { choice } from '../../../ui/controls.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { field } from '../../fields.ts';
import type { ActivityPage } from '../activity.ts';
import type { FormContext } from './form.ts';
import { text } from './strings.ts';
import {
  physicalSettings,
  readSeries,
  suggestedSeries,
  valueIn,
  varyingSettings,
  withSeries,
} from './trial-edits.ts';

/** Makes a page's trials from one setting and a typed list of its values. */
@customElement('minamo-series')
export class SeriesForm extends LightElement {
  @property({ attribute: false }) context!: FormContext;
  /** It has at least one trial. */
  @property({ attribute: false }) page!: ActivityPage;
  @state() private chosen = '';
  @state() private typed: string | undefined;
  @state() private refusal = '';

  protected override render(): TemplateResult {
    const { context, page } = this;
    const trials = page.trials!;
    const specs = context.specs.get(trials[0].experiment)!;
    const names = physicalSettings(trials[0], specs).filter(
      (each) => specs[each].kind === 'number',
    );
    const varying = varyingSettings(trials, context.specs);
    const name = [this.chosen, ...varying, ...names].find((each) => names.includes(each));
    if (!name) return html``;
    const spec = specs[name] as NumberSpec;
    const present = trials.map((trial) => Number(valueIn(trial, specs, name)));
    const listed = (values: number[]): string =>
      values.map((value) => formatNumber(value, 12)).join(decimalMark === ',' ? '; ' : ', ');
    const inEffect = varying.includes(name) ? listed(present) : '';
    const typed = this.typed ?? inEffect;
    const placeholder = text().forExample(listed(suggestedSeries(spec, present[0]).slice(0, 3)));
    const isWaiting = typed !== inEffect && typed !== '' && !this.refusal;
    const make = (): void => {
      try {
        const series = readSeries(typed, spec);
        context.edit((old) => withSeries(old, page.id, name, series, context.specs));
        [this.chosen, this.typed, this.refusal] = [name, undefined, ''];
      } catch (error) {
        this.refusal = (error as Error).message;
      }
    };
    const choose = (chosen: string): void => {
      [this.chosen, this.typed, this.refusal] = [chosen, undefined, ''];
    };
    const type = (words: string): void => {
      [this.typed, this.refusal] = [words, ''];
    };
    const labels = Object.fromEntries(names.map((each) => [each, specs[each].label()]));
    const range = text().values(formatNumber(spec.min, 6), describeValue(spec, spec.max));
    return html`<div class="series">
        ${choice(text().settingToVary, labels, name, choose)}
        ${field(range, typed, type, { placeholder })} ${primaryButton(text().makeSeries, make)}
      </div>
      ${isWaiting ? html`<p class="warning">${text().notMade}</p>` : nothing}
      <p class="input-error" role="status" .textContent=${this.refusal}></p>`;
  }
}
