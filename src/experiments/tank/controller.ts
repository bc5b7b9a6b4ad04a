import type { Change, Plan, Report, SessionHost, Slots } from '../../core/experiment.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import type { LiquidController } from '../../kits/liquid/experiment.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import { flatSurface } from '../../physics/surface/surface.ts';
import { withDelaysFrom } from '../../physics/tank/arrival.ts';
import { carryOver, haveSameCells } from '../../physics/tank/grid.ts';
import { shownRms } from '../../physics/tank/measures.ts';
import { sameTank, type TankModel } from '../../physics/tank/model.ts';
import { greatestAspect } from '../../render/liquid/looks/picture-grid.ts';
import { ModelWorker } from '../../runtime/model-worker.ts';
import { TankEditor } from './editor/editor.ts';
import { TankMeasuring } from './measuring/measuring.ts';
import { jobs } from './model-jobs.ts';
import './stage.css';
import { reportOn } from './report.ts';
import type { TankSettings } from './settings.ts';
import type { Tank, TankSimulation } from './types.ts';

/** Up to this many cells, copying the waves on the page holds the frames back for less time than a worker would. */
const QUICK_COPY = 250_000;

function pulseCount({ objects }: TankModel): number {
  return objects.filter(({ kind }) => kind === 'pulse').length;
}

export class TankController implements LiquidController<TankSettings>, Tank {
  changedAt = 0;

  /** The present model, with its delays counted from time zero. */
  private fromRest!: TankModel;
  private readonly worker: ModelWorker<typeof jobs>;
  private readonly editor: TankEditor;
  private readonly measuring: TankMeasuring;

  constructor(
    readonly simulation: TankSimulation,
    readonly host: SessionHost,
  ) {
    this.worker = new ModelWorker(
      () => new Worker(new URL('model-worker.ts', import.meta.url), { type: 'module' }),
      jobs,
      host.signal,
    );
    simulation.display.stage.element.classList.add('tank-stage');
    this.editor = new TankEditor(this);
    this.measuring = new TankMeasuring(this);
  }

  get settlingTime(): number {
    const { model } = this.simulation;
    return this.measuring.isInExtraWater ? model.wholeSettlingTime : model.settlingTime;
  }

  get isSettled(): boolean {
    return this.simulation.checkpoints.latest.moment.time - this.changedAt >= this.settlingTime;
  }

  async startWith(settings: TankSettings): Promise<void> {
    await this.start(await this.modelFor(settings), settings, OPENING_SEED);
    this.editor.started(settings);
  }

  reset(seed: number): Promise<void> {
    return this.start(this.fromRest, this.simulation.settings, seed);
  }

  resetAtOnce(): Promise<void> {
    return this.reset(OPENING_SEED);
  }

  async plan(change: Change<TankSettings>): Promise<Plan<TankSettings>> {
    const model = await this.modelFor(change.settings);
    return { commit: (settings) => this.commit(model, settings) };
  }

  /** Runs as fast as it can until the waves have filled the tank. */
  skip(): void {
    this.simulation.skipAhead.start({ isReached: () => this.isSettled });
  }

  report(): Omit<Report, 'pace'> {
    const report = reportOn(this, {
      sendPulses: () => {
        this.simulation.timeline.sendPulses();
        this.host.play();
      },
      update: () => {
        this.skip();
        this.host.play();
      },
    });
    return { ...report, cautions: [...this.editor.cautions(), ...report.cautions] };
  }

  slots(): Slots {
    const stageAspect = greatestAspect(this.simulation.model.grid);
    return { stageAspect, ...this.editor.slots(), ...this.measuring.slots() };
  }

  sensors(): Promise<Sensors> {
    return this.measuring.sensors();
  }

  async readings(): Promise<Values> {
    const { model, checkpoints } = this.simulation;
    const { height } = await checkpoints.copy();
    return {
      wavelength: model.wavelength,
      waveSpeed: model.wave.speed,
      rms: shownRms(model.grid, height),
    };
  }

  private async modelFor(settings: TankSettings): Promise<TankModel> {
    const old: TankModel | undefined = this.fromRest;
    if (old && sameTank(old.setup, settings)) return old;
    return this.worker.run(({ modelTank }) => modelTank(settings));
  }

  private start(model: TankModel, settings: TankSettings, seed: number): Promise<void> {
    this.changedAt = 0;
    this.fromRest = model;
    return this.simulation.start(model, settings, flatSurface(model.grid), seed);
  }

  private async commit(planned: TankModel, settings: TankSettings): Promise<void> {
    const { simulation } = this;
    const { model: old, timeline } = simulation;
    const model = planned === this.fromRest ? old : withDelaysFrom(timeline.phase, planned, old);
    const [from, to] = [old.grid, model.grid];
    if (model.gridKey === old.gridKey) simulation.setModel(model, settings);
    else {
      await simulation.regrid(model, settings, (surface) =>
        haveSameCells(from, to) && to.record.length <= QUICK_COPY
          ? carryOver(surface, from, to)
          : this.worker.run((worker) => worker.carryOver(surface, from, to)),
      );
    }
    this.fromRest = planned;
    if (model !== old) this.changedAt = timeline.time;
    if (pulseCount(model) > pulseCount(old)) timeline.sendPulses();
    // Waiting while it plays would drop frames all through a drag.
    if (this.host.isPlaying()) return;
    await simulation.checkpoints.read();
    await simulation.player.showPresent(0);
  }
}
