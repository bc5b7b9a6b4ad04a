import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { growthGraph } from '../../../kits/liquid/graphs/growth.ts';
import { ProbeGraphs } from '../../../kits/liquid/graphs/probe-graphs.ts';
import { feltAmplitude } from '../../../physics/faraday/model.ts';
import { wallOf } from '../../../physics/faraday/shapes.ts';
import { LightElement } from '../../../ui/light-element.ts';
import type { Dish } from '../types.ts';
import { gauge } from './gauge.ts';
import './stability.ts';
import './graphs.css';

/** The dish's graphs, as a stack of cards. */
@customElement('minamo-dish-graphs')
export class DishGraphs extends LightElement {
  @property({ attribute: false }) dish!: Dish;

  private readonly graphs = new ProbeGraphs(this, () => this.dish.simulation, {
    wall: ({ grid }) => wallOf(grid),
    surface: (state) => state,
  });

  protected override render(): TemplateResult {
    const { dish, graphs } = this;
    const { model } = dish.simulation;
    return html`
      ${gauge(model)} ${graphs.section()} ${graphs.scope(feltAmplitude(model))}
      <minamo-dish-stability .model=${model} .dish=${dish}></minamo-dish-stability>
      ${growthGraph(dish.history)}
    `;
  }
}
