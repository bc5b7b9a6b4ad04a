import { html } from 'lit';
import type { Change, SessionHost, Slots, Plan, Report } from '../../core/experiment.ts';
import { keepsToScene } from '../../core/scenes.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import { WaveAudio } from '../../kits/liquid/audio/audio.ts';
import type { LiquidController } from '../../kits/liquid/experiment.ts';
import { HeightLog } from '../../kits/liquid/graphs/height-log.ts';
import { photoSlot } from '../../kits/liquid/photo/slot.ts';
import { sameSetUpLink, tiltAndLockButtons } from '../../kits/liquid/buttons.ts';
import type { LiquidObserver } from '../../kits/liquid/simulation.ts';
import { text as shared } from '../../kits/liquid/strings.ts';
import type { AutoStrength } from '../../kits/liquid/typed-frequency/typed-frequency.ts';
import { fitsCell } from '../../physics/cell/limits.ts';
import {
  sameSetup,
  sameThreshold,
  type DishModel,
  type DishSetup,
} from '../../physics/faraday/model.ts';
import { hasFamily } from '../../physics/faraday/modes.ts';
import { Settling } from '../../physics/faraday/settling.ts';
import { startDish, stillSurface, type DishStart } from '../../physics/faraday/starts.ts';
import { FAINT_SLOPE, WaveTracker } from '../../physics/faraday/wave-tracker.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { removeMean, rmsHeight } from '../../physics/surface/surface.ts';
import { faintestShown } from '../../render/liquid/looks/auto-exposure.ts';
import { ModelWorkerClient } from './model-worker-client.ts';
import { initialStateFor } from './initial-state.ts';
import { DISSOLVE, Planner, WaveRequest, type PlannedChange } from './planner.ts';
import { reportOn } from './report.ts';
import { specs, type DishSettings } from './settings.ts';
import { text } from './strings.ts';
import type { Dish, DishCheckpoint, DishSimulation } from './types.ts';

/** Downloads the tabulated modes if the dish's shape needs them. Await it before modelling the dish. */
async function loadModes({ shape }: DishSetup): Promise<void> {
  if (!hasFamily(shape)) await import('../../physics/faraday/tabulated/modes.ts');
}

