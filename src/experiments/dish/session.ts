import type { Field, Film, Host, Parts, Report, Session } from '../../core/experiment.ts';
import { keepsToScene } from '../../core/scenes.ts';
import type { Values } from '../../core/settings.ts';
import type { Backend } from '../../core/solver.ts';
import { USUAL_SHOWING } from '../../core/strobe.ts';
import { modelDish, sameSetup, type DishModel } from '../../physics/dish/model.ts';
import { Settling } from '../../physics/dish/settling.ts';
import { grownSurface, OPENING_SEED, stillSurface } from '../../physics/dish/starts.ts';
import { resample, type Surface } from '../../physics/dish/surface.ts';
import { FAINT_SLOPE, WaveTracker } from '../../physics/dish/wave-tracker.ts';
import { DishAudio } from './audio/audio.ts';
import type { DishSolver } from './backends/solver.ts';
import { Display } from './display.ts';
import { Instruments } from './instruments.ts';
import { faintestShown } from './looks/camera.ts';
import { Meter, type Measurement } from './meter.ts';
import { partsOf } from './parts.ts';
import { Player } from './player.ts';
import { fieldOf, readingsOf } from './readings.ts';
import { reportOn } from './report.ts';
import { SCENES } from './scenes/scenes.ts';
import { specs, type DishSettings } from './settings.ts';
import { showingFor } from './showing.ts';
import { DISSOLVE, Sweep, type Order } from './sweep.ts';

/** A step is this fraction of a wave period. */
const STEPS_IN_A_PERIOD = 8;
/** While the graphs are open, an `advance` is measured at about this many points on its way. */
const ADVANCE_POINTS = 24;

export class DishSession implements Session<DishSettings> {
  readonly backend: Backend;

  private readonly host: Host;
  private readonly solver: DishSolver;
  private readonly player: Player;
  private readonly display: Display;
  private readonly meter: Meter;
  private readonly instruments: Instruments;
  private readonly audio: DishAudio;
  private readonly sweep = new Sweep();
  private readonly waves = new WaveTracker();
  private settings!: DishSettings;
  /** Present while it skips ahead. */
  private settling: Settling | undefined;
  private showing = USUAL_SHOWING;
  /** What rounding has left over from the eighths stepped so far, so that eight make a period. */
  private spareStep = 0;

  constructor(host: Host, solver: DishSolver) {
    this.backend = solver.backend;
    this.host = host;
    this.solver = solver;
    this.player = new Player(solver, {
      shoot: (strobe, adapting) => this.display.shoot(strobe, adapting),
      drawn: (steps) => this.drawn(steps),
    });
    const { player } = this;
    this.display = new Display(host, solver, player.timeline.fingers, () => player.redraw());
    this.meter = new Meter(player, (measurement) => this.measured(measurement));
    this.instruments = new Instruments(player, this.display.stage.probe, (frequency, amplitude) =>
      this.move({ fresh: true }, { frequency, amplitude }),
    );
    this.audio = new DishAudio({
      frequency: () => Number(host.settings().frequency),
      amplitude: () => Number(host.settings().amplitude),
      isPlaying: () => host.isPlaying(),
      play: () => host.play(),
      sing: (frequency, multiple) =>
        this.move({ multiple, fresh: false }, frequency ? { frequency } : {}),
      notify: (message) => host.notify(message),
      refresh: () => host.refresh(),
    });
    host.onChange(() => this.audio.update());
    void solver.lost.then(() => host.reportLoss());
  }

  begin(settings: DishSettings): Promise<void> {
    const model = modelDish(settings);
    const scene = keepsToScene(specs, settings) ? SCENES[settings.scene] : undefined;
    const surface = grownSurface(model, scene?.slope, scene?.shaping?.(model));
    const started = this.startFrom(model, settings, surface, OPENING_SEED);
    scene?.touch?.(this.player.timeline.fingers, settings.width);
    return started;
  }

  prepare(changes: Values, typed: boolean): Promise<Values> {
    const wavenumber =
      this.meter.latest.swell.slope > FAINT_SLOPE ? this.waves.wavenumber : undefined;
    return this.sweep.prepare(changes, typed, this.settings, this.player.model, wavenumber);
  }

  async apply(settings: DishSettings): Promise<void> {
    const { player, sweep } = this;
    const old = player.model;
    const prepared = sweep.take(settings);
    const model =
      prepared?.model ?? (sameSetup(old.setup, settings) ? old : modelDish(settings, old));
    if (settings.speed !== this.settings.speed) player.pace.restart();
    if (model !== old) {
      this.settling = undefined;
      this.instruments.disturb();
      if (prepared?.headStart) this.waves.adopt(model);
      else this.waves.changed(model, player.timeline.time);
      if (!prepared) this.audio.dishChanged();
    }

    if (prepared?.headStart) {
      if (this.host.isPlaying()) this.display.dissolve(DISSOLVE);
      player.timeline.phase = 0;
      this.load(model, settings, prepared.headStart);
      player.redraw(Infinity);
    } else if (model.grid !== old.grid) {
      // The surface is carried over at the very phase on show, so that the picture does not jump.
      await player.catchUp();
      this.load(model, settings, resample(await this.solver.read(), old.grid, model.grid));
      player.redraw();
    } else {
      if (model !== old) player.retune(model);
      this.show(model, settings);
      this.instruments.refresh();
      if (!this.host.isPlaying()) player.redraw();
    }
    // Waiting while it plays would drop frames all through a drag.
    if (!this.host.isPlaying()) await this.solver.idle();
  }

