import type { Handle } from '../../../kits/liquid/graphs/stage-handles.ts';
import { NO_PROBE } from '../../../physics/liquid/schedule.ts';
import type { Sine } from '../../../physics/numerics/sine-fit.ts';
import { sampleDistance } from '../../../physics/surface/wall.ts';
import type { TankModel } from '../../../physics/tank/model.ts';
import type { Point } from '../../../physics/tank/objects.ts';
import {
  cellCentre,
  MEASURED_CYCLES,
  phaseDifference,
  startProbes,
  tracesOf,
  type ProbeTrace,
} from '../../../physics/tank/probes.ts';
import { Instrument, type TankCheckpoint } from './instrument.ts';
import { text } from './strings.ts';

export const PROBES = [
  { letter: 'A', ink: 'caution' },
  { letter: 'B', ink: 'accent' },
] as const;

const NO_TRACE: ProbeTrace = {
  times: new Float64Array(),
  heights: new Float64Array(),
  wave: 'tooFew',
};

/** Two probes, with the heights that the solver has stepped under them. */
export class ProbePair extends Instrument {
  traces: readonly ProbeTrace[] = [NO_TRACE, NO_TRACE];

  /** The model and the positions that the samples belong to. */
  private probed: { readonly model: TankModel; readonly positions: string } | undefined;

  /** A probe stands at the centre of a cell. */
  override get points(): Point[] {
    return super.points.map((point) => cellCentre(this.tank.simulation.model.grid, point));
  }

  /** For each probe, the wave that it has measured, or a sentence that says why it has none. */
  get waves(): (Sine | string)[] {
    const { model, checkpoints } = this.tank.simulation;
    const words = text().probes;
    const start = checkpoints.latest.moment.time - MEASURED_CYCLES / model.waveFrequency;
    const isSettled = start >= this.tank.changedAt + this.tank.settlingTime;
    return this.traces.map(({ wave }, i) => {
      if (sampleDistance(model.grid, ...this.points[i]) < 0) return words.buried(PROBES[i].letter);
      if (wave === 'tooFew' || !isSettled) return words.tooFew;
      return typeof wave === 'string' ? words[wave](PROBES[i].letter) : wave;
    });
  }

  /** Whole degrees by which B lags A, or a sentence that says why that is not known. */
  get lag(): number | string {
    const problem = this.waves.find((wave) => typeof wave === 'string');
    if (problem) return problem;
    const lag = phaseDifference(this.traces);
    return lag === undefined ? text().probes.unequal : Math.round(lag) % 360;
  }

  override changed(): void {
    const { probed } = this;
    if (probed?.model !== this.tank.simulation.model || probed.positions !== String(this.points))
      this.restart();
    super.changed();
  }

  override checkpointed(checkpoint: TankCheckpoint): void {
    const { model, moment, state, loaded } = checkpoint;
    if (loaded) this.restart();
    else if (moment.probe.generation === this.tank.simulation.timeline.probe.generation)
      this.traces = tracesOf(model, moment.probe, state.samples!);
    super.checkpointed(checkpoint);
  }

  protected startingPoints(): readonly Point[] {
    // A dipper that moves to the right has one probe behind it, and one ahead.
    const hasMover = this.tank.simulation.model.objects.some(({ kind }) => kind === 'mover');
    return (hasMover ? [-0.47, 0.47] : [-0.05, 0.15]).map((x) => [x, 0]);
  }

  protected describe(index: number): { name: () => string; tag: Handle['tag'] } {
    return { name: () => text().probes.one(PROBES[index].letter), tag: PROBES[index] };
  }

  protected override stopped(): void {
    this.tank.simulation.timeline.probe.restart(NO_PROBE);
    this.probed = undefined;
  }

  private restart(): void {
    const { model, timeline } = this.tank.simulation;
    startProbes(timeline.probe, model, this.points);
    this.probed = { model, positions: String(this.points) };
    this.traces = [NO_TRACE, NO_TRACE];
  }
}
