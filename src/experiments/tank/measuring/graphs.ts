import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../../../ui/light-element.ts';
import { SteadyLimit } from '../../../ui/plot-scales.ts';
import '../../../ui/plot.ts';
import type { Plot } from '../../../ui/plot.ts';
import type { Listener } from './instrument.ts';
import { intensityGraph, sideView } from './line-graphs.ts';
import type { MeasuringLine } from './measuring-line.ts';
import type { ProbePair } from './probe-pair.ts';
import { tracesGraph } from './traces-graph.ts';

/** The graphs of the instruments that it is given, which are on the stage while it is in the page. */
@customElement('minamo-tank-graphs')
export class TankGraphs extends LightElement implements Listener {
  @property({ attribute: false }) line: MeasuringLine | undefined;
  @property({ attribute: false }) probes: ProbePair | undefined;
  /** It leaves out the line's other graph. */
  @property() only: 'side' | 'intensity' | undefined;

  private readonly scales = { side: new SteadyLimit(), traces: new SteadyLimit() };
  private stops: (() => void)[] = [];

  measured(): void {
    this.requestUpdate();
  }

  drawn(): void {
    this.querySelector<Plot>('.side-view')?.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.stops.length > 0 && !changed.has('line') && !changed.has('probes')) return;
    this.stopWatching();
    this.stops = [this.line, this.probes].flatMap((instrument) => instrument?.watch(this) ?? []);
  }

  protected override render(): TemplateResult {
    const { line, probes, scales, only } = this;
    const side = line && only !== 'intensity' ? sideView(line, scales.side) : nothing;
    const intensity = line && only !== 'side' ? intensityGraph(line) : nothing;
    const traces = probes ? tracesGraph(probes, scales.traces) : nothing;
    return html`${side}${traces}${intensity}`;
  }

  private stopWatching(): void {
    for (const stop of this.stops.splice(0)) stop();
  }
}
