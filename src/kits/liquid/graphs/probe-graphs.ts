import type { LitElement, ReactiveController, TemplateResult } from 'lit';
import '../../../ui/plot.ts';
import { ScopeGraph } from './scope.ts';
import {
  SectionProbe,
  type ProbeAdapter,
  type ProbedModel,
  type ProbedSimulation,
} from './section-probe.ts';
import { SectionGraph } from './section.ts';

/** Each simulation has one probe, so it stays where the user put it while the graphs are closed. */
const probes = new WeakMap<object, unknown>();

/** Gives an element the cross-section and the scope. The probe is on the stage while the element is in the page. */
export class ProbeGraphs<Model extends ProbedModel, State> implements ReactiveController {
  probe!: SectionProbe<Model, State>;

  private readonly sectionGraph = new SectionGraph(() => this.host.requestUpdate());
  private readonly scopeGraph = new ScopeGraph();
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly simulation: () => ProbedSimulation<Model, State>,
    private readonly adapter: ProbeAdapter<Model, State>,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const simulation = this.simulation();
    if (!probes.has(simulation)) probes.set(simulation, new SectionProbe(simulation, this.adapter));
    const probe = probes.get(simulation) as typeof this.probe;
    if (!this.host.isConnected || (this.stopWatching && probe === this.probe)) return;
    this.stopWatching?.();
    this.probe = probe;
    this.stopWatching = probe.watch({
      measured: () => this.host.requestUpdate(),
      moved: () => this.sectionGraph.moved(),
    });
  }

  hostDisconnected(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
  }

  /** `wavelength` is the theory's, in mm, if it is not the model's. */
  section(wavelength = this.probe.model.wavelength): TemplateResult {
    const { section, trace, model } = this.probe;
    return this.sectionGraph.render({ section, trace, model: { ...model, wavelength } });
  }

  /** `amplitude` is that of the shaking, in g. A liquid that is not shaken gives none. */
  scope(amplitude?: number): TemplateResult {
    return this.scopeGraph.render(this.probe, amplitude);
  }
}