export class DishController
  implements Dish, LiquidController<DishSettings>, LiquidObserver<DishCheckpoint>
{
  readonly history: Dish['history'];
  readonly waves = new WaveTracker();
  readonly autoStrength: AutoStrength = {
    threshold: () => this.simulation.model.dishThreshold.amplitude,
    match: (amplitude) => {
      this.goTo(this.simulation.settings.frequency, amplitude);
      this.host.play();
    },
  };

  private readonly audio: WaveAudio;
  private readonly worker: ModelWorkerClient;
  private readonly planner: Planner;
  /** Predicts the end of the latest skip. */
  private settling: Settling | undefined;
  /** A dish whose usual grid was too slow on this device. With `quality: auto` it gets a coarse one. */
  private tooSlow: DishSetup | undefined;

  constructor(
    readonly simulation: DishSimulation,
    private readonly host: SessionHost,
  ) {
    this.history = Object.assign(new HeightLog(simulation), { settingsChanges: [] });
    this.worker = new ModelWorkerClient(host.signal);
    this.planner = new Planner(simulation, this.worker);
    this.audio = new WaveAudio(host, {
      tones() {
        const { frequency, amplitude } = host.settings();
        return [{ frequency: Number(frequency), amplitude: Number(amplitude) }];
      },
      sing: ([{ frequency, multiple }]) =>
        host.adjust(
          frequency ? { frequency } : {},
          'other',
          new WaveRequest('if-needed', multiple),
        ),
      remarks: () => [shared().givesHeadStart],
    });
    simulation.observers.add(this);
  }

  async startWith(settings: DishSettings): Promise<void> {
    await loadModes(settings);
    const { slope, shaping, touch } = initialStateFor(settings);
    // A scene is quick to model, and the first frame must not wait for the worker's download.
    const opensScene =
      !this.simulation.model && keepsToScene(specs, settings) && settings.quality !== 'high';
    const start = opensScene
      ? startDish(settings, { slope, shaping })
      : await this.worker.start(settings, { slope, shaping });
    await this.simulation.checkpoints.measureAhead(start.model, start.surface);
    const started = this.start(start, settings);
    touch?.(this.simulation.timeline.fingers, settings.width);
    await started;
  }

  async reset(seed: number): Promise<void> {
    const { settings } = this.simulation;
    // A drag may have left a grid that only nearly fits, and one seed must always give the same run.
    const start = await this.worker.start(settings, { seed });
    await this.simulation.checkpoints.measureAhead(start.model, start.surface);
    await this.start(start, settings, seed);
  }

  resetAtOnce(): Promise<void> {
    const { model, settings } = this.simulation;
    return this.start({ model, surface: stillSurface(model.grid, OPENING_SEED) }, settings);
  }

  async plan(change: Change<DishSettings>): Promise<Plan<DishSettings>> {
    await loadModes(change.settings);
    const hasWaves = this.simulation.checkpoints.latest.stats.slope > FAINT_SLOPE;
    const planned = await this.planner.plan(
      { ...change, settings: this.setupFor(change.settings) },
      hasWaves ? this.waves.wavenumber : undefined,
    );
    // If a lesson's lock refuses the planned amplitude, the planned model does not apply.
    const applies = (settings: DishSettings): boolean =>
      sameSetup(planned.model.setup, this.setupFor(settings));
    return {
      also: planned.also,
      commit: (settings) => this.commit(settings, applies(settings) ? planned : undefined),
    };
  }

  skip(): void {
    const { model, timeline, checkpoints, skipAhead } = this.simulation;
    const settling = new Settling(model, timeline.time, checkpoints.latest.stats);
    this.settling = settling;
    skipAhead.start({ isReached: () => settling.progress(timeline.time) === 1 });
  }

  goTo(frequency: number, amplitude: number): void {
    this.host.adjust({ frequency, amplitude }, 'other', new WaveRequest('always'));
  }

  report(): Omit<Report, 'pace'> {
    const { model, settings, timeline, checkpoints, skipAhead } = this.simulation;
    return reportOn({
      model,
      stats: checkpoints.latest.stats,
      faintest: faintestShown(settings, model),
      isResonant: this.waves.isResonant,
      listening: this.audio.isListening,
      progress: skipAhead.goal && this.settling?.progress(timeline.time),
      drive: (multiple) => {
        this.host.adjust({}, 'other', new WaveRequest('always', multiple));
        this.host.play();
      },
      skip: () => {
        this.skip();
        this.host.play();
      },
    });
  }

  slots(): Slots {
    const { host, audio } = this;
    const { setup, layer } = this.simulation.model;
    const fits = setup.shape === 'round' && setup.wallFriction && fitsCell(layer, setup);
    return {
      toolbar: html` ${tiltAndLockButtons(host)} ${audio.buttons()} `,
      extraPanel: audio.panel(),
      around: {
        wallFriction: (control) => [
          control,
          fits ? sameSetUpLink(host, 'cell', text().toCell) : '',
        ],
      },
      view: photoSlot(this.simulation.display.stage, host),
      graphs: {
        load: () => import('./graphs/graphs.ts'),
        content: html`<minamo-dish-graphs class="graph-stack" .dish=${this}></minamo-dish-graphs>`,
      },
    };
  }

  async sensors(): Promise<Sensors> {
    return (await import('./sensors.ts')).sensorsOf(this);
  }

  async readings(): Promise<Values> {
    const { model, checkpoints } = this.simulation;
    const { height } = await checkpoints.copy();
    removeMean(model.grid, height);
    return {
      // `threshold` is that of an unbounded layer, and `dishThreshold` that of this dish. Both are in g.
      threshold: model.onset.threshold,
      wavelength: model.wavelength,
      response: model.onset.response,
      dishThreshold: model.dishThreshold.amplitude,
      splashLimit: model.splashLimit,
      rms: rmsHeight(model.grid, height),
    };
  }

  checkpointed({ model, stats, moment }: DishCheckpoint): void {
    if (this.simulation.skipAhead.goal) this.settling?.measured(moment.time, stats);
    this.waves.measured(model, moment.time, stats);
  }

  touched(): void {
    this.waves.touched(this.simulation.timeline.time);
  }

  overloaded(): void {
    const { setup } = this.simulation.model;
    if (setup.quality !== 'auto' || !this.host.isPlaying()) return;
    this.tooSlow = setup;
    this.host.adjust({});
  }

  solverChanged(): void {
    this.tooSlow = undefined;
  }

  private setupFor(settings: DishSettings): DishSettings {
    const coarse = this.tooSlow && sameThreshold(this.tooSlow, settings);
    return coarse && settings.quality === 'auto' ? { ...settings, quality: 'low' } : settings;
  }

  private start(
    { model, surface }: DishStart,
    settings: DishSettings,
    seed?: number,
  ): Promise<void> {
    // Each start takes the usual grid, so that one seed gives the same run on any device.
    this.tooSlow = undefined;
    this.history.settingsChanges = [];
    this.waves.adopt(model);
    this.audio.thresholdChanged();
    return this.simulation.start(model, settings, surface, seed);
  }

  private async commit(settings: DishSettings, planned?: PlannedChange): Promise<void> {
    const { simulation, host } = this;
    const { player, model: old } = simulation;
    const setup = this.setupFor(settings);
    const model =
      planned?.model ?? (sameSetup(old.setup, setup) ? old : await this.worker.remodel(old, setup));
    if (model !== old) this.noteChange(old, model, planned);

    if (planned?.headStart) {
      if (host.isPlaying()) simulation.display.dissolve(DISSOLVE);
      simulation.timeline.phase = 0;
      simulation.load(model, settings, planned.headStart);
      player.redraw(Infinity);
    } else if (model.grid !== old.grid) {
      await simulation.regrid(model, settings, (surface) =>
        this.worker.resample(surface, old.grid, model.grid),
      );
      player.redraw();
    } else {
      simulation.setModel(model, settings);
      if (!host.isPlaying()) player.redraw();
    }
    // Waiting while it plays would drop frames all through a drag.
    if (!host.isPlaying()) await player.solver.idle();
  }

  /** Notes that the waves on the liquid belong to the old model, unless a head start replaces them. */
  private noteChange(old: DishModel, model: DishModel, planned?: PlannedChange): void {
    const { history, waves } = this;
    const { time } = this.simulation.timeline;
    this.simulation.skipAhead.stop();
    history.undisturbedSince = time;
    if (planned?.headStart) {
      history.settingsChanges = [];
      waves.adopt(model);
    } else {
      if (!sameThreshold(old.setup, model.setup))
        history.settingsChanges.push({
          time,
          damping: old.damping,
          frequency: old.setup.frequency,
        });
      waves.changed(model, time);
    }
    if (!planned?.also) this.audio.thresholdChanged();
  }
}
