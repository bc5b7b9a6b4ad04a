import { html } from 'lit';
import type { Change, SessionHost, Slots, Plan, Report } from '../../core/experiment.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import { WaveAudio } from '../../kits/liquid/audio/audio.ts';
import { softenedMultiple } from '../../kits/liquid/audio/shaker.ts';
import type { LiquidController } from '../../kits/liquid/experiment.ts';
import { liquidSensors } from '../../kits/liquid/sensors/sensors.ts';
import type { LiquidSimulation } from '../../kits/liquid/simulation.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { sameModeGrid } from '../../physics/spectral/mode-grid.ts';
import { modelPool, sameOnset, samePhysics, type PoolModel } from '../../physics/spectral/model.ts';
import { NOISE } from '../../physics/spectral/scheme.ts';
import { carryOver, noisyState, type SpectralState } from '../../physics/spectral/state.ts';
import { symmetryOf } from '../../physics/spectral/symmetry.ts';
import type { PoolTimeline } from '../../physics/spectral/timeline.ts';
import { MAX_FORMING_CYCLES } from '../../physics/spectral/trackers.ts';
import { rmsHeight, waveStatsOf } from '../../physics/spectral/wave-stats.ts';
import { ModelWorker } from '../../runtime/model-worker.ts';
import './graphs/elements.ts';
import { PatternMonitor } from './pattern-monitor.ts';
import { reportOn } from './report.ts';
import { sensorsOf } from './sensors.ts';
import type { PoolSettings } from './settings.ts';
import { startingWavesFor } from './starting-waves.ts';

export type PoolSimulation = LiquidSimulation<PoolSettings, PoolModel, SpectralState, PoolTimeline>;

export class PoolController implements LiquidController<PoolSettings> {
  private readonly monitor = new PatternMonitor();
  private readonly audio: WaveAudio;
  private readonly worker: ModelWorker<{ modelPool: typeof modelPool }>;
  /** s: when the latest skip began. */
  private skipStart = 0;

  constructor(
    private readonly simulation: PoolSimulation,
    private readonly host: SessionHost,
  ) {
    const { monitor } = this;
    this.worker = new ModelWorker(
      () => new Worker(new URL('model-worker.ts', import.meta.url), { type: 'module' }),
      { modelPool },
      host.signal,
    );
    simulation.observers.add({
      changed: () => (monitor.model = simulation.model),
      checkpointed: (checkpoint) => monitor.update(checkpoint),
      touched: () => monitor.touched(simulation.timeline.time),
    });
    this.audio = new WaveAudio(host, {
      tones() {
        const { frequency, drive } = host.settings();
        const amplitude = Number(drive) * simulation.model.onset.threshold;
        return [{ frequency: Number(frequency), amplitude }];
      },
      sing([{ frequency, multiple }]) {
        const drive = toDigits(softenedMultiple(multiple), 3);
        host.adjust(frequency ? { frequency, drive } : { drive });
      },
    });
  }

  async startWith(settings: PoolSettings): Promise<void> {
    const model = await this.modelFor(settings);
    const waves = startingWavesFor(settings, model.rules.modeGrid, OPENING_SEED);
    await this.start(model, settings, OPENING_SEED, waves);
    if (!waves && model.canGrow) this.skip();
    if (settings.scene === 'ripples' && settings.drive === 0 && this.host.isPlaying()) {
      this.simulation.timeline.fingers.hold(0, 0).held = false;
    }
  }

  reset(seed: number): Promise<void> {
    return this.start(this.simulation.model, this.simulation.settings, seed);
  }

  resetAtOnce(): Promise<void> {
    return this.reset(OPENING_SEED);
  }

  async plan(change: Change<PoolSettings>): Promise<Plan<PoolSettings>> {
    const model = await this.modelFor(change.settings);
    return { commit: (settings) => this.commit(model, settings) };
  }