  reset(seed: number): Promise<void> {
    // A sweep may have left a grid that only nearly fits, and one seed must give one run.
    const model = modelDish(this.settings, this.player.model);
    return this.startFrom(model, this.settings, stillSurface(model.grid, seed), seed);
  }

  async advance(seconds: number): Promise<void> {
    const { timeStep, stepsPerCycle } = this.player.model.stepping;
    const steps = Math.round(seconds / timeStep);
    const leg = this.instruments.watched
      ? Math.max(steps / ADVANCE_POINTS, stepsPerCycle)
      : Infinity;
    let left = steps;
    for (; left > leg; left -= Math.ceil(leg)) {
      await this.player.runFlatOut(Math.ceil(leg));
      await this.meter.read();
    }
    await this.stopAfter(left, Infinity);
  }

  step(): Promise<void> {
    const due = this.spareStep + this.player.model.stepping.stepsPerCycle / STEPS_IN_A_PERIOD;
    this.spareStep = due % 1;
    return this.stopAfter(Math.floor(due), 0);
  }

  hold(): Promise<void> {
    const { strobe, model } = this.player;
    return this.stopAfter(strobe.stepsToShown(model.stepping), 0);
  }

  frame(elapsed: number): void {
    const { player, settings } = this;
    this.noteTouch();
    if (this.settling?.progress(player.timeline.time) === 1) this.skip(false);
    const flatOut = this.settling !== undefined || settings.speed === specs.speed.max;
    if (player.frame(elapsed, flatOut ? Infinity : settings.speed, this.showing)) {
      this.meter.played(player.pace.elapsed);
    }
  }

  skip(on: boolean): void {
    const { model, timeline, pace } = this.player;
    this.settling = on ? new Settling(model, timeline.time, this.meter.latest.swell) : undefined;
    pace.restart();
  }

  report(): Report {
    const { model, pace, strobe, aim, timeline } = this.player;
    return reportOn({
      model,
      swell: this.meter.latest.swell,
      faintest: faintestShown(this.settings, model),
      inTime: this.waves.inTime,
      listening: this.audio.isListening,
      // The average lags, and must not claim more than is being tried.
      factor: Math.min(pace.realTimeFactor, aim),
      strobing: strobe.strobing,
      progress: this.settling?.progress(timeline.time),
      drive: (multiple) => {
        this.move({ multiple, fresh: true }, {});
        this.host.play();
      },
      skip: () => {
        this.skip(true);
        this.host.play();
      },
    });
  }

  parts(): Parts {
    return partsOf(this.host, this.display.scales, this.audio, this.instruments);
  }

  async picture(): Promise<HTMLCanvasElement> {
    if (this.host.isPlaying()) {
      // Or it might catch the waves as they pass through flat.
      await this.hold();
      const { swell, model } = this.meter.latest;
      await this.stopAfter(Math.round(swell.toCrest * model.stepping.stepsPerCycle), 0);
    }
    return this.display.picture();
  }

  film(): Film {
    return this.display.film();
  }

  readings(): Promise<Values> {
    return readingsOf(this.player);
  }

  field(): Promise<Field> {
    return fieldOf(this.player);
  }

  tap(x: number, y: number, seconds?: number): void {
    this.player.timeline.fingers.press(x, y, seconds);
    this.noteTouch();
  }

  dispose(): void {
    this.audio.dispose();
    this.sweep.dispose();
    this.meter.dispose();
    this.display.stage.dispose();
    this.solver.dispose();
  }

  /** Moves the controls, with waves to show for it at once. */
  private move(order: Order, changes: Values): void {
    this.sweep.order = order;
    this.host.adjust({ frequency: this.host.settings().frequency, ...changes });
  }

  private noteTouch(): void {
    const { fingers, time } = this.player.timeline;
    if (!fingers.touching) return;
    this.settling = undefined;
    this.instruments.disturb();
    this.waves.touched(time);
  }

  private show(model: DishModel, settings: DishSettings): void {
    this.settings = settings;
    this.display.show(model, settings);
  }

  private load(model: DishModel, settings: DishSettings, surface: Surface): void {
    this.player.load(model, surface);
    this.show(model, settings);
    this.meter.loaded(surface);
  }

  private startFrom(
    model: DishModel,
    settings: DishSettings,
    surface: Surface,
    seed: number,
  ): Promise<void> {
    this.settling = undefined;
    this.spareStep = 0;
    this.player.timeline.restart(seed);
    this.instruments.restart();
    this.waves.adopt(model);
    this.audio.dishChanged();
    this.load(model, settings, surface);
    return this.player.showPresent(Infinity);
  }

  /** Takes the steps, and leaves the picture and the measurements at that moment. */
  private async stopAfter(steps: number, adapting: number): Promise<void> {
    this.settling = undefined;
    await this.player.runFlatOut(steps);
    this.player.strobe.showPresent(this.player.model.stepping);
    await this.meter.read();
    await this.player.showPresent(adapting);
  }

  private measured(measurement: Measurement): void {
    const { model, swell, time } = measurement;
    this.showing = showingFor(model, this.settings, swell);
    this.settling?.measured(time, swell);
    this.waves.measured(model, time, swell);
    this.display.meter(swell, model, time === 0);
    this.instruments.take(measurement);
  }

  private drawn(steps: number): void {
    const { display } = this;
    if (steps > 0 || !this.player.timeline.fingers.touching) display.stage.hands.clearWaitingTap();
    display.drawn();
    this.instruments.follow();
  }
}
