import type { BackendChoice } from '../../core/backend-choice.ts';
import type { Diagnostics, Film, Handover, Host } from '../../core/experiment.ts';
import type { Backend } from '../../core/solver.ts';
import { DEFAULT_FLASH_LIMITS } from '../../runtime/strobe.ts';
import type { WaveStats } from '../../physics/liquid/surface.ts';
import type { LiquidTimeline } from '../../physics/liquid/timeline.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { AudioButtons } from './audio/buttons/buttons.ts';
import type { WaveModel, BackendFor } from './contract.ts';
import { Display } from './display.ts';
import { PLAIN_VIEW } from '../../render/liquid/looks/view.ts';
import { Meter, type Checkpoint } from './meter.ts';
import { Player } from './player.ts';
import { waveSpecs, type WaveSettings } from './settings.ts';
import { flashLimitsFor } from './flash-limits.ts';
import type { StageDecoration } from '../../render/liquid/stage/stage.ts';
import { StepController } from './step-controller.ts';
import { text } from './strings.ts';

/** All that the dish's session and the pool's do alike. */
export abstract class WaveSession<
  Model extends WaveModel,
  State,
  Settings extends WaveSettings,
  Timeline extends LiquidTimeline<Model>,
> {
  protected readonly player: Player<Model, State, Timeline>;
  protected readonly display: Display;
  protected readonly meter: Meter<Model, State>;
  protected readonly stops: StepController<Model, State>;
  protected readonly sound: AudioButtons;
  protected settings!: Settings;
  private showing = DEFAULT_FLASH_LIMITS;

  constructor(
    protected readonly host: Host,
    solver: BackendFor<Model, State>,
    timeline: Timeline,
  ) {
    this.player = new Player(solver, timeline, {
      stepCost: (model) => this.stepCost(model),
      shoot: (strobe, adapting) => this.display.shoot(strobe, adapting),
      drawn: (steps) => this.drawn(steps),
    });
    this.display = new Display(host, this.player, () => this.coarsenGrid?.());
    this.meter = new Meter(this.player, {
      read: () => this.read(),
      isSound: (state) => this.isSound(state),
      waveStatsOf: (model, state) => this.waveStatsOf(model, state),
      measured: (measurement) => this.measured(measurement),
      blewUp: () => {
        host.notify(() => text().blewUp);
        void this.reset(OPENING_SEED);
      },
    });
    this.stops = new StepController(this.player, this.meter, () => void this.skip(false));
    this.sound = new AudioButtons({
      frequency: () => Number(host.settings().frequency),
      amplitude: () => this.askedAmplitude(),
      isPlaying: () => host.isPlaying(),
      play: () => host.play(),
      sing: (frequency, multiple) => this.sing(frequency, multiple),
      notify: host.notify,
      refresh: () => host.refresh(),
    });
    host.onChange(() => this.sound.audio?.update());
    host.onStart(() => this.sound.audio?.yieldToScene());
    void solver.lost.then(() => host.reportLoss());
  }

  abstract begin(settings: Settings): Promise<void>;
  abstract reset(seed: number): Promise<void>;
  abstract skip(on: boolean): void | Promise<void>;
  /** Whether it is skipping ahead, which it may first decide to stop. */
  protected abstract keepSkipping(): boolean;
  protected abstract openSolver(choice: BackendChoice): Promise<BackendFor<Model, State>>;
  /** The work in a step, counted in steps of one cell of the dish. */
  protected abstract stepCost(model: Model): number;
  protected abstract isSound(state: State): boolean;
  protected abstract waveStatsOf(model: Model, state: State): WaveStats;
  protected abstract dressing(model: Model, settings: Settings): StageDecoration;
  /** g, as the controls show it now. */
  protected abstract askedAmplitude(): number;
  /** As `AudioLink.sing`. */
  protected abstract sing(frequency: number | undefined, multiple: number): void;
  /** Called on each frame while a finger is down, and on a script's tap. */
  protected abstract touched(): void;
  /** The last resort of automatic quality. */
  protected coarsenGrid?(): void;

  get backend(): Backend {
    return this.player.solver.backend;
  }

  get time(): number {
    return this.player.timeline.time;
  }

  get lost(): boolean {
    return this.player.solver.stopped;
  }

  /** Begins, or else releases everything. */
  async started(settings: Settings): Promise<this> {
    try {
      await this.begin(settings);
    } catch (error) {
      this.dispose();
      throw error;
    }
    return this;
  }

  async offer(choice: BackendChoice): Promise<Handover> {
    const solver = await this.openSolver(choice);
    return {
      backend: solver.backend,
      accept: () => this.moveTo(solver),
      decline: () => solver.dispose(),
    };
  }

  step(): Promise<void> {
    return this.stops.step();
  }

  hold(): Promise<void> {
    return this.stops.hold();
  }

  frame(elapsed: number): void {
    const { player, settings } = this;
    if (player.timeline.fingers.touching) this.touched();
    const flatOut = this.keepSkipping() || settings.speed === waveSpecs.speed.max;
    if (!player.frame(elapsed, flatOut ? Infinity : settings.speed, this.showing)) return;
    this.meter.played(player.pace.elapsed);
    if (!flatOut) this.display.quality.played();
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

  async picture(backdrop?: string): Promise<HTMLCanvasElement> {
    // Or it might catch the waves as they pass through flat.
    if (this.host.isPlaying()) await this.stops.atCrest();
    return this.display.picture(backdrop);
  }

  film(): Promise<Film> {
    return this.display.film();
  }

  tap(x: number, y: number, seconds?: number): void {
    this.player.timeline.fingers.press(x, y, seconds);
    this.touched();
  }

  dispose(): void {
    this.sound.dispose();
    this.meter.dispose();
    this.display.dispose();
    this.player.solver.dispose();
  }

  protected read(): Promise<State> {
    return this.player.solver.read();
  }

  protected async moveTo(solver: BackendFor<Model, State>): Promise<void> {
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

  protected show(model: Model, settings: Settings): void {
    if (settings.speed !== this.settings?.speed) this.player.pace.restart();
    this.settings = settings;
    this.display.show(model, { ...PLAIN_VIEW, ...settings }, this.dressing(model, settings));
  }

  protected load(model: Model, settings: Settings, state: State): void {
    this.player.load(model, state);
    this.show(model, settings);
    this.meter.loaded(state);
  }

  protected startFrom(model: Model, settings: Settings, state: State, seed: number): Promise<void> {
    void this.skip(false);
    this.stops.restart();
    this.player.timeline.restart(seed);
    this.sound.audio?.thresholdChanged();
    this.load(model, settings, state);
    return this.player.showPresent(Infinity);
  }

  protected measured(measurement: Checkpoint<Model, State>): void {
    const { model, stats, clock } = measurement;
    this.showing = flashLimitsFor(measurement, this.settings);
    this.display.meter(stats, model, clock.time === 0);
  }

  protected drawn(steps: number): void {
    const { display } = this;
    if (steps > 0 || !this.player.timeline.fingers.touching) display.stage.hands.clearWaitingTap();
    display.drawn();
  }
}
