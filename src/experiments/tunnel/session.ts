import type {
  Diagnostics,
  SessionHost,
  Plan,
  Playback,
  Report,
  Session,
} from '../../core/experiment.ts';
import type { Field } from '../../physics/numerics/field.ts';
import { formatNumber } from '../../core/numbers.ts';
import { stale, type Sensors } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import { CanvasDisplay } from '../../kits/apparatus/display.ts';
import { ForceLog } from '../../physics/flow/forces.ts';
import { modelTunnel, sameBody, sameSteps } from '../../physics/flow/model.ts';
import { clockFor } from '../../physics/flow/schedule.ts';
import { FlowCheckpoint } from '../../physics/flow/checkpoint.ts';
import { carryOver, streamOf } from '../../physics/flow/state.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { RateAverage } from '../../runtime/rate-average.ts';
import { SkipAhead } from '../../runtime/skip-ahead.ts';
import type { SolverHost } from '../../runtime/solver-host.ts';
import type { LatticeSolver } from '../../solvers/lattice/solver.ts';
import { TunnelPresenter } from './presenter.ts';
import { Runner } from './runner.ts';
import type { TunnelSettings } from './settings.ts';
import { text } from './strings.ts';

/** Chords that the Step button runs. */
const STEP = 0.1;
/** s over which the pace is averaged. */
const AVERAGING = 1;
/** s of exposure from which the pace says that the picture is an average. */
const NOTICEABLE = 0.05;

/** The tunnel is stepped by a solver, and drawn on a 2D canvas as the small experiments are. */
export class TunnelSession implements Session<TunnelSettings>, Playback {
  readonly playback: Playback = this;
  readonly capture: CanvasDisplay<TunnelSettings>;

  private readonly display: CanvasDisplay<TunnelSettings>;
  private readonly presenter: TunnelPresenter;
  private readonly runner: Runner;
  private readonly skipAhead = new SkipAhead();
  /** Chords a second. */
  private readonly rate = new RateAverage(AVERAGING);
  private seed = OPENING_SEED;
  /** Chords of the checkpoints that have arrived since the last frame. */
  private arrivals = 0;
  /** s of play since the last checkpoint. It is undefined from a pause until the next frame. */
  private waited: number | undefined;

  constructor(
    host: SessionHost,
    readonly recovery: SolverHost<LatticeSolver>,
  ) {
    this.runner = new Runner(recovery, (chords) => {
      this.arrivals += chords;
      this.presenter.arrived(chords, this.waited);
      this.waited &&= 0;
    });
    this.presenter = new TunnelPresenter(host, this.runner);
    this.display = this.capture = new CanvasDisplay(host, this.presenter);
  }

  readonly slots: Session['slots'] = () => this.display.slots();

  get time(): number {
    return this.runner.flowTime.time;
  }

  startWith(settings: TunnelSettings): Promise<void> {
    this.presenter.editor.leave();
    this.presenter.contest.enter();
    this.display.input.gesture = undefined;
    this.display.settings = settings;
    return this.reset(OPENING_SEED);
  }

  async reset(seed: number): Promise<void> {
    const { runner, display } = this;
    const model = modelTunnel(display.settings, runner.model);
    this.seed = seed;
    this.skipAhead.stop();
    display.restart();
    runner.log = new ForceLog();
    runner.load(model, streamOf(model), clockFor(seed));
    this.presenter.start(display.settings);
    display.update();
  }

  async plan(): Promise<Plan<TunnelSettings>> {
    return { commit: (settings) => this.apply(settings) };
  }

  frame(elapsed: number): void {
    this.runner.play(elapsed, this.skipAhead.continues() ? Infinity : this.display.settings.speed);
    this.rate.add(this.arrivals, elapsed);
    this.waited = (this.waited ?? 0) + elapsed;
    this.display.frame(elapsed, this.arrivals > 0 || this.presenter.editor.busy);
    this.arrivals = 0;
  }

  async advance(chords: number, signal?: AbortSignal): Promise<void> {
    this.skipAhead.stop();
    this.waited = undefined;
    await this.runner.advance(chords, signal);
    this.rate.restart();
    this.arrivals = 0;
    this.display.update();
  }

  stepForward(): Promise<void> {
    return this.advance(STEP);
  }

  pause(): Promise<void> {
    return this.advance(0);
  }

  skip(on: boolean): void {
    if (on) this.skipAhead.start({ isReached: () => Boolean(this.runner.log.summary.settled) });
    else this.skipAhead.stop();
  }

  report(): Report {
    const rate = this.rate.value;
    const pace = this.presenter.exposure.length > NOTICEABLE ? text().averaged : text().pace;
    const report = this.display.report(
      rate > 0.02 ? pace(formatNumber(rate, rate < 0.95 ? 1 : 2)) : '',
    );
    return this.skipAhead.goal
      ? { ...report, summary: text().skipping, progress: this.runner.log.summary.waited }
      : report;
  }

  diagnostics(): Diagnostics {
    const { columns, rows } = this.runner.model.grid;
    return { ...this.display.diagnostics(), grid: [columns, rows] };
  }

  async sensors(): Promise<Sensors> {
    const sensors = this.display.sensors();
    const isOld = (): boolean =>
      sensors.changedAt!(['shape', 'angle', 'reynolds', 'x', 'y']) > 0 &&
      !this.runner.log.summary.settled;
    return {
      ...sensors,
      timeUnits: { time: 'c/U', rate: 'U/c' },
      wait: () => (isOld() ? stale(text().waits.oldFlow) : undefined),
    };
  }

  /** While the tunnel plays, the readings describe the latest checkpoint. */
  async readings(): Promise<Values> {
    const { log, latest } = this.runner;
    const { drag, lift, strouhal, settled } = log.summary;
    return {
      time: latest.flowTime.time,
      drag: log.drags.at(-1) ?? 0,
      lift: log.lifts.at(-1) ?? 0,
      meanDrag: drag,
      meanLift: lift,
      strouhal,
      settled: settled !== undefined,
    };
  }

  async field(): Promise<Field> {
    const { model, flowTime } = this.runner;
    return new FlowCheckpoint(model, flowTime, await this.recovery.solver.read(false)).speeds();
  }

  private async apply(settings: TunnelSettings): Promise<void> {
    const { runner, presenter, display } = this;
    const old = runner.model;
    display.change(settings, this.time);
    presenter.settings = settings;
    const restarts = presenter.contest.review(settings);
    if (!sameBody(old.setup, settings)) presenter.contest.enter();
    if (restarts || this.time === 0 || settings.section !== old.setup.section)
      return this.reset(this.seed);
    if (!sameBody(old.setup, settings) || settings.reynolds !== old.setup.reynolds) {
      const model = modelTunnel(settings, old);
      if (sameSteps(old, model)) runner.setModel(model);
      else {
        await runner.advance(0);
        runner.load(model, carryOver(runner.latest.state, old, model), runner.flowTime);
      }
      runner.log.disturb(this.time);
      this.skipAhead.stop();
    }
    if (!display.moving) display.update();
  }
}
