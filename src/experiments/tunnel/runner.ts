import { farVelocities, STEERING } from '../../physics/flow/far-field.ts';
import { ForceLog } from '../../physics/flow/forces.ts';
import type { TunnelModel } from '../../physics/flow/model.ts';
import {
  FlowSchedule,
  FORCE_SLOTS,
  MOST_STEPS,
  plan,
  SAMPLING,
  type FlowClock,
} from '../../physics/flow/schedule.ts';
import { Snapshot } from '../../physics/flow/snapshot.ts';
import type { FlowState } from '../../physics/flow/state.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { LatticeSolver } from '../../solvers/lattice/solver.ts';

/** Legs in the solver's hands at once. Two keep it fed; more would only add lag. */
const MOST_LEGS = 2;
/** ms that a leg should take, when the device cannot do all that is asked; and going flat out. */
const LEG_TIME = { paced: 33, flatOut: 70 };
const FEWEST_STEPS = 12;
/** Chords: the longest leg over which dye can follow the flow, and how much of an advance it follows. */
export const DYE = { leg: 0.25, lasts: 9 };
/** Cell-steps in one leg: few enough not to trip a slow GPU's watchdog. */
const LARGEST_LEG = 4e7;

/**
 * Runs a solver in legs, each of some steps and then a read-back that nothing waits for. The latest
 * snapshot is what is drawn, and what a lost back end is rebuilt from.
 */
export class Runner {
  model!: TunnelModel;
  /** As far as the steps have been handed over. */
  clock!: FlowClock;
  latest!: Snapshot;
  log = new ForceLog();

  private readonly schedule = new FlowSchedule();
  private legs = 0;
  /** Counts the states loaded, since each makes any read that is under way stale. */
  private loads = 0;
  /** Steps that are due, and the most that a leg may take. */
  private owed = 0;
  private affordable = 2 * FEWEST_STEPS;
  /** ms */
  private lastArrival = 0;

  /** Replace the solver only just before a `load`. `arrived` is given the chords since the last snapshot. */
  constructor(
    public solver: LatticeSolver,
    private readonly arrived: (chords: number) => void,
  ) {}

  load(model: TunnelModel, state: FlowState, clock: FlowClock): void {
    this.loads++;
    this.model = model;
    this.clock = clock;
    this.latest = new Snapshot(model, clock, state);
    this.solver.load(model, state);
  }

  /** For a model with the same cells and steps. */
  retune(model: TunnelModel): void {
    this.model = model;
    this.solver.tune(model);
  }

  /** Runs on by these chords, which may be Infinity, or by as many as the device can afford. */
  play(chords: number): void {
    const { timeStep } = this.model;
    const most = Math.min(
      this.affordable,
      MOST_STEPS / MOST_LEGS,
      (chords < Infinity ? DYE.leg : this.steered ? STEERING.interval : Infinity) / timeStep,
    );
    this.owed = Math.min(most, this.owed + chords / timeStep);
    if (
      this.legs >= MOST_LEGS ||
      this.solver.pending >= MOST_LEGS ||
      this.owed < 1 ||
      this.solver.stopped
    )
      return;
    const steps = Math.floor(this.owed);
    const [sent, full] = [performance.now(), this.owed === this.affordable];
    this.owed -= steps;
    this.steer();
    this.leg(steps, false).then(
      () => this.adapt(sent, full, chords < Infinity ? LEG_TIME.paced : LEG_TIME.flatOut),
      // A read fails only when the solver is lost, which is reported in its own way.
      () => undefined,
    );
  }

  /** Ends with a whole snapshot of that very moment. */
  async advance(chords: number, signal?: AbortSignal): Promise<void> {
    const { timeStep, grid } = this.model;
    const longest = clamp(Math.floor(LARGEST_LEG / (grid.columns * grid.rows)), 1, MOST_STEPS);
    const dyed = Math.ceil(DYE.lasts / timeStep);
    let left = Math.round(chords / timeStep);
    this.owed = 0;
    do {
      if (signal?.aborted) left = 0;
      if (left > 0) this.steer();
      const steps = Math.min(
        left,
        longest,
        // Stopping for each measurement makes the result the same however an advance is divided.
        this.steered ? this.stepsUntilDue : Infinity,
        left > dyed ? left - dyed : Math.ceil(DYE.leg / 2 / timeStep),
      );
      left -= steps;
      await this.leg(steps, left === 0);
    } while (left > 0);
  }

  /** Makes every read that is still under way come to nothing. */
  dispose(): void {
    this.loads++;
    this.solver.dispose();
  }

  private get steered(): boolean {
    return this.model.setup.section === 'open';
  }

  private get stepsUntilDue(): number {
    return Math.round((this.clock.far.due - this.clock.time) / this.model.timeStep);
  }

  /** Measures the far field in the latest snapshot, if that is due. */
  private steer(): void {
    const { clock } = this;
    if (!this.steered || this.stepsUntilDue > 0) return;
    const [target, due] = [farVelocities(this.latest), clock.time + STEERING.interval];
    this.clock = { ...clock, far: { ...clock.far, target, due } };
  }

  private async leg(steps: number, whole: boolean): Promise<void> {
    const { model, loads, solver } = this;
    const clock = (this.clock = plan(this.schedule, steps, this.clock, model));
    if (steps > 0) solver.run(this.schedule);
    this.legs++;
    const { forces, ...state } = await solver.read(whole).finally(() => this.legs--);
    const before = this.latest.clock;
    if (loads !== this.loads || clock.steps < before.steps) return;
    const coefficient = 2 / (model.rules.speed ** 2 * model.grid.cellsPerChord);
    for (
      let sample = Math.floor(before.steps / SAMPLING) + 1;
      sample * SAMPLING <= clock.steps;
      sample++
    ) {
      const at = 2 * (sample % FORCE_SLOTS);
      const time = clock.time - (clock.steps - sample * SAMPLING) * model.timeStep;
      this.log.add(time, coefficient * forces[at], coefficient * forces[at + 1]);
    }
    this.latest = new Snapshot(model, clock, state);
    this.arrived(clock.time - before.time);
  }

  /** `sent` and `aim` are in ms. Only a leg that was `full` says whether a longer one would do. */
  private adapt(sent: number, full: boolean, aim: number): void {
    const now = performance.now();
    const change = clamp(aim / (now - Math.max(sent, this.lastArrival)), 0.8, 1.25);
    this.lastArrival = now;
    if (full)
      this.affordable = clamp(this.affordable * change, FEWEST_STEPS, MOST_STEPS / MOST_LEGS);
  }
}