  skip(): void {
    const { monitor, simulation } = this;
    // Waves from earlier settings could keep their pattern for ever, so it starts again from noise.
    if (monitor.history.inherited && simulation.model.canGrow) return this.growFromNoise({});
    this.skipStart = simulation.timeline.time;
    // It runs until the pattern is next seen to hold, even if it already has.
    monitor.pattern.restart();
    simulation.skipAhead.start({
      outlastsPause: true,
      isReached: () =>
        (monitor.quiet && !simulation.model.canGrow) ||
        Boolean(monitor.pattern.fold) ||
        this.cyclesSkipped >= MAX_FORMING_CYCLES,
    });
  }

  report(): Omit<Report, 'pace'> {
    const { host } = this;
    const { skipAhead } = this.simulation;
    return reportOn({
      monitor: this.monitor,
      listening: this.audio.isListening,
      cyclesAhead: skipAhead.goal && this.cyclesSkipped,
      adjust(changes) {
        host.adjust(changes);
        host.play();
      },
      skip: (on) => {
        if (on) {
          this.skip();
          host.play();
        } else {
          skipAhead.stop();
          host.refresh();
        }
      },
    });
  }

  slots(): Slots {
    const { audio, monitor } = this;
    return {
      toolbar: audio.buttons(),
      extraPanel: audio.panel(),
      graphs: {
        load: () => Promise.resolve(),
        content: html`<minamo-pool-graphs
          class="graph-stack"
          .monitor=${monitor}
          .startWith=${this.growFromNoise}
        ></minamo-pool-graphs>`,
      },
    };
  }

  async sensors(): Promise<Sensors> {
    return { ...liquidSensors(this.simulation), ...sensorsOf(this.monitor) };
  }

  async readings(): Promise<Values> {
    const { model, checkpoints } = this.simulation;
    const guard = this.monitor.guard.state;
    const state = await checkpoints.copy();
    const { fold, order } = symmetryOf(state, model.rules);
    return {
      guard,
      threshold: model.onset.threshold,
      wavelength: model.wavelength,
      waveFrequency: model.waveFrequency,
      rms: rmsHeight(state, model.rules),
      slope: waveStatsOf(state, model.rules).slope,
      symmetry: fold,
      order,
    };
  }

  private readonly growFromNoise = (changes: Values): void =>
    this.host.startWith({ ...changes, start: 'noise' });

  private get cyclesSkipped(): number {
    const { timeline, model } = this.simulation;
    return Math.max(0, timeline.time - this.skipStart) * model.waveFrequency;
  }

  private async modelFor(settings: PoolSettings): Promise<PoolModel> {
    const old: PoolModel | undefined = this.simulation.model;
    if (old && samePhysics(old.setup, settings) && old.setup.quality === settings.quality)
      return old;
    const earlier = old && { setup: old.setup, onset: old.onset };
    return this.worker.run((jobs) => jobs.modelPool(settings, earlier));
  }

  /** Without `waves` it starts from noise. Where nothing can grow, that is faint enough not to hide a tap's ripples. */
  private start(
    model: PoolModel,
    settings: PoolSettings,
    seed: number,
    waves?: SpectralState,
  ): Promise<void> {
    const noise = settings.drive > 1 ? NOISE.start : NOISE.still;
    this.audio.thresholdChanged();
    this.monitor.restart(waves !== undefined);
    const state = waves ?? noisyState(model.rules.modeGrid, seed, noise);
    return this.simulation.start(model, settings, state, seed);
  }

  private async commit(model: PoolModel, settings: PoolSettings): Promise<void> {
    const { simulation, monitor } = this;
    const { model: old, timeline } = simulation;
    const changed = !samePhysics(old.setup, settings);
    const { modeGrid } = model.rules;
    if (changed) {
      simulation.skipAhead.stop();
      monitor.settingsChanged(timeline.time);
    }
    if (sameModeGrid(old.rules.modeGrid, modeGrid)) simulation.setModel(model, settings);
    else await simulation.regrid(model, settings, (state) => carryOver(state, modeGrid));
    if (changed)
      timeline.noise = settings.drive > 1 ? NOISE[monitor.quiet ? 'start' : 'change'] : NOISE.step;
    if (!sameOnset(old.setup, settings)) this.audio.thresholdChanged();
    // Waiting while it plays would drop frames all through a drag.
    if (this.host.isPlaying()) return;
    await simulation.checkpoints.read();
    await simulation.player.showPresent(model === old ? 0 : Infinity);
  }
}
