import type { WaveStats } from '../../physics/liquid/surface.ts';
import type { TimelineSnapshot, LiquidTimeline } from '../../physics/liquid/timeline.ts';
import { nextTask } from '../../runtime/next-task.ts';
import type { StateMeasures, WaveModel } from './contract.ts';
import type { Player } from './player.ts';

/** s between read-backs while playing. On a grid of more cells than this, it is longer in proportion. */
const INTERVAL = { seconds: 0.2, cells: 50_000 };

/** A copy of the liquid at one moment. */
export interface Checkpoint<Model, State, Time extends TimelineSnapshot = TimelineSnapshot> {
  readonly model: Model;
  readonly state: State;
  readonly stats: WaveStats;
  readonly moment: Time;
  /** Its phase in cycles, on the scale of `Strobe.displayPhase`. */
  readonly phase: number;
  /** Whether it has just been loaded into the solver. Otherwise it was read from there. */
  readonly loaded: boolean;
}

export interface CheckpointListener<C> {
  checkpointed(checkpoint: C): void;
  /** The state is not finite. Another must be loaded before this returns. */
  diverged(): void;
}

/**
 * Reads the state back from the solver, never within a frame. Everything that is measured comes from
 * these copies, and a lost back end is rebuilt from the latest.
 */
export class Checkpoints<
  Model extends WaveModel,
  State,
  Timeline extends LiquidTimeline<Model> = LiquidTimeline<Model>,
> {
  latest!: Checkpoint<Model, State, Timeline['moment']>;

  private sinceRead = 0;
  private reading = false;
  private measuredAhead: { state: State; stats: WaveStats | undefined } | undefined;

  constructor(
    private readonly player: Player<Model, State, Timeline>,
    private readonly measures: StateMeasures<Model, State>,
    private readonly listener: CheckpointListener<Checkpoint<Model, State, Timeline['moment']>>,
  ) {}

  /**
   * Await it before loading a state that may be large. Measuring such a state and sending it to the
   * solver would otherwise make one long task.
   */
  measureAhead(model: Model, state: State): Promise<void> {
    this.measuredAhead = { state, stats: this.measure(model, state) };
    return nextTask();
  }

  /** Call it with the state that the player has just loaded. */
  loaded(state: State): void {
    this.record({ ...this.present(), state, loaded: true });
  }

  async read(): Promise<void> {
    const isValid = this.player.solverHost.beginRead();
    const moment = this.present();
    this.sinceRead = 0;
    const state = await this.player.solver.read();
    if (isValid()) this.record({ ...moment, state, loaded: false });
  }

  /**
   * Call it before a run. If no step has been taken since the latest checkpoint, this adds newer taps to
   * that checkpoint, so that recovery repeats them.
   */
  includeTaps(): void {
    const { moment } = this.player.timeline;
    if (moment.time === this.latest.moment.time) this.latest = { ...this.latest, moment };
  }

  /** A copy of the present state. If that is not finite, the liquid is reset and the copy is flat. */
  async copy(): Promise<State> {
    const { model, solver, solverHost } = this.player;
    const isValid = solverHost.beginRead();
    const state = await solver.read();
    if (this.measures.isFinite(state)) return state;
    if (isValid()) this.listener.diverged();
    return this.measures.flat(model);
  }

  /** Call it for each frame played. When a read is due, it starts once the frame is over. */
  played(elapsed: number): void {
    const { columns, rows } = this.player.model.grid;
    const interval = INTERVAL.seconds * Math.max(1, (columns * rows) / INTERVAL.cells);
    this.sinceRead += elapsed;
    if (this.reading || this.sinceRead < interval) return;
    this.reading = true;
    setTimeout(this.readInBackground);
  }

  // A read fails only when the solver is lost, which the solver reports itself.
  private readonly readInBackground = (): void =>
    void this.read()
      .catch(() => undefined)
      .then(() => (this.reading = false));

  private present(): Pick<typeof this.latest, 'model' | 'moment' | 'phase'> {
    const { model, timeline, strobe } = this.player;
    return { model, moment: timeline.moment, phase: strobe.displayPhase + strobe.phaseLead };
  }

  /** Undefined if the state is not finite. */
  private measure(model: Model, state: State): WaveStats | undefined {
    return this.measures.isFinite(state) ? this.measures.stats(model, state) : undefined;
  }

  private record(checkpoint: Omit<typeof this.latest, 'stats'>): void {
    const { model, state } = checkpoint;
    const ahead = this.measuredAhead;
    this.measuredAhead = undefined;
    const stats = ahead?.state === state ? ahead.stats : this.measure(model, state);
    if (!stats) return this.listener.diverged();
    this.latest = { ...checkpoint, stats };
    this.listener.checkpointed(this.latest);
  }
}
