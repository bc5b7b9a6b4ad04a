import type { Field, Host, Report, Session } from '../../core/experiment.ts';
import { Pace } from '../../core/pace.ts';
import type { Values } from '../../core/settings.ts';
import type { Backend } from '../../core/solver.ts';
import { NO_KEY, SHOWN_RATE, Strobe, type Stepping } from '../../core/strobe.ts';
import { modelDish, type DishModel } from '../../physics/dish/model.ts';
import { MOST_STEPS, Schedule } from '../../physics/dish/schedule.ts';
import { grownSurface, stillSurface } from '../../physics/dish/starts.ts';
import {
  heightField,
  level,
  resample,
  rmsHeight,
  swellOf,
  type Surface,
  type Swell,
} from '../../physics/dish/surface.ts';
import { Timeline } from '../../physics/dish/timeline.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { DishSolver } from './backends/solver.ts';
import { Camera } from './looks/camera.ts';
import { reportOn } from './report.ts';
import type { DishSettings } from './settings.ts';
import { DishStage } from './stage.ts';

/** A link shows everyone the same pattern. */
const OPENING_SEED = 1;
/** Cell-steps in one run when going flat out: few enough not to trip a slow GPU's watchdog. */
const LARGEST_RUN = 1e7;
/** The waves are measured after this many frames, or as many more as a large grid has cells. */
const METERING = { frames: 15, cells: 50_000 };

export class DishSession implements Session<DishSettings> {
  readonly backend: Backend;

  private readonly host: Host;
  private readonly solver: DishSolver;
  private readonly stage: DishStage;
  private readonly timeline = new Timeline();
  private readonly schedule = new Schedule();
  private readonly strobe = new Strobe();
  private readonly pace = new Pace();
  private readonly camera = new Camera();
  private model!: DishModel;
  private stepping!: Stepping;
  /** As last measured. */
  private swell!: Swell;
  private framesSinceMetering = 0;

  constructor(host: Host, solver: DishSolver) {
    this.backend = solver.backend;
    this.host = host;
    this.solver = solver;
    this.stage = new DishStage(host, solver, this.timeline.fingers, () => this.run(0, NO_KEY, 0));
    void solver.lost.then(() => host.reportLoss());
  }

  begin(settings: DishSettings): Promise<void> {
    this.adopt(modelDish(settings), settings);
    return this.startFrom(grownSurface(this.model, OPENING_SEED), OPENING_SEED);
  }

  async apply(settings: DishSettings): Promise<void> {
    const old = this.model;
    const model = modelDish(settings, old);
    if (model.grid === old.grid) {
      this.adopt(model, settings);
      this.solver.setRules(model.rules);
      // The next frame will show it, and waiting here would drop frames all through a drag.
      if (this.host.isPlaying()) return;
    } else {
      // The surface is carried over at the very phase on show, so that the picture does not jump.
      await this.runFlatOut(this.strobe.stepsToShown(this.stepping));
      const surface = resample(await this.solver.read(), old.grid, model.grid);
      this.adopt(model, settings);
      this.load(surface);
    }
    this.run(0, NO_KEY, 0);
    await this.solver.idle();
  }

  reset(seed: number): Promise<void> {
    return this.startFrom(stillSurface(this.model.grid, seed), seed);
  }

  async advance(seconds: number): Promise<void> {
    await this.runFlatOut(Math.round(seconds / this.stepping.timeStep));
    this.meter(await this.solver.read());
    await this.showPresent(Infinity);
  }

  async hold(): Promise<void> {
    await this.runFlatOut(this.strobe.stepsToShown(this.stepping));
    await this.showPresent(0);
  }

  frame(elapsed: number): void {
    const { pace, strobe, stepping, model } = this;
    if (!pace.tick(elapsed, this.solver.pending, this.timeline.fingers.touching)) return;
    const rate = pace.rate(model.waveFrequency, stepping.stepsPerCycle * model.grid.record.length);
    strobe.plan(pace.elapsed, rate, stepping, MOST_STEPS);
    this.run(strobe.steps, strobe.keyAfter, pace.elapsed);
    pace.finish(strobe.steps * stepping.timeStep);
    this.framesSinceMetering++;
  }

