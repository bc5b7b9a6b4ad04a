import type { BackendChoice } from '../../core/backend-choice.ts';
import type { Diagnostics, Field, Host, Parts, Report, Session } from '../../core/experiment.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import type { WaveStats } from '../../physics/liquid/surface.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { sameLattice } from '../../physics/spectral/lattice.ts';
import {
  CELL_COST,
  modelPool,
  sameOnset,
  samePhysics,
  type PoolModel,
} from '../../physics/spectral/model.ts';
import { heightsOf } from '../../physics/spectral/picture.ts';
import {
  carryOver,
  flatState,
  isFiniteState,
  NOISE,
  noisyState,
  type SpectralState,
} from '../../physics/spectral/state.ts';
import { rmsHeight, waveStatsOf } from '../../physics/spectral/wave-stats.ts';
import { symmetryOf } from '../../physics/spectral/symmetry.ts';
import { PoolTimeline } from '../../physics/spectral/timeline.ts';
import { PATIENCE } from '../../physics/spectral/watch.ts';
import type { Checkpoint } from '../../kits/liquid/meter.ts';
import { paceOf } from '../../kits/liquid/report.ts';
import { WaveSession } from '../../kits/liquid/session.ts';
import type { StageDecoration } from '../../render/liquid/stage/stage.ts';
import { sensorsOf } from './sensors.ts';
import { openLiquidBackend } from '../../kits/liquid/backends/open.ts';
import { spectralMethod } from '../../solvers/spectral/method.ts';
import type { BackendFor } from '../../kits/liquid/contract.ts';
import { canGrow, Observer } from './observer.ts';
import { partsOf } from './parts.ts';
import { dressingOf, reportOn } from './report.ts';
import type { PoolSettings } from './settings.ts';

/** Past the onset a voice drives this share as hard as it does the dish, or the guard would act. */
const VOICE_SHARE = 0.2;
/** The share of the starting noise that a pattern gets when its set-up changes, for a rival to grow from. */
const STIRRING = 0.1;

