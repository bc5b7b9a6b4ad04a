import type { BackendChoice } from '../../core/backend-choice.ts';
import type { Diagnostics, Field, Handover, Host, Report, Session } from '../../core/experiment.ts';
import { stale, type Sensors } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import type { Backend } from '../../core/solver.ts';
import { ForceLog } from '../../physics/flow/forces.ts';
import { modelTunnel, sameBody, sameSteps } from '../../physics/flow/model.ts';
import { clockFor } from '../../physics/flow/schedule.ts';
import { Snapshot } from '../../physics/flow/snapshot.ts';
import { carryOver, streamOf } from '../../physics/flow/state.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { StagedSession } from '../../kits/apparatus/staged-session.ts';
import { openSolver } from '../../runtime/open-solver.ts';
import { latticeBackends } from '../../solvers/lattice/backends.ts';
import type { LatticeSolver } from '../../solvers/lattice/solver.ts';
import { TunnelExhibit } from './exhibit.ts';
import { Runner } from './runner.ts';
import type { TunnelSettings } from './settings.ts';
import { text } from './strings.ts';

/** Chords that the Step button runs. */
const STEP = 0.1;
/** s over which the pace is averaged. */
const AVERAGING = 1;
/** s of exposure from which the pace says that the picture is a mean. */
const NOTICEABLE = 0.05;

export class TunnelSession
  extends StagedSession<TunnelSettings, TunnelExhibit>
  implements Session<TunnelSettings>
{
  private readonly runner: Runner;
  private seed = OPENING_SEED;
  /** Chords that have arrived since the last frame, and chords a second lately. */
  private arrivals = 0;
  private rate = 0;
  private skipping = false;
  /** s of play since the last snapshot. It is undefined from a pause until the next frame. */
  private waited: number | undefined;

  constructor(host: Host, solver: LatticeSolver) {
    const runner = new Runner(solver, (chords) => this.arrived(chords));
    super(host, new TunnelExhibit(host, runner));
    this.runner = runner;
    void solver.lost.then(() => host.reportLoss());
  }

  get backend(): Backend {
    return this.runner.solver.backend;
  }

  get time(): number {
    return this.runner.clock.time;
  }

  get lost(): boolean {
    return this.runner.solver.stopped;
  }

  async offer(choice: BackendChoice): Promise<Handover> {
    const solver = await openSolver(latticeBackends, choice, this.host.notify);
    return {
      backend: solver.backend,
      accept: () => this.moveTo(solver),
      decline: () => solver.dispose(),
    };
  }

  async begin(settings: TunnelSettings): Promise<void> {
    this.apparatus.editor.leave();
    this.apparatus.contest.enter();
    this.hands.grip = undefined;
    this.settings = settings;
    await this.reset(OPENING_SEED);
  }

  async apply(settings: TunnelSettings): Promise<void> {
    const { runner, apparatus } = this;
    const old = runner.model;
    this.change(settings, this.time);
    apparatus.settings = settings;
    const restarts = apparatus.contest.review(settings);
    if (!sameBody(old.setup, settings)) apparatus.contest.enter();
    if (restarts || this.time === 0 || settings.section !== old.setup.section)
      return this.reset(this.seed);
    if (!sameBody(old.setup, settings) || settings.reynolds !== old.setup.reynolds) {
      const model = modelTunnel(settings, old);
      if (sameSteps(old, model)) runner.retune(model);
      else {
        await runner.advance(0);
        runner.load(model, carryOver(runner.latest.state, old, model), runner.clock);
      }
      runner.log.disturb(this.time);
      this.skipping = false;
    }
    if (!this.moving) this.show();
  }

  async reset(seed: number): Promise<void> {
    const { runner, apparatus, settings } = this;
    const model = modelTunnel(settings, runner.model);
    this.seed = seed;
    this.skipping = false;
    this.changes.clear();
    runner.log = new ForceLog();
    runner.load(model, streamOf(model), clockFor(seed));
    apparatus.start(settings);
    this.show();
  }

  async advance(chords: number, signal?: AbortSignal): Promise<void> {
    this.skipping = false;
    this.waited = undefined;
    await this.runner.advance(chords, signal);
    this.rate = this.arrivals = 0;
    this.show();
  }

  step(): Promise<void> {
    return this.advance(STEP);
  }

  hold(): Promise<void> {
    return this.advance(0);
  }

  frame(elapsed: number): void {
    const { runner, apparatus } = this;
    this.skipping &&= !runner.log.summary.settled;
    runner.play(this.skipping ? Infinity : elapsed * this.settings.speed);
    this.rate +=
      (1 - Math.exp(-elapsed / AVERAGING)) * (this.arrivals / Math.max(elapsed, 1e-3) - this.rate);
    this.waited = (this.waited ?? 0) + elapsed;
    this.showFrame(elapsed, this.arrivals > 0 || apparatus.editor.busy);
    this.arrivals = 0;
  }

  skip(on: boolean): void {
    this.skipping = on;
  }

  override report(): Report {
    const report = super.report();
    return this.skipping
      ? { ...report, summary: text().skipping, progress: this.runner.log.summary.waited }
      : report;
  }

  override diagnostics(): Diagnostics {
    const { solver, model } = this.runner;
    return {
      ...super.diagnostics(),
      adapter: solver.adapter,
      grid: [model.grid.columns, model.grid.rows],
    };
  }

  override async sensors(): Promise<Sensors> {
    const sensors = await super.sensors();
    const isOld = (): boolean =>
      sensors.changedAt!(['shape', 'angle', 'reynolds', 'x', 'y']) > 0 &&
      !this.runner.log.summary.settled;
    return {
      ...sensors,
      clock: { time: 'c/U', rate: 'U/c' },
      wait: () => (isOld() ? stale(text().waits.oldFlow) : undefined),
    };
  }

  async readings(): Promise<Values> {
    // While it plays, these are of the latest snapshot.
    const { log, latest } = this.runner;
    const { drag, lift, strouhal, settled } = log.summary;
    return {
      time: latest.clock.time,
      drag: log.drags.at(-1) ?? 0,
      lift: log.lifts.at(-1) ?? 0,
      meanDrag: drag,
      meanLift: lift,
      strouhal,
      settled: settled !== undefined,
    };
  }

  async field(): Promise<Field> {
    const { model, clock, solver } = this.runner;
    return new Snapshot(model, clock, await solver.read(false)).speeds();
  }

  override dispose(): void {
    this.apparatus.dispose();
    this.runner.dispose();
    super.dispose();
  }

  protected pace(): string {
    const { rate, apparatus } = this;
    if (rate <= 0.02) return '';
    const words = apparatus.exposure.length > NOTICEABLE ? text().averaged : text().pace;
    return words(formatNumber(rate, rate < 0.95 ? 1 : 2));
  }

  private arrived(chords: number): void {
    this.arrivals += chords;
    this.apparatus.arrived(chords, this.waited);
    this.waited &&= 0;
  }

  private async moveTo(solver: LatticeSolver): Promise<void> {
    const { host, runner } = this;
    // If the old solver is lost, even now, the snapshot before this one will do.
    if (!this.lost) await runner.advance(0).catch(() => undefined);
    void solver.lost.then(() => host.reportLoss());
    runner.solver.dispose();
    runner.solver = solver;
    runner.load(runner.model, runner.latest.state, runner.latest.clock);
  }
}
