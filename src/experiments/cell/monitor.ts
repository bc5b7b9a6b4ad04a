import type { LiquidObserver } from '../../kits/liquid/simulation.ts';
import { FigureTracker } from '../../physics/cell/figure-tracker.ts';
import { headStartFor } from '../../physics/cell/head-start.ts';
import { sameSetup, type CellModel } from '../../physics/cell/model.ts';
import { HEAD_START_SECONDS } from '../../physics/cell/timeline.ts';
import { GuardTracker } from '../../physics/spectral/trackers.ts';
import type { HeadStarts } from './head-starts.ts';
import type { CellCheckpoint, CellSimulation } from './types.ts';

/** s: the longest skip. Close to the threshold, waves would take for ever to settle. */
const MAX_SKIP = 60;
/** A figure typically takes this many times 1/γ to form. */
const USUAL_LIFETIMES = 12;

/** Judges the cell's waves at each checkpoint, and skips ahead until they have settled. */
export class Monitor implements LiquidObserver<CellCheckpoint> {
  waves = new FigureTracker();
  /** How often the guard, a limiter on steep waves, is acting. */
  guard = new GuardTracker();

  /** s: when the waves were last measured, and last disturbed, and when the latest skip began. */
  private measuredAt = 0;
  private disturbedAt = 0;
  private skippedFrom = 0;

  constructor(
    private readonly simulation: CellSimulation,
    private readonly headStarts: HeadStarts,
  ) {
    simulation.observers.add(this);
  }

  /** Whether the strongest figure came from a head start. */
  get hadHeadStart(): boolean {
    const { givenAt = -Infinity } = this.headStarts;
    return givenAt + HEAD_START_SECONDS > this.waves.absentAt;
  }

  /** Whether the strongest figure comes from earlier settings, and is not one that the present ones favour. */
  get isHeldOver(): boolean {
    const { inherited, figures } = this.waves;
    if (inherited?.diameters !== figures[0].diameters) return false;
    const { modes, tones } = this.simulation.model;
    return tones.every((tone) => {
      const favoured = headStartFor(modes, tone);
      return !favoured || modes.basis.orders[favoured.mode] !== inherited.diameters;
    });
  }

  /** Whether waiting would change nothing more. */
  get isFinal(): boolean {
    const { activity, isSteady } = this.waves;
    return ['flat', 'settled', 'restless'].includes(activity) || (activity === 'rings' && isSteady);
  }

  /** Of the skip, from 0 to 1. Its end is not known, so this slows down as it nears 1. */
  get progress(): number | undefined {
    const { skipAhead, timeline, model } = this.simulation;
    if (!skipAhead.goal) return undefined;
    const elapsed = timeline.time - this.skippedFrom;
    const dampings = model.tones.map(({ threshold }) =>
      threshold ? model.modes.dampings[threshold.mode] : Infinity,
    );
    const usual = Math.min(USUAL_LIFETIMES / Math.min(...dampings), MAX_SKIP / 2) || 1;
    return Math.min(1, Math.max(elapsed / MAX_SKIP, elapsed / (elapsed + usual / 2)));
  }

  skip(): void {
    const { timeline, skipAhead } = this.simulation;
    const from = (this.skippedFrom = timeline.time);
    skipAhead.start({
      outlastsPause: true,
      isReached: () => (this.isFinal && this.measuredAt > from) || timeline.time > from + MAX_SKIP,
    });
  }

  /** Call it before the simulation takes the new model. */
  settingsChanged({ setup: old }: CellModel, model: CellModel): void {
    const { amplitude, amplitude2, amplitude3 } = old;
    const isRetuned = !sameSetup(old, { ...model.setup, amplitude, amplitude2, amplitude3 });
    this.disturbedAt = this.simulation.timeline.time;
    this.waves.settingsChanged(model, isRetuned);
  }

  restarted(): void {
    this.waves = new FigureTracker();
    this.guard = new GuardTracker();
    this.measuredAt = this.disturbedAt = 0;
  }

  touched(): void {
    this.disturbedAt = this.simulation.timeline.time;
    this.waves.disturbed();
  }

  checkpointed({ model, state, stats, moment: { time } }: CellCheckpoint): void {
    this.guard.update(Math.max(0, time - this.measuredAt) / model.stepping.timeStep, state.guarded);
    this.measuredAt = time;
    this.waves.measured(model, state, stats, time);
    // A read that began before a disturbance says nothing of what follows it.
    if (time < this.disturbedAt) this.waves.disturbed();
  }
}