  report(): Report {
    const { model, pace } = this;
    if (
      this.framesSinceMetering >
      METERING.frames * Math.max(1, model.grid.record.length / METERING.cells)
    ) {
      void this.meterInBackground();
    }
    const slowMotion = Math.min(pace.realTimeFactor, SHOWN_RATE / model.waveFrequency);
    return reportOn(model, this.swell, pace.slowedByTouch ? slowMotion : pace.realTimeFactor);
  }

  async readings(): Promise<Values> {
    const { model } = this;
    const now = { time: this.timeline.time, realTimeFactor: this.pace.realTimeFactor };
    const { height } = level(model.grid, await this.solver.read());
    return {
      ...now,
      threshold: model.onset.threshold,
      wavelength: model.wavelength,
      response: model.onset.response,
      dishThreshold: model.dishThreshold.amplitude,
      splashLimit: model.splashLimit,
      rms: rmsHeight(model.grid, height),
    };
  }

  async field(): Promise<Field> {
    const { grid } = this.model;
    return heightField(grid, level(grid, await this.solver.read()).height);
  }

  tap(x: number, y: number, seconds?: number): void {
    this.timeline.fingers.press(x, y, seconds);
  }

  dispose(): void {
    this.stage.dispose();
    this.solver.dispose();
  }

  private adopt(model: DishModel, settings: DishSettings): void {
    const { timeStep } = model.rules.coefficients;
    this.model = model;
    this.stepping = { timeStep, stepsPerCycle: Math.round(1 / (model.waveFrequency * timeStep)) };
    this.camera.frame(model, settings.look);
    this.stage.show(settings);
  }

  private startFrom(surface: Surface, seed: number): Promise<void> {
    this.timeline.restart(seed);
    this.pace.restart();
    this.load(surface);
    this.run(0, NO_KEY, Infinity);
    return this.solver.idle();
  }

  private load(surface: Surface): void {
    this.solver.load(this.model.grid, this.model.rules, surface);
    this.strobe.showPresent(this.stepping);
    this.meter(surface);
  }

  /** Takes the steps and draws, with the camera given `adapting` seconds to suit the waves. */
  private run(steps: number, keyAfter: number, adapting: number): void {
    this.timeline.plan(this.schedule, steps, this.model);
    if (steps > 0 || !this.timeline.fingers.touching) this.stage.hideMarker();
    this.solver.run(
      this.schedule,
      keyAfter,
      this.camera.shoot(this.strobe, this.stage.size, adapting),
    );
  }

  /** Takes the steps without drawing. */
  private async runFlatOut(steps: number): Promise<void> {
    const most = clamp(Math.floor(LARGEST_RUN / this.model.grid.record.length), 1, MOST_STEPS);
    for (let left = steps; left > 0; left -= most) {
      const previous = this.solver.idle();
      this.timeline.plan(this.schedule, Math.min(left, most), this.model);
      this.solver.run(this.schedule, NO_KEY);
      await previous;
    }
  }

  private showPresent(adapting: number): Promise<void> {
    this.strobe.showPresent(this.stepping);
    this.pace.restart();
    this.run(0, 0, adapting);
    return this.solver.idle();
  }

  private meter(surface: Surface): void {
    this.swell = swellOf(this.model.grid, surface, 2 * Math.PI * this.model.waveFrequency);
    this.framesSinceMetering = 0;
    this.camera.meter(this.swell, this.model);
  }

  private async meterInBackground(): Promise<void> {
    const before = this.swell;
    this.framesSinceMetering = 0;
    // A read fails only when the solver is lost, which is reported in its own way.
    const surface = await this.solver.read().catch(() => undefined);
    // A surface loaded meanwhile has been measured already, and makes this one stale.
    if (surface && this.swell === before) this.meter(surface);
  }
}
