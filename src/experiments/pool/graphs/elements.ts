/** The parts of the page that follow the pool's measurements. */
import { html } from 'lit';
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
import { symmetryCard } from './symmetry.ts';

/** Renders again whenever the monitor or the undo history changes. */
class MonitorElement extends LightElement {
  @property({ attribute: false }) monitor!: PatternMonitor;
  private listening: AbortSignal | undefined;

  protected override willUpdate(): void {
    if (this.listening === this.whileConnected) return;
    this.listening = this.whileConnected;
    this.monitor.addEventListener('change', () => this.requestUpdate(), {
      signal: this.listening,
    });
    onHistoryChange(() => this.requestUpdate(), this.listening);
  }
}

@customElement('minamo-pool-spots')
export class Spots extends MonitorElement {
  protected override render(): unknown {
    return html`<canvas role="img" aria-label=${text().spectrum}></canvas>`;
  }

  protected override updated(): void {
    const { state, model } = this.monitor.latest;
    paintSpots(this.querySelector('canvas')!, state, model.rules);
  }
}

@customElement('minamo-pool-graphs')
export class Graphs extends MonitorElement {
  @property({ attribute: false }) startWith!: (changes: Values) => void;

  protected override render(): unknown {
    const { monitor, startWith: restart } = this;
    return html`${symmetryCard(monitor)}${mapCard(monitor, restart)}${mapListCard(monitor, restart)}`;
  }
}
