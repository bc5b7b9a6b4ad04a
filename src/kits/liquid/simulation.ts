import type { SessionHost } from '../../core/experiment.ts';
import type { LiquidTimeline } from '../../physics/liquid/timeline.ts';
import { OPENING_SEED } from '../../physics/numerics/hash.ts';
import type { StageDecoration } from '../../render/liquid/stage.ts';
import { SkipAhead } from '../../runtime/skip-ahead.ts';
import type { SolverHost } from '../../runtime/solver-host.ts';
import { Checkpoints, type Checkpoint } from './checkpoints.ts';
import type { RenderingSolverFor, StateMeasures, WaveModel } from './contract.ts';
import { Display } from './display.ts';
import { Player } from './player.ts';
import type { WaveSettings } from './settings.ts';

/** Is told what happens in a simulation. */
export interface LiquidObserver<C> {
  /** Time has gone back to zero. The new state is loaded next. */
  restarted?(): void;
  /** The model or the settings may have changed. */
  changed?(): void;
  checkpointed?(checkpoint: C): void;
  /** Called on each frame while a finger is down, and on a script's tap. */
  touched?(): void;
  /** A picture has been handed to the solver. It is called from the frame loop. */
  drawn?(): void;
  /** Another back end has taken over. */
  solverChanged?(): void;
  /** The device is too slow even for the smallest picture, so a coarser grid would help. */
  overloaded?(): void;
  /** The state is not finite. One observer must load another before it returns. */
  diverged?(): void;
}

export interface SimulationParts<Settings, Model, State, Timeline> {
  readonly measures: StateMeasures<Model, State>;
  /** True unless given. It is false where the waves travel, as in a ripple tank. */
  readonly hasStandingWaves?: boolean;
  createTimeline(): Timeline;
  decorate(model: Model, settings: Settings): StageDecoration;
}

/** A liquid that is stepped, drawn and read back. An experiment's controller decides what it holds. */
export class LiquidSimulation<
  Settings extends WaveSettings,
  Model extends WaveModel,
  State,
  Timeline extends LiquidTimeline<Model>,
> {
  settings!: Settings;
  readonly timeline: Timeline;
  readonly player: Player<Model, State, Timeline>;
  readonly display: Display;
  readonly checkpoints: Checkpoints<Model, State, Timeline>;
  readonly skipAhead = new SkipAhead(() => this.player.pacer.restart());
  readonly observers = new Set<LiquidObserver<Checkpoint<Model, State, Timeline['moment']>>>();

  constructor(
    host: SessionHost,
    solverHost: SolverHost<RenderingSolverFor<Model, State>>,
    private readonly parts: SimulationParts<Settings, Model, State, Timeline>,
  ) {
    this.timeline = parts.createTimeline();
    const { measures, hasStandingWaves = true } = parts;
    this.player = new Player(solverHost, this.timeline, measures.cellCost, hasStandingWaves, {
      updateView: (strobe, adaptSeconds) => this.display.updateView(strobe, adaptSeconds),
      shown: () => this.display.shown(),
      drawn: (steps) => {
        this.display.drawn(steps);
        this.announce('drawn');
      },
    });
    this.display = new Display(host, this.player, () => this.announce('overloaded'));
    this.checkpoints = new Checkpoints(this.player, measures, {
      checkpointed: (checkpoint) => {
        this.display.adjustTo(checkpoint);
        for (const observer of this.observers) observer.checkpointed?.(checkpoint);
      },
      diverged: () => this.announce('diverged'),
    });
    solverHost.checkpointer = {
      save: () => this.checkpoints.read(),
      restore: () => {
        const { moment, state } = this.checkpoints.latest;
        this.display.solverChanged();
        this.announce('solverChanged');
        moment.rewind();
        this.load(this.model, this.settings, state);
        return this.player.showPresent(0);
      },
    };
  }

  get model(): Model {
    return this.player.model;
  }

  /** Goes back to time zero with this state, and draws it. The seed decides the noise. */
  start(model: Model, settings: Settings, state: State, seed = OPENING_SEED): Promise<void> {
    this.skipAhead.stop();
    this.timeline.restart(seed);
    this.announce('restarted');
    this.load(model, settings, state);
    return this.player.showPresent(Infinity);
  }

  /** Replaces the model and the state. Time goes on. */
  load(model: Model, settings: Settings, state: State): void {
    this.player.load(model, state);
    this.show(settings);
    this.checkpoints.loaded(state);
  }

  /** Keeps the state. The model's grid must have the same cells as before. */
  setModel(model: Model, settings: Settings): void {
    if (model !== this.model) this.player.setModel(model);
    this.show(settings);
  }

  /** Moves to a model with another grid. `convert` makes the state for it from the present one. */
  async regrid(
    model: Model,
    settings: Settings,
    convert: (state: State) => State | Promise<State>,
  ): Promise<void> {
    // The state is taken at the phase on screen, so that the picture does not jump.
    await this.player.catchUp();
    const state = await convert(await this.checkpoints.copy());
    await this.checkpoints.measureAhead(model, state);
    this.load(model, settings, state);
  }

  touched(): void {
    this.skipAhead.stop();
    this.announce('touched');
  }

  private show(settings: Settings): void {
    if (settings.speed !== this.settings?.speed) this.player.pacer.restart();
    this.settings = settings;
    this.display.show(this.model, settings, this.parts.decorate(this.model, settings));
    this.announce('changed');
  }

  private announce(event: Exclude<keyof LiquidObserver<never>, 'checkpointed'>): void {
    for (const observer of this.observers) observer[event]?.();
  }
}

export type AnySimulation = LiquidSimulation<
  WaveSettings,
  WaveModel,
  unknown,
  LiquidTimeline<WaveModel>
>;
