import type { WaveStats } from '../../physics/liquid/surface.ts';
import type { Clock } from '../../physics/liquid/timeline.ts';
import type { WaveModel } from './contract.ts';
import type { Player } from './player.ts';

/** s between read-backs while playing, and longer in proportion on a grid of more cells than this. */
const METERING = { seconds: 0.2, cells: 50_000 };

/** The liquid at one moment. */
export interface Checkpoint<Model, State> {
  readonly model: Model;
  readonly surface: State;
  readonly stats: WaveStats;
  readonly clock: Clock;
  /** Its phase in cycles, on the scale of `Strobe.shown`. */
  readonly phase: number;
}

export interface MeterListener<Model, State> {
  read(): Promise<State>;
  isSound(surface: State): boolean;
  waveStatsOf(model: Model, surface: State): WaveStats;
  measured(measurement: Checkpoint<Model, State>): void;
  /** The surface is not finite. Another must be loaded before this returns. */
  blewUp(): void;
}

/**
 * Reads the surface back for all that is measured from it. It is never done within a frame. The latest
 * measurement is also the copy from which a lost back end is rebuilt.
 */
export class Meter<Model extends WaveModel, State> {
  latest!: Checkpoint<Model, State>;

  private readonly player: Player<Model, State>;
  private readonly listener: MeterListener<Model, State>;
  private sinceRead = 0;
  private reading = false;
  /** Counts the surfaces loaded, since each makes any read that is under way stale. */
  private loads = 0;

  constructor(player: Player<Model, State>, listener: MeterListener<Model, State>) {
    this.player = player;
    this.listener = listener;
  }

  /** Measures the surface that the player has just loaded. */
  loaded(surface: State): void {
    this.loads++;
    this.record({ ...this.moment(), surface });
  }

  async read(): Promise<void> {
    const { loads } = this;
    const moment = this.moment();
    this.sinceRead = 0;
    const surface = await this.listener.read();
    if (loads === this.loads) this.record({ ...moment, surface });
  }

  /** Call it before a run. If no step has been taken, the latest copy then includes the taps. */
  noteFingers(): void {
    const { clock } = this.player.timeline;
    if (clock.time === this.latest.clock.time) this.latest = { ...this.latest, clock };
  }

  /** A copy of the surface. One that is not finite is given as `flat()`, like the one that replaces it. */
  async copy(flat: () => State): Promise<State> {
    const { loads, player } = this;
    const surface = await player.solver.read();
    if (this.listener.isSound(surface)) return surface;
    if (loads === this.loads) this.listener.blewUp();
    return flat();
  }

  /** Call it for each frame played. Now and then it starts a read, once the frame is over. */
  played(elapsed: number): void {
    const { columns, rows } = this.player.model.grid;
    this.sinceRead += elapsed;
    if (
      this.reading ||
      this.sinceRead < METERING.seconds * Math.max(1, (columns * rows) / METERING.cells)
    )
      return;
    this.reading = true;
    setTimeout(this.readInBackground);
  }

  /** Makes every read that is still under way come to nothing. */
  dispose(): void {
    this.loads++;
  }

  // A read fails only when the solver is lost, which is reported in its own way.
  private readonly readInBackground = (): void =>
    void this.read()
      .catch(() => undefined)
      .then(() => (this.reading = false));

  private moment(): Pick<Checkpoint<Model, State>, 'model' | 'clock' | 'phase'> {
    const { model, timeline, strobe } = this.player;
    return { model, clock: timeline.clock, phase: strobe.shown + strobe.ahead };
  }

  private record(taken: Omit<Checkpoint<Model, State>, 'stats'>): void {
    const { model, surface } = taken;
    if (!this.listener.isSound(surface)) return this.listener.blewUp();
    this.latest = { ...taken, stats: this.listener.waveStatsOf(model, surface) };
    this.listener.measured(this.latest);
  }
}
