import type { BackendChoice } from '../../core/backend-choice.ts';
import type { Field, Host, Parts, Report, Session } from '../../core/experiment.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import {
  modelDish,
  sameSetup,
  sameThreshold,
  type DishModel,
} from '../../physics/faraday/model.ts';
import { resample } from '../../physics/faraday/grid.ts';
import type { Settling } from '../../physics/faraday/settling.ts';
import { grownSurface, stillSurface } from '../../physics/faraday/starts.ts';
import { flatSurface, isFiniteSurface, waveStatsOf } from '../../physics/surface/surface.ts';
import { Timeline } from '../../physics/faraday/timeline.ts';
import { FAINT_SLOPE, WaveTracker } from '../../physics/faraday/wave-tracker.ts';
import type { Surface, WaveStats } from '../../physics/liquid/surface.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { fetchSoon } from '../../platform/late.ts';
import { paceOf } from '../../kits/liquid/report.ts';
import { WaveSession } from '../../kits/liquid/session.ts';
import type { StageDecoration } from '../../render/liquid/stage/stage.ts';
import { openLiquidBackend } from '../../kits/liquid/backends/open.ts';
import { surfaceMethod } from '../../solvers/surface/method.ts';
import type { BackendFor } from '../../kits/liquid/contract.ts';
import { Coarsening } from './coarsening.ts';
import type { Checkpoint, Probed } from './contract.ts';
import { decorationOf } from './decoration.ts';
import { Instruments } from './instruments.ts';
import { faintestShown } from '../../render/liquid/looks/camera.ts';
import { loadModes } from './load-modes.ts';
import { openingFor } from './opening.ts';
import { partsOf } from './parts.ts';
import { fieldOf, readingsOf } from './readings.ts';
import { reportOn } from './report.ts';
import type { DishSettings } from './settings.ts';
import type { Order, Sweep } from './sweep.ts';

