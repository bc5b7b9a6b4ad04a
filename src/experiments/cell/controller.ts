import { html } from 'lit';
import type { Change, Plan, Report, SessionHost, Slots } from '../../core/experiment.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import { WaveAudio } from '../../kits/liquid/audio/audio.ts';
import { tiltAndLockButtons } from '../../kits/liquid/buttons.ts';
import type { LiquidController } from '../../kits/liquid/experiment.ts';
import { HeightLog } from '../../kits/liquid/graphs/height-log.ts';
import { photoSlot } from '../../kits/liquid/photo/slot.ts';
import type { AutoStrength } from '../../kits/liquid/typed-frequency/typed-frequency.ts';
import { firstModeOf } from '../../physics/cell/first-mode.ts';
import { canGrow, sameSetup, type CellModel } from '../../physics/cell/model.ts';
import { carryOver, noisyState } from '../../physics/cell/state.ts';
import { figuresOf, rmsHeight } from '../../physics/cell/wave-stats.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { NOISE } from '../../physics/spectral/scheme.ts';
import { LongExposure } from './exposure/long-exposure.ts';
import { atlasSlot } from './atlas/slot.ts';
import { HeadStarts } from './head-starts.ts';
import { Additions } from './music/additions.ts';
import { CellShaker } from './music/music.ts';
import { Monitor } from './monitor.ts';
import { Planner, ToneRequest, type PlannedChange } from './planner.ts';
import { aroundControls } from './set-up.ts';
import type { CellSettings } from './settings.ts';
import { reportOn } from './status/report.ts';
import type { Cell, CellSimulation } from './types.ts';

export class CellController implements LiquidController<CellSettings>, Cell {
  readonly history: HeightLog;
  readonly monitor: Monitor;
  readonly planner: Planner;
  readonly autoStrength: AutoStrength = {
    threshold: () => {
      const [first, ...others] = this.simulation.model.tones;
      return others.some(({ amplitude }) => amplitude > 0) ? undefined : first.threshold?.amplitude;
    },
    match: () => {
      this.host.adjust({}, 'other', new ToneRequest(['pattern']));
      this.host.play();
    },
  };
  private readonly headStarts: HeadStarts;
  private readonly additions: Additions;
  private readonly audio: WaveAudio;

  constructor(
    readonly simulation: CellSimulation,
    readonly host: SessionHost,
  ) {
    this.history = new HeightLog(simulation);
    this.planner = new Planner(simulation, host.signal);
    this.headStarts = new HeadStarts(simulation);
    simulation.observers.add(new LongExposure(simulation, host));
    this.monitor = new Monitor(simulation, this.headStarts);
    this.additions = new Additions(host);
    this.audio = new WaveAudio(host, new CellShaker(this, this.additions));
  }

  /** A scene grows from noise, since a head start can leave a figure that would not have won. */
  async startWith(settings: CellSettings): Promise<void> {
    await this.start(await this.planner.modelFor(settings), settings, OPENING_SEED);
    if (canGrow(this.simulation.model)) this.skip();
  }

  reset(seed: number): Promise<void> {
    return this.start(this.simulation.model, this.simulation.settings, seed);
  }

  resetAtOnce(): Promise<void> {
    return this.reset(OPENING_SEED);
  }

  async plan(change: Change<CellSettings>): Promise<Plan<CellSettings>> {
    const planned = await this.planner.plan(change);
    return { also: planned.also, commit: (settings) => this.commit(settings, planned) };
  }

  skip(): void {
    this.monitor.skip();
  }

  report(): Omit<Report, 'pace'> {
    return reportOn(this, this.audio.isListening);
  }

  slots(): Slots {
    return {
      toolbar: html`${tiltAndLockButtons(this.host)}${this.audio.buttons()}`,
      around: aroundControls(this.host),
      graphs: {
        load: () => import('./graphs/graphs.ts'),
        content: html`<minamo-cell-graphs class="graph-stack" .cell=${this}></minamo-cell-graphs>`,
      },
      extraPanel: this.audio.panel(),
      ownTab: atlasSlot(this.host, this.additions.has('surface')),
      view: photoSlot(this.simulation.display.stage, this.host),
    };
  }

  async sensors(): Promise<Sensors> {
    return (await import('./sensors.ts')).sensorsOf(this);
  }

  async readings(): Promise<Values> {
    const { model, checkpoints } = this.simulation;
    const state = await checkpoints.copy();
    const first = firstModeOf(model);
    return {
      rms: rmsHeight(model.modes, state),
      diameters: figuresOf(model.modes, state)[0].diameters,
      ...(first && {
        dishThreshold: first.threshold,
        modeDiameters: first.diameters,
        modeFrequency: first.frequency,
        modeDamping: first.damping,
      }),
    };
  }

  /** Where nothing can grow the noise is far fainter, so that it hides no ripples or rings. */
  private start(model: CellModel, settings: CellSettings, seed: number): Promise<void> {
    const state = noisyState(model.modes, seed, canGrow(model) ? NOISE.start : NOISE.still);
    this.audio.thresholdChanged();
    return this.simulation.start(model, settings, state, seed);
  }

  private async commit(settings: CellSettings, planned: PlannedChange): Promise<void> {
    const { simulation } = this;
    const { model: old, timeline } = simulation;
    const changed = !sameSetup(old.setup, settings);
    const model =
      changed || planned.dish.modes !== old.modes
        ? await this.planner.modelFor(settings, planned.dish)
        : old;
    if (changed) {
      simulation.skipAhead.stop();
      this.history.undisturbedSince = timeline.time;
      this.monitor.settingsChanged(old, model);
    }
    if (model.modes !== old.modes) {
      timeline.dropHeadStarts();
      this.audio.thresholdChanged();
    }
    const { basis } = model.modes;
    if (basis.reach === old.modes.basis.reach && model.grid.width === old.grid.width)
      simulation.setModel(model, settings);
    else await simulation.regrid(model, settings, (state) => carryOver(state, basis));
    for (const tone of planned.driven) this.headStarts.offer(tone);
    if (changed && canGrow(model) && planned.driven.length === 0) timeline.noise = NOISE.change;
    // Waiting while it plays would drop frames all through a drag.
    if (this.host.isPlaying()) return;
    await simulation.checkpoints.read();
    await simulation.player.showPresent(model === old ? 0 : Infinity);
  }
}
