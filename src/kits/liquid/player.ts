import { FramePacer } from '../../runtime/frame-pacer.ts';
import { NO_KEYFRAME, MAX_DISPLAY_RATE, Strobe, type FlashLimits } from '../../runtime/strobe.ts';
import { MAX_STEPS, Schedule } from '../../physics/liquid/schedule.ts';
import type { LiquidTimeline } from '../../physics/liquid/timeline.ts';
import { motionIsReduced } from '../../platform/motion.ts';
import type { WaveModel, RenderingSolverFor } from './contract.ts';
import type { ViewUniforms } from '../../render/liquid/looks/view.ts';
import type { SolverHost } from '../../runtime/solver-host.ts';
import { runInBatches } from '../../runtime/batches.ts';

/** The fewest steps in the frame after a finger lands. */
const FIRST_STEPS = 2;

/** Where a player's pictures go. */
export interface Screen {
  /** The view of what the strobe shows. The exposure gets `adaptSeconds` seconds to adjust to the waves. */
  updateView(strobe: Strobe, adaptSeconds: number): ViewUniforms;
  /** Called just after a picture is handed to the solver, with the number of steps before it. */
  drawn(steps: number): void;
  /** Called once that picture is on the canvas. */
  readonly shown: () => void;
}

/** Makes the pictures in place of the solver's renderer, which then draws nothing and keeps no keyframes. */
export interface Substitute {
  readonly canvas: HTMLCanvasElement;
  /** Called after each run that would have been drawn, with the seconds that the exposure would have had. */
  draw(elapsed: number): void;
  /** Resolves once the canvas shows the present state. */
  idle(): Promise<void>;
  /** A picture of the present state at its best, `size` pixels across. */
  still(size: number): Promise<HTMLCanvasElement>;
  /** Describes time that runs at `factor` × real time. */
  pace(factor: number): string;
}

/** Runs a solver through simulated time, in paced frames or at full speed. */
export class Player<
  Model extends WaveModel,
  State,
  Timeline extends LiquidTimeline<Model> = LiquidTimeline<Model>,
> {
  readonly strobe = new Strobe();
  readonly pacer = new FramePacer();
  model!: Model;
  /** The simulated time ÷ wall time that the last frame was planned for. */
  targetSpeed = 0;
  substitute: Substitute | undefined;
  /** The phase at which a pattern that could hide a finger's ring is flat, on the scale of `Strobe.displayPhase`. */
  flatPhase: number | undefined;

  private readonly schedule = new Schedule();
  private wasTouched = false;

  constructor(
    readonly solverHost: SolverHost<RenderingSolverFor<Model, State>>,
    readonly timeline: Timeline,
    private readonly cellCost: number,
    /** Whether the liquid is flat twice in each cycle. */
    readonly hasStandingWaves: boolean,
    private readonly screen: Screen,
  ) {}

  get solver(): RenderingSolverFor<Model, State> {
    return this.solverHost.solver;
  }

  get canvas(): HTMLCanvasElement {
    return (this.substitute ?? this.solver).canvas;
  }

  /** The work in a step, counted in cells of the surface solver. */
  private get stepCost(): number {
    const { columns, rows } = this.model.cells ?? this.model.grid;
    return this.cellCost * columns * rows;
  }

  load(model: Model, state: State): void {
    this.model = model;
    this.solverHost.invalidateReads();
    this.solver.load(model.grid, model.rules, state);
    this.strobe.showPresent(model.stepping);
  }

  /** Changes the model and keeps the state. The new grid must have the same cells. */
  setModel(model: Model): void {
    this.model = model;
    this.solver.setRules(model.rules, model.grid);
  }

  /** Plays `elapsed` seconds of wall time at `speed` × real time. False if the solver was busy. */
  frame(elapsed: number, speed: number, limits: FlashLimits): boolean {
    const { pacer, strobe } = this;
    const { waveFrequency, stepping } = this.model;
    const { touching } = this.timeline.fingers;
    if (!pacer.tick(elapsed, this.solver.pending, touching)) return false;
    const cycleCost = stepping.stepsPerCycle * this.stepCost;
    const rate = pacer.rate(
      speed * waveFrequency,
      limits.rate,
      cycleCost,
      MAX_STEPS / stepping.stepsPerCycle,
    );
    this.targetSpeed = rate / waveFrequency;
    // With reduced motion the picture is held still, unless the user touches it or chooses slow motion.
    strobe.still = motionIsReduced() && !pacer.touched && speed * waveFrequency > MAX_DISPLAY_RATE;
    this.linger(speed * waveFrequency, rate, limits);
    // In the slowest motion a frame may hold no step, and a new touch must not wait for one.
    if (touching && !this.wasTouched && !strobe.strobing && !strobe.frozen)
      strobe.jump(FIRST_STEPS / stepping.stepsPerCycle);
    this.wasTouched = touching;
    strobe.advanceFrame(pacer.elapsed, rate, limits, stepping, MAX_STEPS);
    this.run(strobe.steps, strobe.keyframeAfter, pacer.elapsed);
    pacer.finish(strobe.cycles / waveFrequency);
    return true;
  }

  /** `shown` is called in place of the screen's, while the picture can be copied from the canvas. */
  redraw(adaptSeconds: number = 0, shown?: () => void): void {
    this.run(0, NO_KEYFRAME, adaptSeconds, shown);
  }

  /** Draws one more picture after the present frame, and resolves with the seconds that it took. */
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
  runWithoutDrawing(steps: number, signal?: AbortSignal): Promise<void> {
    const run = (count: number): void => {
      this.timeline.fillSchedule(this.schedule, count, this.model);
      this.solver.run(this.schedule, NO_KEYFRAME);
    };
    return runInBatches(this.solver, this.stepCost, steps, run, signal);
  }

  /** Runs on, for less than a cycle, to the phase on screen. */
  async catchUp(): Promise<void> {
    await this.runWithoutDrawing(this.strobe.stepsToDisplayPhase(this.model.stepping));
    this.strobe.showPresent(this.model.stepping);
  }

  /** Draws the state exactly as it is. */
  showPresent(adaptSeconds: number): Promise<void> {
    this.strobe.showPresent(this.model.stepping);
    this.pacer.restart();
    this.run(0, 0, adaptSeconds);
    return (this.substitute ?? this.solver).idle();
  }

  /**
   * The strobe lingers at the crest. After a touch, time lingers where the pattern is flat and the ring shows
   * alone. Slow motion that the user has chosen stays steady, since it may be timed.
   */
  private linger(asked: number, rate: number, limits: FlashLimits): void {
    const { pacer, strobe } = this;
    const may = this.hasStandingWaves && asked > MAX_DISPLAY_RATE;
    if (pacer.touched) {
      strobe.lingerAt = may ? this.flatPhase : undefined;
      pacer.lingers = strobe.lingerAt !== undefined;
    } else strobe.lingerAt = may && rate > limits.rate ? limits.crest : undefined;
  }

  private run(
    steps: number,
    keyframeAfter: number,
    adaptSeconds: number,
    shown = this.screen.shown,
  ): void {
    if (this.solver.stopped) return;
    this.timeline.fillSchedule(this.schedule, steps, this.model);
    const view = this.screen.updateView(this.strobe, adaptSeconds);
    if (this.substitute) this.solver.run(this.schedule, NO_KEYFRAME);
    else this.solver.run(this.schedule, keyframeAfter, view, shown);
    this.substitute?.draw(adaptSeconds);
    this.screen.drawn(steps);
  }
}

export type AnyPlayer = Player<WaveModel, unknown>;
