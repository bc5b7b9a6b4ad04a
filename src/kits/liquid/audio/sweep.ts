import type { SessionHost } from '../../../core/experiment.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';

/** ms from one change of the frequency to the next. The tone glides between them. */
const INTERVAL = 100;

/** To a hundredth of a hertz, without the dust that adding decimal fractions leaves. */
export const roundHertz = (hertz: number): number => Math.round(100 * hertz) / 100;

/** Leaves the shaking strength as it is, since the tone's level stays the same too. */
export function setFrequencyAlone(host: Pick<SessionHost, 'adjust'>, frequency: number): void {
  host.adjust({ frequency }, 'sound');
}

/** Moves the setting `frequency` steadily from one value to another, in real time. */
export class Sweep {
  /** Hz. Until one is chosen, it follows the present frequency. */
  from: number | undefined;
  to: number | undefined;
  /** Hz/s */
  rate = 0.2;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly host: Pick<SessionHost, 'settings' | 'adjust' | 'refresh'>) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  /** It also stops if anything else sets the frequency. */
  start(from: number, to: number): void {
    const { host } = this;
    this.stop();
    [this.from, this.to] = [from, to];
    let [exact, last, frequency] = [from, performance.now(), from];
    this.timer = setInterval(() => {
      if (host.settings().frequency !== frequency) return this.stop();
      const most = (this.rate * (performance.now() - last)) / 1000;
      last = performance.now();
      const remaining = this.to! - exact;
      const arrives = Math.abs(remaining) <= most;
      exact += clamp(remaining, -most, most);
      frequency = arrives ? this.to! : roundHertz(exact);
      if (frequency !== host.settings().frequency) setFrequencyAlone(host, frequency);
      if (arrives) this.stop();
    }, INTERVAL);
    setFrequencyAlone(host, frequency);
    host.refresh();
  }

  stop(): void {
    if (!this.isRunning) return;
    clearInterval(this.timer);
    this.timer = undefined;
    this.host.refresh();
  }
}
