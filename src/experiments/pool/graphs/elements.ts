/** The parts of the page that follow the pool's measurements. */
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Values } from '../../../core/settings.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { onHistoryChange } from '../../../kits/undo/history.ts';
import type { PatternMonitor } from '../pattern-monitor.ts';
import './graphs.css';
import { mapListCard } from './map-list.ts';
import { mapCard } from './map.ts';
import { paintSpots } from './spots.ts';
import { text } from './strings.ts';
import { facts, symmetryCard } from './symmetry.ts';

class Following extends LightElement {
  @property({ attribute: false }) observer!: PatternMonitor;
  private listening: AbortSignal | undefined;

  protected override willUpdate(): void {
    if (this.listening === this.whileConnected) return;
    this.listening = this.whileConnected;
    this.observer.addEventListener('change', () => this.requestUpdate(), {
      signal: this.listening,
    });
    onHistoryChange(() => this.requestUpdate(), this.listening);
  }
}

@customElement('minamo-pool-spots')
export class Spots extends Following {
  protected override render(): unknown {
    return html`<canvas role="img" aria-label=${text().spectrum}></canvas>`;
  }

  protected override updated(): void {
    const { surface, model } = this.observer.latest;
    paintSpots(this.querySelector('canvas')!, surface, model.rules);
  }
}

/** Stays in view with the surface. */
@customElement('minamo-pool-strip')
export class Strip extends Following {
  protected override render(): unknown {
    const { observer } = this;
    return html`<minamo-pool-spots .observer=${observer}></minamo-pool-spots>${facts(observer)}`;
  }
}

@customElement('minamo-pool-graphs')
export class Graphs extends Following {
  @property({ attribute: false }) runAfresh: ((changes: Values) => void) | undefined;

  protected override render(): unknown {
    const { observer, runAfresh } = this;
    return runAfresh
      ? html`${mapCard(observer, runAfresh)}${mapListCard(observer, runAfresh)}${symmetryCard(observer)}`
      : nothing;
  }
}
