import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../../ui/light-element.ts';
import '../../ui/plot.ts';

/** Sends a `graphs` event when its graphs are out of date. */
interface Source extends EventTarget {
  readonly presenter: { graphs(): unknown };
}

/** An apparatus's graphs. The plotting library is downloaded with it. */
@customElement('minamo-graphs')
export class GraphStack extends LightElement {
  @property({ attribute: false }) source!: Source;

  override connectedCallback(): void {
    super.connectedCallback();
    // An element made before its class has loaded gets its properties only with its first update.
    void this.updateComplete.then(() =>
      this.source.addEventListener('graphs', () => this.requestUpdate(), {
        signal: this.whileConnected,
      }),
    );
  }

  protected override render(): unknown {
    return this.source.presenter.graphs();
  }
}
