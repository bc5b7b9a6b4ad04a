import type { LabApi } from '../../core/lab-api.ts';
import { toolboxOf } from '../measure/toolbox.ts';

/** s of wall time. This long before the end it pauses and advances exactly, since a frame could overshoot. */
const LEAD = 0.15;

/** Stops a trial at its time, so that every group measures the same moment. */
export class TrialTimer {
  /** s: the simulated time at which the trial stopped. */
  private stoppedAt: number | undefined;
  private armed = true;
  private ticking = false;

  /** With `atCrest` the exact time does not matter, but the waves must be at their tallest. */
  constructor(
    private readonly lab: LabApi,
    private readonly end: number,
    private readonly atCrest: boolean,
    private readonly wanted: () => boolean,
  ) {
    lab.addEventListener('change', this.startTicking);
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
    const { lab } = this;
    const stop = async (): Promise<void> => {
      if (this.atCrest) return (await toolboxOf(lab)).frozen.show();
      await lab.advance(Math.max(0, this.end - this.time));
    };
    this.armed = false;
    lab.reportFailure(
      stop().then(() => {
        this.stoppedAt = this.time;
        if (!this.atCrest) lab.changed();
      }),
    );
  }

  private get time(): number {
    return this.lab.current?.session.playback.time ?? 0;
  }

  private readonly startTicking = (): void => {
    if (!this.wanted()) return this.lab.removeEventListener('change', this.startTicking);
    if (this.time === 0) this.armed = true;
    if (this.ticking || !this.armed || !this.lab.playing) return;
    this.ticking = true;
    requestAnimationFrame(this.tick);
  };

  private readonly tick = (): void => {
    this.ticking = false;
    if (!this.wanted() || !this.armed || !this.lab.playing) return;
    if (this.end - this.time < LEAD * Number(this.lab.shownSettings.speed)) this.finish();
    else this.startTicking();
  };
}
