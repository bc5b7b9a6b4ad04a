import { FramePacer } from '../../runtime/frame-pacer.ts';
import { NO_KEYFRAME, SHOWN_RATE, Strobe, type FlashLimits } from '../../runtime/strobe.ts';
import { MAX_STEPS, Schedule } from '../../physics/liquid/schedule.ts';
import type { LiquidTimeline } from '../../physics/liquid/timeline.ts';
import { motionIsReduced } from '../../platform/motion.ts';
import type { WaveModel, BackendFor } from './contract.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { SolverHost } from '../../runtime/solver-host.ts';
import { runInBatches } from '../../runtime/batches.ts';

/** The fewest steps in the frame after a finger lands. */
const FIRST_STEPS = 2;

/** Where a player's pictures go. */
export interface Screen {
  /** The view of what the strobe shows. The camera gets `adapting` seconds to adjust to the waves. */
  updateView(strobe: Strobe, adapting: number): View;
  /** Called just after a picture is handed to the solver, with the number of steps before it. */
  drawn(steps: number): void;
}

/** Runs a solver through simulated time: in frames paced for the eye, or flat out. */
export class Player<
  Model extends WaveModel,
  State,
  Timeline extends LiquidTimeline<Model> = LiquidTimeline<Model>,
> {
  readonly strobe = new Strobe();
  readonly pacer = new FramePacer();
  model!: Model;
  /** Simulated time ÷ wall time, as the last frame meant it to be. */
  targetSpeed = 0;

  private readonly schedule = new Schedule();
  private wasTouched = false;

  constructor(
    readonly solvers: SolverHost<BackendFor<Model, State>>,
    readonly timeline: Timeline,
    private readonly cellCost: number,
    private readonly screen: Screen,
  ) {}

  get solver(): BackendFor<Model, State> {
    return this.solvers.solver;
  }

  /** The work in a step, counted in cells of the surface solver. */
  private get stepCost(): number {
    const { columns, rows } = this.model.cells ?? this.model.grid;
    return this.cellCost * columns * rows;
  }

  load(model: Model, state: State): void {
    this.model = model;
    this.solvers.invalidateReads();
    this.solver.load(model.grid, model.rules, state);
    this.strobe.showPresent(model.stepping);
  }

  /** For a model whose grid has as many cells. */
  retune(model: Model): void {
    this.model = model;
    this.solver.setRules(model.rules, model.grid);
  }

  /** Plays `elapsed` seconds of wall time at `speed` × real time. False if the solver was busy. */
  frame(elapsed: number, speed: number, limits: FlashLimits): boolean {
    const { pacer: pace, strobe } = this;
    const { waveFrequency, stepping } = this.model;
    const { touching } = this.timeline.fingers;
    if (!pace.tick(elapsed, this.solver.pending, touching)) return false;
    const cycleCost = stepping.stepsPerCycle * this.stepCost;
    const rate = pace.rate(
      speed * waveFrequency,
      limits.rate,
      cycleCost,
      MAX_STEPS / stepping.stepsPerCycle,
    );
    this.targetSpeed = rate / waveFrequency;
    // A touch and a slow speed each ask to see the water move.
    strobe.still = motionIsReduced() && !pace.touched && speed * waveFrequency > SHOWN_RATE;
    // In the slowest motion a frame may hold no step, and a new touch must not wait for one.
    if (touching && !this.wasTouched && !strobe.strobing)
      strobe.jump(FIRST_STEPS / stepping.stepsPerCycle);
    this.wasTouched = touching;
    strobe.plan(pace.elapsed, rate, limits, stepping, MAX_STEPS);
    this.run(strobe.steps, strobe.keyframeAfter, pace.elapsed);
    pace.finish(strobe.cycles / waveFrequency);
    return true;
  }

  redraw(adapting: number = 0): void {
    this.run(0, NO_KEYFRAME, adapting);
  }

  /** Draws once more after the frame in hand, and resolves with the seconds that it took. */
  async timePicture(): Promise<number> {
    await new Promise((resolve) => setTimeout(resolve));
    const earlier = this.solver.idle();
    this.redraw();
    const drawn = this.solver.idle();
    await earlier;
    const start = performance.now();
    await drawn;
    return (performance.now() - start) / 1000;
  }

  /** Takes the steps without drawing. */
  runFlatOut(steps: number, signal?: AbortSignal): Promise<void> {
    const run = (count: number): void => {
      this.timeline.plan(this.schedule, count, this.model);
      this.solver.run(this.schedule, NO_KEYFRAME);
    };
    return runInBatches(this.solver, this.stepCost, steps, run, signal);
  }

  /** Runs on, for less than a cycle, to the phase on show. */
  async catchUp(): Promise<void> {
    await this.runFlatOut(this.strobe.stepsToShown(this.model.stepping));
    this.strobe.showPresent(this.model.stepping);
  }

  /** Draws the state exactly as it is. */
  showPresent(adapting: number): Promise<void> {
    this.strobe.showPresent(this.model.stepping);
    this.pacer.restart();
    this.run(0, 0, adapting);
    return this.solver.idle();
  }

  private run(steps: number, keyframeAfter: number, adapting: number): void {
    if (this.solver.stopped) return;
    this.timeline.plan(this.schedule, steps, this.model);
    this.solver.run(this.schedule, keyframeAfter, this.screen.updateView(this.strobe, adapting));
    this.screen.drawn(steps);
  }
}

export type AnyPlayer = Player<WaveModel, unknown>;
