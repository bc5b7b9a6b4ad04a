import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../../../ui/light-element.ts';
import '../../../ui/plot.ts';
import type { Dish } from '../types.ts';
import { gauge } from './gauge.ts';
import { growthGraph } from './growth.ts';
import { ScopeGraph } from './scope.ts';
import { SectionGraph } from './section.ts';
import { probeOf, type ProbeListener } from './section-probe.ts';
import './stability.ts';
import './graphs.css';

/** The dish's graphs, as a stack of cards. */
@customElement('minamo-dish-graphs')
export class DishGraphs extends LightElement implements ProbeListener {
  @property({ attribute: false }) dish!: Dish;

  private readonly section = new SectionGraph(() => this.requestUpdate());
  private readonly scope = new ScopeGraph();
  private stopWatching: (() => void) | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
    this.stopWatching = undefined;
  }

  measured(): void {
    this.requestUpdate();
  }

  moved(): void {
    this.section.moved();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.isConnected || (this.stopWatching && !changed.has('dish'))) return;
    this.stopWatching?.();
    this.stopWatching = probeOf(this.dish.simulation).watch(this);
  }

  protected override render(): TemplateResult {
    const { dish } = this;
    const probe = probeOf(dish.simulation);
    return html`
      ${gauge(probe.model)} ${this.section.render(probe)} ${this.scope.render(probe)}
      <minamo-dish-stability .model=${probe.model} .dish=${dish}></minamo-dish-stability>
      ${growthGraph(dish.history)}
    `;
  }
}
