import { html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { card, untitledGraph } from '../../../ui/graph-card.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { SteadyLimit } from '../../../ui/plot-scales.ts';
import '../../../ui/plot.ts';
import type { Plot } from '../../../ui/plot.ts';
import { text as uiText } from '../../../ui/strings.ts';
import type { Graph } from './graph.ts';
import './graphs.css';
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
  /** A tool has its plot above Record, and its findings below. */
  @property() shows: 'card' | 'plot' | 'findings' = 'card';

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

  protected override render(): unknown {
    const { line, probes, scales, only } = this;
    return [
      line && only !== 'intensity' && sideView(line, scales.side),
      probes && tracesGraph(probes, scales.traces),
      line && only !== 'side' && intensityGraph(line),
    ].flatMap((graph) => (graph ? [this.partOf(graph)] : []));
  }

  private partOf(graph: Graph): unknown {
    const { note, how, problems } = graph;
    const findings = how ? [...note, how] : note;
    if (this.shows === 'card') return card({ ...graph, note: [...problems, ...note] });
    return this.shows === 'plot'
      ? untitledGraph('graph tool-plot', { ...graph, isLive: true })
      : html`<p class="hint">${keepUnits(findings.join(uiText().betweenSentences))}</p>`;
  }

  private stopWatching(): void {
    for (const stop of this.stops.splice(0)) stop();
  }
}
