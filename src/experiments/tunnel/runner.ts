import { farVelocities, FAR_FIELD_UPDATE } from '../../physics/flow/far-field.ts';
import { ForceLog } from '../../physics/flow/forces.ts';
import type { TunnelModel } from '../../physics/flow/model.ts';
import {
  FlowSchedule,
  FORCE_SLOTS,
  MAX_STEPS,
  fillSchedule,
  SAMPLING,
  type FlowTime,
} from '../../physics/flow/schedule.ts';
import { FlowCheckpoint } from '../../physics/flow/checkpoint.ts';
import type { FlowState } from '../../physics/flow/state.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { SolverHost } from '../../runtime/solver-host.ts';
import { maxStepsPerCall } from '../../runtime/batches.ts';
import { StepClock } from '../../runtime/step-clock.ts';
import type { LatticeSolver } from '../../solvers/lattice/solver.ts';

/** The most batches that the solver may have at once. Two keep it busy, and more would only add lag. */
const MAX_PENDING = 2;
/**
 * The time that a batch should take, in ms: when the device cannot keep up with the set speed, and
 * when skipping ahead.
 */
const BATCH_TIME = { paced: 33, unpaced: 70 };
const MIN_STEPS = 12;
/**
 * In chords: the longest batch over which dye can follow the flow, and the last part of an advance
 * that it follows.
 */
export const DYE = { maxBatch: 0.25, lasts: 9 };

/**
 * Runs a solver in batches. Each batch is some steps and then a read-back that nothing waits for.
 * The latest checkpoint is what is drawn, and what a lost back end is rebuilt from.
 */
export class Runner {
  model!: TunnelModel;
  /** The flow time after all the steps that have been sent to the solver. */
  flowTime!: FlowTime;
  latest!: FlowCheckpoint;
  log = new ForceLog();

  private readonly schedule = new FlowSchedule();
  private pendingBatches = 0;
  private readonly stepClock = new StepClock();
  /** The most steps that a batch may take on this device. */
  private stepLimit = 2 * MIN_STEPS;
  /** ms */
  private lastArrival = 0;

  /** `arrived` is called for each checkpoint, with the chords since the last one. */
  constructor(
    private readonly solverHost: SolverHost<LatticeSolver>,
    private readonly arrived: (chords: number) => void,
  ) {
    solverHost.checkpointer = {
      save: () => this.advance(0),
      restore: () => this.load(this.model, this.latest.state, this.latest.flowTime),
    };
  }

  load(model: TunnelModel, state: FlowState, flowTime: FlowTime): void {
    this.solverHost.invalidateReads();
    this.model = model;
    this.flowTime = flowTime;
    this.latest = new FlowCheckpoint(model, flowTime, state);
    this.solverHost.solver.load(model, state);
  }

  /** Changes to a model with the same grid and time step, and keeps the flow. */
  setModel(model: TunnelModel): void {
    this.model = model;
    this.solverHost.solver.setRules(model);
  }

  /** Plays `elapsed` seconds at `speed` chords a second, which may be Infinity, or as fast as the device can. */
  play(elapsed: number, speed: number): void {
    const { timeStep } = this.model;
    const { solver } = this.solverHost;
    const paced = speed < Infinity;
    const due = paced ? this.stepClock.due(elapsed, speed, timeStep) : Infinity;
    if (due < 1 || Math.max(this.pendingBatches, solver.pending) >= MAX_PENDING || solver.stopped)
      return;
    const longest =
      (paced ? DYE.maxBatch : this.hasFarField ? FAR_FIELD_UPDATE.interval : Infinity) / timeStep;
    const steps = Math.floor(Math.min(due, longest, this.stepLimit));
    const [sent, full] = [performance.now(), this.stepLimit <= Math.min(due, longest)];
    this.stepClock.tick(timeStep, steps);
    this.updateFarField();
    this.runBatch(steps, false).then(
      () => this.adapt(sent, full, paced ? BATCH_TIME.paced : BATCH_TIME.unpaced),
      // A read fails only when the solver is lost, which is reported in its own way.
      () => undefined,
    );
  }

  /** Runs for `chords`, and ends with a complete checkpoint of that moment. */
  async advance(chords: number, signal?: AbortSignal): Promise<void> {
    const { timeStep, grid } = this.model;
    const longest = Math.min(
      maxStepsPerCall(this.solverHost.solver, grid.columns * grid.rows),
      MAX_STEPS,
    );
    const dyed = Math.ceil(DYE.lasts / timeStep);
    let left = Math.round(chords / timeStep);
    this.stepClock.restart();
    do {
      if (signal?.aborted) left = 0;
      if (left > 0) this.updateFarField();
      const steps = Math.min(
        left,
        longest,
        // Stopping for each measurement makes the result the same however an advance is divided.
        this.hasFarField ? this.stepsUntilDue : Infinity,
        left > dyed ? left - dyed : Math.ceil(DYE.maxBatch / 2 / timeStep),
      );
      left -= steps;
      await this.runBatch(steps, left === 0);
    } while (left > 0);
  }

  private get hasFarField(): boolean {
    return this.model.setup.section === 'open';
  }

  private get stepsUntilDue(): number {
    return Math.round((this.flowTime.far.due - this.flowTime.time) / this.model.timeStep);
  }

  /** Measures the far field in the latest checkpoint, if that is due. */
  private updateFarField(): void {
    const { flowTime } = this;
    if (!this.hasFarField || this.stepsUntilDue > 0) return;
    const [target, due] = [farVelocities(this.latest), flowTime.time + FAR_FIELD_UPDATE.interval];
    this.flowTime = { ...flowTime, far: { ...flowTime.far, target, due } };
  }

  private async runBatch(steps: number, whole: boolean): Promise<void> {
    const { model } = this;
    const { solver } = this.solverHost;
    const isValid = this.solverHost.beginRead();
    const flowTime = (this.flowTime = fillSchedule(this.schedule, steps, this.flowTime, model));
    if (steps > 0) solver.run(this.schedule);
    this.pendingBatches++;
    const { forces, ...state } = await solver.read(whole).finally(() => this.pendingBatches--);
    const before = this.latest.flowTime;
    if (!isValid() || flowTime.steps < before.steps) return;
    const coefficient = 2 / (model.rules.speed ** 2 * model.grid.cellsPerChord);
    for (
      let sample = Math.floor(before.steps / SAMPLING) + 1;
      sample * SAMPLING <= flowTime.steps;
      sample++
    ) {
      const at = 2 * (sample % FORCE_SLOTS);
      const time = flowTime.time - (flowTime.steps - sample * SAMPLING) * model.timeStep;
      this.log.add(time, coefficient * forces[at], coefficient * forces[at + 1]);
    }
    this.latest = new FlowCheckpoint(model, flowTime, state);
    this.arrived(flowTime.time - before.time);
  }

  /**
   * Adapts the step limit to how long a batch took. Times are in ms. Only a `full` batch shows
   * whether a longer one would fit.
   */
  private adapt(sent: number, full: boolean, targetTime: number): void {
    const now = performance.now();
    const change = clamp(targetTime / (now - Math.max(sent, this.lastArrival)), 0.8, 1.25);
    this.lastArrival = now;
    if (full) this.stepLimit = clamp(this.stepLimit * change, MIN_STEPS, MAX_STEPS / MAX_PENDING);
  }
}
