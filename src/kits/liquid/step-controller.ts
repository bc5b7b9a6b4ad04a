import type { WaveModel } from './contract.ts';
import type { Meter } from './meter.ts';
import type { Player } from './player.ts';

/** A step is this fraction of a wave period. */
const STEPS_IN_A_PERIOD = 8;
/** An advance is measured at up to this many points on its way, for the graphs and for Record. */
const ADVANCE_POINTS = 24;
/** The fewest cycles between them. A short advance is then one run, along which a moved finger glides. */
const SHORTEST_LEG = 4;

/** The runs that end standing still, with the picture and the measurements at that very moment. */
export class StepController<Model extends WaveModel, State> {
  private readonly player: Player<Model, State>;
  private readonly meter: Meter<Model, State>;
  /** Called as each run begins. */
  private readonly onRun: () => void;
  /** What rounding has left over from the eighths stepped so far, so that eight make a period. */
  private spareStep = 0;

  constructor(player: Player<Model, State>, meter: Meter<Model, State>, onRun: () => void) {
    this.player = player;
    this.meter = meter;
    this.onRun = onRun;
  }

  restart(): void {
    this.spareStep = 0;
  }

  async advance(seconds: number, signal?: AbortSignal): Promise<void> {
    const { timeStep, stepsPerCycle } = this.player.model.stepping;
    const steps = Math.round(seconds / timeStep);
    // The points are whole cycles before the end, since the height wobbles a little with the phase.
    const cycles = Math.ceil(steps / ADVANCE_POINTS / stepsPerCycle);
    const leg = Math.max(cycles, SHORTEST_LEG) * stepsPerCycle;
    this.meter.noteFingers();
    let left = steps;
    while (left > leg && !signal?.aborted) {
      const next = left % leg || leg;
      left -= next;
      await this.player.runFlatOut(next, signal);
      const { time } = this.player.timeline;
      await this.meter.read();
      // A surface that was not finite has been reset, and the rest of the run goes with it.
      if (this.player.timeline.time < time) left = 0;
    }
    await this.after(left, Infinity, signal);
  }

  step(): Promise<void> {
    const due = this.spareStep + this.player.model.stepping.stepsPerCycle / STEPS_IN_A_PERIOD;
    this.spareStep = due % 1;
    return this.after(Math.floor(due), 0);
  }

  /** At the phase that the strobe was showing. */
  hold(): Promise<void> {
    const { strobe, model } = this.player;
    return this.after(strobe.stepsToShown(model.stepping), 0);
  }

  async atCrest(): Promise<void> {
    await this.hold();
    const { stats, model } = this.meter.latest;
    await this.after(Math.round(stats.toCrest * model.stepping.stepsPerCycle), 0);
  }

  private async after(steps: number, adapting: number, signal?: AbortSignal): Promise<void> {
    this.onRun();
    this.meter.noteFingers();
    await this.player.runFlatOut(steps, signal);
    this.player.strobe.showPresent(this.player.model.stepping);
    await this.meter.read();
    await this.player.showPresent(adapting);
  }
}
