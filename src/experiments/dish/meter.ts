import type { DishModel } from '../../physics/dish/model.ts';
import type { ProbeRecord } from '../../physics/dish/probe.ts';
import {
  flatSurface,
  isSound,
  swellOf,
  type Surface,
  type Swell,
} from '../../physics/dish/surface.ts';
import type { Clock } from '../../physics/dish/timeline.ts';
import type { Player } from './player.ts';

/** s between read-backs while playing, and longer in proportion on a grid of more cells than this. */
const METERING = { seconds: 0.2, cells: 50_000 };

/** The dish at one moment. */
export interface Measurement {
  readonly model: DishModel;
  readonly surface: Surface;
  readonly swell: Swell;
  readonly clock: Clock;
  /** Its phase in cycles, on the scale of `Strobe.shown`. */
  readonly phase: number;
  /** Absent for a surface that has only just been loaded. */
  readonly probed?: ProbeRecord & { readonly samples: Float32Array };
}

export interface MeterListener {
  measured(measurement: Measurement): void;
  /** The surface is not finite. Another must be loaded before this returns. */
  blewUp(): void;
}

/**
 * Reads the surface back for all that is measured from it. It is never done within a frame. The latest
 * measurement is also the copy from which a lost back end is rebuilt.
 */
export class Meter {
  latest!: Measurement;

  private readonly player: Player;
  private readonly listener: MeterListener;
  private sinceRead = 0;
  private reading = false;
  /** Counts the surfaces loaded, since each makes any read that is under way stale. */
  private loads = 0;

  constructor(player: Player, listener: MeterListener) {
    this.player = player;
    this.listener = listener;
  }

  /** Measures the surface that the player has just loaded. */
  loaded(surface: Surface): void {
    this.loads++;
    this.record({ ...this.moment(), surface });
  }

  async read(): Promise<void> {
    const { loads, player } = this;
    const moment = this.moment();
    const taken = player.timeline.probe.record();
    this.sinceRead = 0;
    const surface = await player.solver.read();
    if (loads !== this.loads) return;
    this.record({ ...moment, surface, probed: { ...taken, samples: surface.samples } });
  }

  /** Call it before a run. If no step has been taken, the latest copy then includes the taps. */
  noteFingers(): void {
    const { clock } = this.player.timeline;
    if (clock.time === this.latest.clock.time) this.latest = { ...this.latest, clock };
  }

  /** A copy of the surface. One that is not finite is given as the flat one that replaces it. */
  async copy(): Promise<Surface> {
    const { loads, player } = this;
    const { grid } = player.model;
    const surface = await player.solver.read();
    if (isSound(surface)) return surface;
    if (loads === this.loads) this.listener.blewUp();
    return flatSurface(grid);
  }

  /** Call it for each frame played. Now and then it starts a read, once the frame is over. */
  played(elapsed: number): void {
    const cells = this.player.model.grid.record.length;
    this.sinceRead += elapsed;
    if (this.reading || this.sinceRead < METERING.seconds * Math.max(1, cells / METERING.cells))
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

  private moment(): Pick<Measurement, 'model' | 'clock' | 'phase'> {
    const { model, timeline, strobe } = this.player;
    return { model, clock: timeline.clock, phase: strobe.shown + strobe.ahead };
  }

  private record(taken: Omit<Measurement, 'swell'>): void {
    const { model, surface } = taken;
    if (!isSound(surface)) return this.listener.blewUp();
    this.latest = { ...taken, swell: swellOf(model.grid, surface, model.stepping) };
    this.listener.measured(this.latest);
  }
}
