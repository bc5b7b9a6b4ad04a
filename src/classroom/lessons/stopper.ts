import type { LabApi } from '../../core/lab-api.ts';
import { benchOf } from '../measure/bench.ts';

/** s of wall time before the end at which it takes over from the frames, so as not to overshoot. */
const LEAD = 0.15;

/** Stops a trial at its time, so that every group measures the same moment. */
export class Stopper {
  /** s: where the run came to rest, to the nearest step. */
  private stoppedAt: number | undefined;
  private armed = true;
  private ticking = false;

  /** With `atCrest` the exact time does not matter, but the waves must be at their tallest. */
  constructor(
    private readonly room: LabApi,
    private readonly end: number,
    private readonly atCrest: boolean,
    private readonly wanted: () => boolean,
  ) {
    room.addEventListener('change', this.wake);
  }

  /** From 0 to 1. */
  get progress(): number {
    return Math.min(1, this.time / this.end);
  }

  get state(): 'running' | 'ended' | 'overrun' {
    if (this.time === this.stoppedAt) return 'ended';
    return this.stoppedAt !== undefined && this.time > this.stoppedAt ? 'overrun' : 'running';
  }

  /** Goes to the end at once. */
  finish(): void {
    const { room } = this;
    const stop = async (): Promise<void> => {
      if (this.atCrest) return (await benchOf(room)).frozen.show();
      await room.advance(Math.max(0, this.end - this.time));
    };
    this.armed = false;
    room.unattended(
      stop().then(() => {
        this.stoppedAt = this.time;
        if (!this.atCrest) room.changed();
      }),
    );
  }

  private get time(): number {
    return this.room.current?.session.time ?? 0;
  }

  private readonly wake = (): void => {
    if (!this.wanted()) return this.room.removeEventListener('change', this.wake);
    if (this.time === 0) this.armed = true;
    if (this.ticking || !this.armed || !this.room.playing) return;
    this.ticking = true;
    requestAnimationFrame(this.tick);
  };

  private readonly tick = (): void => {
    this.ticking = false;
    if (!this.wanted() || !this.armed || !this.room.playing) return;
    if (this.end - this.time < LEAD * Number(this.room.shownSettings.speed)) this.finish();
    else this.wake();
  };
}