export class PoolSession
  extends WaveSession<PoolModel, SpectralState, PoolSettings, PoolTimeline>
  implements Session<PoolSettings>
{
  private readonly observer = new Observer();
  /** s: when it began to run ahead, while it does. */
  private aheadSince: number | undefined;

  constructor(host: Host, solver: BackendFor<PoolModel, SpectralState>) {
    super(host, solver, new PoolTimeline());
  }

  async begin(settings: PoolSettings): Promise<void> {
    await this.start(settings, OPENING_SEED);
    if (canGrow(this.player.model)) this.skip(true);
    if (settings.scene === 'ripples' && settings.drive === 0 && this.host.isPlaying()) {
      this.player.timeline.fingers.hold(0, 0).held = false;
    }
    this.sound.getReady();
  }

  async apply(settings: PoolSettings): Promise<void> {
    const { player, observer, meter } = this;
    const old = player.model;
    const changed = !samePhysics(old.setup, settings);
    const model =
      changed || settings.quality !== old.setup.quality ? modelPool(settings, old) : old;
    const { lattice } = model.rules;
    if (changed) {
      this.skip(false);
      observer.settingsChanged(this.time);
    }
    if (sameLattice(old.rules.lattice, lattice)) {
      if (model !== old) player.retune(model);
      this.show(model, settings);
    } else {
      // The waves are carried over at the very phase on show, so that the picture does not jump.
      await player.catchUp();
      this.load(model, settings, carryOver(await this.copy(), lattice));
    }
    if (changed) {
      if (settings.drive > 1) player.timeline.noise = NOISE.start * (observer.quiet ? 1 : STIRRING);
      else player.timeline.noise = NOISE.step;
    }
    if (!sameOnset(old.setup, settings)) this.sound.audio?.thresholdChanged();
    // Waiting while it plays would drop frames all through a drag.
    if (this.host.isPlaying()) return;
    await meter.read();
    await player.showPresent(model === old ? 0 : Infinity);
  }

  reset(seed: number): Promise<void> {
    return this.start(this.settings, seed);
  }

  advance(seconds: number, signal?: AbortSignal): Promise<void> {
    return this.stops.advance(seconds, signal);
  }

  /** A pause only interrupts running ahead. */
  override async hold(): Promise<void> {
    const { aheadSince } = this;
    await super.hold();
    this.aheadSince = aheadSince;
  }

  skip(on: boolean): void {
    if (!on && this.aheadSince === undefined) return;
    // Waves from earlier settings could keep their pattern for ever, so it starts again from noise.
    if (on && this.observer.origin.inherited && canGrow(this.player.model))
      return this.host.begin({});
    this.aheadSince = on ? this.time : undefined;
    // It runs until the pattern is next seen to hold, even if it already has.
    if (on) this.observer.pattern.restart();
    this.player.pace.restart();
  }

  report(): Report {
    const { host, player, cyclesAhead } = this;
    return reportOn({
      observer: this.observer,
      listening: this.sound.audio?.isListening ?? false,
      pace: paceOf(player),
      cyclesAhead,
      adjust(changes) {
        host.adjust(changes);
        host.play();
      },
      skip: (on) => {
        this.skip(on);
        if (on) host.play();
        else host.refresh();
      },
    });
  }

  parts(): Parts {
    return partsOf(this.display.scales, this.sound, this.observer, this.host);
  }

  override diagnostics(): Diagnostics {
    const { columns, rows } = this.player.model.cells;
    return { ...super.diagnostics(), grid: [columns, rows] };
  }

  async sensors(): Promise<Sensors> {
    return sensorsOf(this.observer, this.display.stage);
  }

  async readings(): Promise<Values> {
    const { model, timeline, pace } = this.player;
    const now = {
      time: timeline.time,
      realTimeFactor: pace.realTimeFactor,
      guard: this.observer.guard.state,
    };
    const state = await this.copy();
    const { fold, order } = symmetryOf(state, model.rules);
    return {
      ...now,
      threshold: model.onset.threshold,
      wavelength: model.wavelength,
      waveFrequency: model.waveFrequency,
      rms: rmsHeight(state, model.rules),
      slope: waveStatsOf(state, model.rules).slope,
      symmetry: fold,
      order,
    };
  }

  async field(): Promise<Field> {
    const { model } = this.player;
    return heightsOf(model, await this.copy());
  }

  protected keepSkipping(): boolean {
    const { observer, cyclesAhead } = this;
    if (cyclesAhead === undefined) return false;
    const becalmed = observer.quiet && !canGrow(this.player.model);
    if (becalmed || observer.pattern.verdict || cyclesAhead >= PATIENCE) this.skip(false);
    return this.aheadSince !== undefined;
  }

  protected openSolver(choice: BackendChoice): Promise<BackendFor<PoolModel, SpectralState>> {
    return openLiquidBackend(spectralMethod, choice, this.host.notify);
  }

  protected stepCost({ cells }: PoolModel): number {
    return CELL_COST * cells.columns * cells.rows;
  }

  protected isSound(state: SpectralState): boolean {
    return isFiniteState(state);
  }

  protected waveStatsOf({ rules }: PoolModel, state: SpectralState): WaveStats {
    return waveStatsOf(state, rules);
  }

  protected dressing(model: PoolModel): StageDecoration {
    return dressingOf(model);
  }

  protected askedAmplitude(): number {
    return Number(this.host.settings().drive) * this.player.model.onset.threshold;
  }

  protected sing(frequency: number | undefined, multiple: number): void {
    const drive = toDigits(Math.min(multiple, 1 + VOICE_SHARE * (multiple - 1)), 3);
    this.host.adjust(frequency ? { frequency, drive } : { drive });
  }

  protected touched(): void {
    this.skip(false);
    this.observer.touched(this.time);
  }

  protected override show(model: PoolModel, settings: PoolSettings): void {
    this.observer.model = model;
    super.show(model, settings);
  }

  protected override measured(measurement: Checkpoint<PoolModel, SpectralState>): void {
    super.measured(measurement);
    this.observer.take(measurement);
  }

  private get cyclesAhead(): number | undefined {
    if (this.aheadSince === undefined) return undefined;
    return Math.max(0, this.time - this.aheadSince) * this.player.model.waveFrequency;
  }

  private copy(): Promise<SpectralState> {
    const { lattice } = this.player.model.rules;
    return this.meter.copy(() => flatState(lattice));
  }

  /** Where nothing can grow the noise is far fainter, so that it does not hide a tap's ripples. */
  private start(settings: PoolSettings, seed: number): Promise<void> {
    const model = modelPool(settings, this.player.model);
    const noise = settings.drive > 1 ? NOISE.start : NOISE.still;
    this.observer.restart();
    return this.startFrom(model, settings, noisyState(model.rules.lattice, seed, noise), seed);
  }
}
