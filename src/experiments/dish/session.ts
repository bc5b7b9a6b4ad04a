import type { BackendChoice } from '../../core/backend-choice.ts';
import type {
  Diagnostics,
  Field,
  Film,
  Handover,
  Host,
  Parts,
  Report,
  Session,
} from '../../core/experiment.ts';
import type { Gauges } from '../../core/gauges.ts';
import type { Values } from '../../core/settings.ts';
import type { Backend } from '../../core/solver.ts';
import { USUAL_SHOWING } from '../../core/strobe.ts';
import { modelDish, sameSetup, type DishModel } from '../../physics/dish/model.ts';
import { Settling } from '../../physics/dish/settling.ts';
import { grownSurface, OPENING_SEED, stillSurface } from '../../physics/dish/starts.ts';
import type { Surface } from '../../physics/dish/surface.ts';
import { FAINT_SLOPE, WaveTracker } from '../../physics/dish/wave-tracker.ts';
import { AudioButtons } from './audio/buttons/buttons.ts';
import { openSolver } from './backends/open.ts';
import type { DishSolver } from './backends/solver.ts';
import { Display } from './display.ts';
import { Follower } from './follower.ts';
import { Instruments } from './instruments.ts';
import { faintestShown } from './looks/camera.ts';
import { Meter, type Measurement } from './meter.ts';
import { openingFor } from './opening.ts';
import { partsOf } from './parts.ts';
import { Player } from './player.ts';
import { fieldOf, readingsOf } from './readings.ts';
import { reportOn } from './report.ts';
import { specs, type DishSettings } from './settings.ts';
import { showingFor } from './showing.ts';
import { Stops } from './stops.ts';
import { text } from './strings.ts';
import { DISSOLVE, Sweep, type Order } from './sweep.ts';

export class DishSession implements Session<DishSettings> {
  private readonly host: Host;
  private readonly player: Player;
  private readonly display: Display;
  private readonly meter: Meter;
  private readonly stops: Stops;
  private readonly instruments: Instruments;
  private readonly sound: AudioButtons;
  private readonly follower = new Follower();
  private readonly sweep = new Sweep(this.follower, () => this.player.solver.idle());
  private readonly waves = new WaveTracker();
  private settings!: DishSettings;
  /** Present while it skips ahead. */
  private settling: Settling | undefined;
  private showing = USUAL_SHOWING;

  constructor(host: Host, solver: DishSolver) {
    this.host = host;
    this.player = new Player(solver, {
      shoot: (strobe, adapting) => this.display.shoot(strobe, adapting),
      drawn: (steps) => this.drawn(steps),
    });
    const { player } = this;
    this.display = new Display(host, player);
    this.meter = new Meter(player, {
      measured: (measurement) => this.measured(measurement),
      blewUp: () => {
        host.notify(text().blewUp);
        void this.reset(OPENING_SEED);
      },
    });
    this.stops = new Stops(player, this.meter, () => (this.settling = undefined));
    this.instruments = new Instruments(player, this.display.stage, (frequency, amplitude) =>
      this.move({ fresh: true }, { frequency, amplitude }),
    );
    this.sound = new AudioButtons({
      frequency: () => Number(host.settings().frequency),
      amplitude: () => Number(host.settings().amplitude),
      isPlaying: () => host.isPlaying(),
      play: () => host.play(),
      sing: (frequency, multiple) =>
        this.move({ multiple, fresh: false }, frequency ? { frequency } : {}),
      notify: (message) => host.notify(message),
      refresh: () => host.refresh(),
    });
    host.onChange(() => this.sound.audio?.update());
    void solver.lost.then(() => host.reportLoss());
  }

  get backend(): Backend {
    return this.player.solver.backend;
  }

  get time(): number {
    return this.player.timeline.time;
  }

  get lost(): boolean {
    return this.player.solver.stopped;
  }

  async offer(choice: BackendChoice): Promise<Handover> {
    const solver = await openSolver(this.host, choice);
    return {
      backend: solver.backend,
      accept: () => this.moveTo(solver),
      decline: () => solver.dispose(),
    };
  }

  async begin(settings: DishSettings): Promise<void> {
    this.display.quality.restoreGrid();
    const model = modelDish(settings);
    const opening = openingFor(settings);
    const surface = grownSurface(model, opening.slope, opening.shaping?.(model));
    const started = this.startFrom(model, settings, surface, OPENING_SEED);
    opening.touch?.(this.player.timeline.fingers, settings.width);
    await started;
    this.sound.getReady();
  }

  prepare(changes: Values, typed: boolean): Promise<Values> {
    const wavenumber =
      this.meter.latest.swell.slope > FAINT_SLOPE ? this.waves.wavenumber : undefined;
    const settings = this.display.quality.forModel({ ...this.settings, ...changes });
    return this.sweep.prepare(changes, typed, settings, this.player.model, wavenumber);
  }

