import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatNumber } from '../../../core/numbers.ts';
import type { DishModel } from '../../../physics/faraday/model.ts';
import { nodalCircles } from '../../../physics/faraday/nodal-circles.ts';
import type { Resonance, TongueChart } from '../../../physics/faraday/stability.ts';
import type { FilledDish } from '../../../physics/faraday/threshold.ts';
import { clamp, toDigits } from '../../../physics/numerics/scalar.ts';
import { button } from '../../../ui/button.ts';
import { LightElement } from '../../../ui/light-element.ts';
import type { Plot } from '../../../ui/plot.ts';
import { specs } from '../settings.ts';
import { card } from '../../../ui/graph-card.ts';
import { Charts, type Chart } from './charts.ts';
import type { Dish } from '../types.ts';
import { FREQUENCIES, overviewFigure, tongueFigure } from './stability-figures.ts';
import { text } from './strings.ts';

/** A resonance is offered only if the shaker can give this multiple of its threshold. */
const MIN_DRIVE_RATIO = 1.1;
/** Two tips are the same if they lie within this share of a chart's width. */
const SAME_TIP = 0.01;

function chartedDish({ layer, setup: { shape, width, wallFriction } }: DishModel): FilledDish {
  return { layer, shape, width, wallFriction };
}

function withinReach({ resonances }: TongueChart): Resonance[] {
  return resonances.filter(({ threshold }) => MIN_DRIVE_RATIO * threshold <= specs.amplitude.max);
}

function describeFirstMode({ setup, dishThreshold: { mode } }: DishModel): string {
  const words = text().stability;
  const m = formatNumber(mode.m, 6);
  if (setup.shape === 'round') return words.roundMode(m, formatNumber(nodalCircles(setup, mode)));
  if (setup.shape === 'square') return words.squareMode(m, formatNumber(mode.n));
  return mode.isTypical ? words.denseModes : words.numberedMode(m);
}

/** Amplitude against frequency, with ways to go to a resonance. */
@customElement('minamo-dish-stability')
export class StabilityGraph extends LightElement {
  @property({ attribute: false }) model!: DishModel;
  @property({ attribute: false }) dish!: Dish;
  @state() private wholeRange = false;
  @state() private inView = false;
  /** A search for the next resonance, which may run through several charts. `at` is in Hz. */
  @state() private seeking: { direction: number; at: number } | undefined;
  @state() private foundNone = false;

  private readonly charts = new Charts(FREQUENCIES, () => this.requestUpdate());
  /** The last chart stays on screen, dimmed, while the next is computed. */
  private chart: Chart | undefined;
  private current = false;

  private get near(): boolean {
    return !this.wholeRange;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.charts.release();
    this.inView = false;
    this.seeking = undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('model')) [this.seeking, this.foundNone] = [undefined, false];
    this.seek();
    const frequency = this.near ? this.model.setup.frequency : undefined;
    const chart = this.inView ? this.charts.get(chartedDish(this.model), frequency) : undefined;
    this.current = chart !== undefined;
    this.chart = chart ?? this.chart;
  }

  protected override render(): TemplateResult {
    const words = text().stability;
    const { chart, model } = this;
    const { setup, onset } = model;
    const tongues = chart && 'window' in chart ? chart : undefined;
    const overview = chart && 'ejection' in chart ? chart : undefined;
    const figure = tongues ? tongueFigure(tongues, setup) : overviewFigure(overview, model);
    const body = html`<minamo-plot
        class="stability-plot"
        aria-label=${words.withKeys(this.near ? words.nearPicture : words.wholePicture)}
        aria-busy=${!this.current}
        .figure=${figure}
        .onPick=${this.pick}
        .onLayout=${this.laidOut}
      ></minamo-plot>
      <p class="key stability-key" aria-hidden="true">
        <span class="onset">${words.onsetKey}</span>
        <span class="waves">${words.tonguesKey}</span>
        ${this.near ? nothing : html`<span class="splash">${words.splashKey}</span>`}
        <span class="now">${words.nowKey}</span>
      </p>
      ${this.buttons()}`;
    return card({
      title: words.title,
      headline: words.onset(formatNumber(onset.threshold), formatNumber(setup.frequency, 6)),
      body,
      note: [describeFirstMode(model), this.advice(tongues)],
    });
  }

  private advice(tongues: TongueChart | undefined): string {
    const words = text().stability;
    if (this.charts.failed) return words.failed;
    if (this.foundNone) return words.noneFurther;
    if (!this.near) return words.tapAnywhere;
    if (tongues?.resonances.length === 0) return tongues.crowded ? words.crowded : words.noTips;
    if (tongues && withinReach(tongues).length === 0) return words.noneHere;
    return tongues?.crowded ? words.crowded : words.tapTongue;
  }

  private buttons(): TemplateResult {
    const words = text().stability;
    const step = (name: 'previous' | 'next', direction: number): TemplateResult =>
      button(words[name], () => (this.seeking = { direction, at: this.model.setup.frequency }));
    return html`<div class="stability-buttons">
      ${step('previous', -1)}${step('next', 1)}
      <button
        class="button"
        aria-pressed=${this.wholeRange}
        @click=${() => (this.wholeRange = !this.wholeRange)}
      >
        ${words.wholeRange}
      </button>
    </div>`;
  }

  private readonly laidOut = (plot: Plot): void => {
    this.inView = plot.inView;
  };

  private readonly pick = (frequency: number, amplitude: number): void => {
    const { chart } = this;
    if (!chart || !this.current) return;
    if ('window' in chart) {
      const gap = (resonance: Resonance): number => Math.abs(resonance.frequency - frequency);
      const nearest = withinReach(chart).sort((a, b) => gap(a) - gap(b));
      if (nearest.length > 0) this.goTo(nearest[0]);
      return;
    }
    this.dish.goTo(
      clamp(toDigits(frequency, 2), ...FREQUENCIES),
      Math.min(toDigits(amplitude, 2), specs.amplitude.max),
    );
  };

  private goTo({ frequency, amplitude }: Resonance): void {
    this.dish.goTo(frequency, Math.min(amplitude, specs.amplitude.max));
  }

  /** Carries the search on as far as the charts in hand allow. */
  private seek(): void {
    while (this.seeking) {
      const { direction, at } = this.seeking;
      const chart = this.charts.get(chartedDish(this.model), at);
      if (!chart || !('window' in chart)) return;
      // Two charts may round one tip differently, and that must not count as the next resonance.
      const { setup, dishThreshold } = this.model;
      const isHere = ({ frequency, mode }: Resonance): boolean =>
        mode.wavenumber === dishThreshold.mode.wavenumber &&
        Math.abs(frequency - setup.frequency) < SAME_TIP * (chart.window[1] - chart.window[0]);
      const ahead = withinReach(chart).filter(
        (tip) => direction * (tip.frequency - setup.frequency) > 0 && !isHere(tip),
      );
      const next = ahead.at(direction > 0 ? 0 : -1);
      const side = direction > 0 ? 1 : 0;
      // The threshold rises with the frequency, and seldom comes back within the shaker's reach.
      const outOfReach = direction > 0 && chart.onset.ys[0] > specs.amplitude.max;
      const ended = chart.window[side] === FREQUENCIES[side] || outOfReach;
      this.seeking = next || ended ? undefined : { direction, at: chart.window[side] };
      this.foundNone = !next && ended;
      if (next) this.goTo(next);
    }
  }
}