export class DishSession
  extends WaveSession<DishModel, Probed, DishSettings, Timeline>
  implements Session<DishSettings>
{
  private readonly instruments = new Instruments(
    this.player,
    this.display.stage,
    (frequency, amplitude) => this.move({ fresh: true }, { frequency, amplitude }),
  );
  private readonly coarsening = new Coarsening();
  /** It is loaded just after the first frame. */
  private sweep: Sweep | undefined;
  /** For the next move. */
  private order: Order | undefined;
  private readonly waves = new WaveTracker();
  /** Present while it skips ahead. */
  private settling: Settling | undefined;

  constructor(host: Host, solver: BackendFor<DishModel, Probed>) {
    super(host, solver, new Timeline());
    fetchSoon(() => this.loadSweep());
  }

  async begin(settings: DishSettings): Promise<void> {
    await loadModes(settings);
    this.coarsening.restoreGrid();
    const model = modelDish(settings);
    const opening = openingFor(settings);
    const surface = grownSurface(model, opening.slope, opening.shaping?.(model));
    const started = this.startFrom(model, settings, surface, OPENING_SEED);
    opening.touch?.(this.player.timeline.fingers, settings.width);
    await started;
    this.sound.getReady();
  }

  async prepare(changes: Values, typed: boolean): Promise<Values> {
    const { order } = this;
    this.order = undefined;
    const sweep = this.sweep ?? (await this.loadSweep());
    await loadModes({ ...this.settings, ...changes });
    const wavenumber =
      this.meter.latest.stats.slope > FAINT_SLOPE ? this.waves.wavenumber : undefined;
    const settings = this.coarsening.forModel({ ...this.settings, ...changes });
    return sweep.prepare(changes, { typed, order }, settings, this.player.model, wavenumber);
  }

  async apply(settings: DishSettings): Promise<void> {
    await loadModes(settings);
    const { player, sweep } = this;
    const old = player.model;
    const setup = this.coarsening.forModel(settings);
    const prepared = sweep?.take(setup);
    const model = prepared?.model ?? (sameSetup(old.setup, setup) ? old : modelDish(setup, old));
    if (model !== old) {
      this.settling = undefined;
      this.instruments.disturb();
      const { retunings } = this.instruments.history;
      if (prepared?.headStart) retunings.length = 0;
      else if (!sameThreshold(old.setup, setup))
        retunings.push({ time: this.time, damping: old.damping, frequency: old.setup.frequency });
      if (prepared?.headStart) this.waves.adopt(model);
      else this.waves.changed(model, player.timeline.time);
      if (!prepared?.swept) this.sound.audio?.thresholdChanged();
    }

    if (prepared?.headStart) {
      if (this.host.isPlaying()) this.display.dissolve(sweep!.dissolve);
      player.timeline.phase = 0;
      this.load(model, settings, prepared.headStart);
      player.redraw(Infinity);
    } else if (model.grid !== old.grid) {
      // The surface is carried over at the very phase on show, so that the picture does not jump.
      await player.catchUp();
      const inputs = [
        await this.meter.copy(() => flatSurface(old.grid)),
        old.grid,
        model.grid,
      ] as const;
      this.load(
        model,
        settings,
        sweep ? await sweep.follower.resample(...inputs) : resample(...inputs),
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
    this.coarsening.restoreGrid();
    // A sweep may have left a grid that only nearly fits, and one seed must give one run.
    const model = modelDish(this.settings, this.player.model);
    return this.startFrom(model, this.settings, stillSurface(model.grid, seed), seed);
  }

  advance(seconds: number, signal?: AbortSignal): Promise<void> {
    return this.stops.advance(seconds, signal);
  }

  async skip(on: boolean): Promise<void> {
    const code = on ? await import('./late.ts') : undefined;
    const { model, timeline, pace } = this.player;
    this.settling = code && new code.Settling(model, timeline.time, this.meter.latest.stats);
    pace.restart();
  }

  report(): Report {
    const { model, timeline } = this.player;
    return reportOn({
      model,
      stats: this.meter.latest.stats,
      faintest: faintestShown(this.settings, model),
      inTime: this.waves.inTime,
      listening: this.sound.audio?.isListening ?? false,
      pace: paceOf(this.player),
      progress: this.settling?.progress(timeline.time),
      drive: (multiple) => {
        this.move({ multiple, fresh: true }, {});
        this.host.play();
      },
      skip: () => {
        this.skip(true).catch((error: Error) => this.host.notify(() => error.message));
        this.host.play();
      },
    });
  }

  parts(): Parts {
    return partsOf(this.host, this.display.scales, this.sound, this.instruments);
  }

  async sensors(): Promise<Sensors> {
    return (await import('./sensors.ts')).sensorsOf(
      this.instruments,
      this.display.stage,
      () => this.settings,
      this.waves,
    );
  }

  readings(): Promise<Values> {
    return readingsOf(this.player, this.meter);
  }

  field(): Promise<Field> {
    return fieldOf(this.player, this.meter);
  }

  override dispose(): void {
    this.sweep?.follower.dispose();
    super.dispose();
  }

  protected keepSkipping(): boolean {
    if (this.settling?.progress(this.time) === 1) void this.skip(false);
    return this.settling !== undefined;
  }

  protected openSolver(choice: BackendChoice): Promise<BackendFor<DishModel, Probed>> {
    return openLiquidBackend(surfaceMethod, choice, this.host.notify);
  }

  protected stepCost({ grid }: DishModel): number {
    return grid.record.length;
  }

  protected isSound(surface: Surface): boolean {
    return isFiniteSurface(surface);
  }

  protected waveStatsOf({ grid, stepping }: DishModel, surface: Surface): WaveStats {
    return waveStatsOf(grid, surface, stepping);
  }

  protected dressing(model: DishModel, settings: DishSettings): StageDecoration {
    return decorationOf(model, settings);
  }

  protected askedAmplitude(): number {
    return Number(this.host.settings().amplitude);
  }

  protected sing(frequency: number | undefined, multiple: number): void {
    this.move({ multiple, fresh: false }, frequency ? { frequency } : {});
  }

  protected touched(): void {
    this.settling = undefined;
    this.instruments.disturb();
    this.waves.touched(this.time);
  }

  protected override coarsenGrid(): void {
    const { setup } = this.player.model;
    if (setup.quality !== 'auto' || !this.host.isPlaying()) return;
    this.coarsening.tooDear = setup;
    this.host.reapply();
  }

  protected override async read(): Promise<Probed> {
    const probed = this.player.timeline.probe.record();
    return { ...(await super.read()), probed };
  }

  protected override moveTo(solver: BackendFor<DishModel, Probed>): Promise<void> {
    this.coarsening.restoreGrid();
    return super.moveTo(solver);
  }

  protected override load(model: DishModel, settings: DishSettings, surface: Surface): void {
    // The new solver has none of the probe's samples.
    super.load(model, settings, { height: surface.height, velocity: surface.velocity });
  }

  protected override startFrom(
    model: DishModel,
    settings: DishSettings,
    surface: Surface,
    seed: number,
  ): Promise<void> {
    this.instruments.restart();
    this.waves.adopt(model);
    return super.startFrom(model, settings, surface, seed);
  }

  protected override measured(measurement: Checkpoint): void {
    const { model, stats, clock } = measurement;
    super.measured(measurement);
    this.settling?.measured(clock.time, stats);
    this.waves.measured(model, clock.time, stats);
    this.instruments.take(measurement);
  }

  protected override drawn(steps: number): void {
    super.drawn(steps);
    this.instruments.follow();
  }

  private async loadSweep(): Promise<Sweep> {
    const code = await import('./late.ts');
    return (this.sweep ??= new code.Sweep(() => this.player.solver.idle()));
  }

  /** Moves the controls, with waves to show for it at once. */
  private move(order: Order, changes: Values): void {
    this.order = order;
    this.host.adjust({ frequency: this.host.settings().frequency, ...changes });
  }
}