  async apply(settings: DishSettings): Promise<void> {
    const { player, sweep, follower } = this;
    const old = player.model;
    const setup = this.display.quality.forModel(settings);
    const prepared = sweep.take(setup);
    const model = prepared?.model ?? (sameSetup(old.setup, setup) ? old : modelDish(setup, old));
    if (settings.speed !== this.settings.speed) player.pace.restart();
    if (model !== old) {
      this.settling = undefined;
      this.instruments.disturb();
      if (prepared?.headStart) this.waves.adopt(model);
      else this.waves.changed(model, player.timeline.time);
      if (!prepared?.swept) this.sound.audio?.dishChanged();
    }

    if (prepared?.headStart) {
      if (this.host.isPlaying()) this.display.dissolve(DISSOLVE);
      player.timeline.phase = 0;
      this.load(model, settings, prepared.headStart);
      player.redraw(Infinity);
    } else if (model.grid !== old.grid) {
      // The surface is carried over at the very phase on show, so that the picture does not jump.
      await player.catchUp();
      this.load(
        model,
        settings,
        await follower.resample(await this.meter.copy(), old.grid, model.grid),
      );
      player.redraw();
    } else {
      if (model !== old) player.retune(model);
      this.show(model, settings);
      this.instruments.refresh();
      if (!this.host.isPlaying()) player.redraw();
    }
    // Waiting while it plays would drop frames all through a drag.
    if (!this.host.isPlaying()) await player.solver.idle();
  }

  reset(seed: number): Promise<void> {
    this.display.quality.restoreGrid();
    // A sweep may have left a grid that only nearly fits, and one seed must give one run.
    const model = modelDish(this.settings, this.player.model);
    return this.startFrom(model, this.settings, stillSurface(model.grid, seed), seed);
  }

  advance(seconds: number): Promise<void> {
    return this.stops.advance(seconds, this.instruments.watched);
  }

  step(): Promise<void> {
    return this.stops.step();
  }

  hold(): Promise<void> {
    return this.stops.hold();
  }

  frame(elapsed: number): void {
    const { player, settings } = this;
    this.noteTouch();
    if (this.settling?.progress(player.timeline.time) === 1) this.skip(false);
    const flatOut = this.settling !== undefined || settings.speed === specs.speed.max;
    if (!player.frame(elapsed, flatOut ? Infinity : settings.speed, this.showing)) return;
    this.meter.played(player.pace.elapsed);
    if (!flatOut) this.display.quality.played();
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
      listening: this.sound.audio?.isListening ?? false,
      // The average lags, and must not claim more than is being tried.
      factor: Math.min(pace.realTimeFactor, aim),
      strobing: strobe.strobing,
      still: strobe.still,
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
    return partsOf(this.host, this.display.scales, this.sound, this.instruments);
  }

  diagnostics(): Diagnostics {
    const { solver, model, pace } = this.player;
    return {
      adapter: solver.adapter,
      kernel: solver.kernel,
      grid: [model.grid.columns, model.grid.rows],
      picture: this.display.quality.size,
      frameTime: pace.frameTime,
    };
  }

  async gauges(): Promise<Gauges> {
    return (await import('./gauges.ts')).gaugesOf(this.instruments, this.display.stage);
  }

  async picture(backdrop?: string): Promise<HTMLCanvasElement> {
    // Or it might catch the waves as they pass through flat.
    if (this.host.isPlaying()) await this.stops.atCrest();
    return this.display.picture(backdrop);
  }

  film(): Film {
    return this.display.film();
  }

  readings(): Promise<Values> {
    return readingsOf(this.player, this.meter);
  }

  field(): Promise<Field> {
    return fieldOf(this.player, this.meter);
  }

  tap(x: number, y: number, seconds?: number): void {
    this.player.timeline.fingers.press(x, y, seconds);
    this.noteTouch();
  }

  dispose(): void {
    this.sound.dispose();
    this.follower.dispose();
    this.meter.dispose();
    this.display.dispose();
    this.player.solver.dispose();
  }

  private async moveTo(solver: DishSolver): Promise<void> {
    const { host, player, meter } = this;
    // If the old solver is lost, even now, the copy before this one will do.
    if (!this.lost) await meter.read().catch(() => undefined);
    void solver.lost.then(() => host.reportLoss());
    player.solver.dispose();
    player.solver = solver;
    this.display.meetSolver();
    meter.latest.clock.rewind();
    this.load(player.model, this.settings, meter.latest.surface);
    await player.showPresent(0);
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
    this.stops.restart();
    this.player.timeline.restart(seed);
    this.instruments.restart();
    this.waves.adopt(model);
    this.sound.audio?.dishChanged();
    this.load(model, settings, surface);
    return this.player.showPresent(Infinity);
  }

  private measured(measurement: Measurement): void {
    const { model, swell } = measurement;
    const { time } = measurement.clock;
    this.showing = showingFor(measurement, this.settings);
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
