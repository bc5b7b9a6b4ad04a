import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../../../ui/light-element.ts';
import '../../../ui/plot.ts';
import type { Feed, Watcher } from './feed.ts';
import { gauge } from './gauge.ts';
import { growthGraph } from './growth.ts';
import { ScopeGraph } from './scope.ts';
import { SectionGraph } from './section.ts';
import './stability.ts';
import './graphs.css';

/** The dish's graphs, as a stack of cards. They do nothing unless the feed calls. */
@customElement('minamo-dish-graphs')
export class DishGraphs extends LightElement implements Watcher {
  @property({ attribute: false }) feed!: Feed;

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
    if (!this.isConnected || (this.stopWatching && !changed.has('feed'))) return;
    this.stopWatching?.();
    this.stopWatching = this.feed.watch(this);
  }

  protected override render(): TemplateResult {
    const { feed } = this;
    return html`
      ${gauge(feed.model)} ${this.section.render(feed)} ${this.scope.render(feed)}
      <minamo-dish-stability .model=${feed.model} .feed=${feed}></minamo-dish-stability>
      ${growthGraph(feed)}
    `;
  }
}
