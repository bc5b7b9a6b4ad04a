import { BACKENDS, type Backend } from './solver.ts';

/** ms. A phone may drop its GPU on every trip to the background, and that alone is no fault. */
const REPEATED_WITHIN = 60_000;

export interface Candidate {
  readonly backend: Backend;
  /** Whether it may run on a software adapter, which is many times slower than the CPU back end. */
  readonly allowSoftware: boolean;
}

/** Which back ends are worth trying, given what the user wants and what has been lost. */
export class BackendChoice {
  /** Undefined for the best that works. */
  readonly wanted: Backend | undefined;
  losses = 0;

  private lastLoss: { backend: Backend; time: number; repeated: boolean } | undefined;

  constructor(wanted: Backend | undefined) {
    this.wanted = wanted;
  }

  /** `time` is in ms. */
  lose(backend: Backend, time: number): void {
    const last = this.lastLoss;
    const repeated = last?.backend === backend && time - last.time < REPEATED_WITHIN;
    this.lastLoss = { backend, time, repeated };
    this.losses++;
  }

  /** In the order to try them. A back end that was lost gets one more chance, and then steps down. */
  candidates(): Candidate[] {
    const { wanted, lastLoss } = this;
    if (lastLoss) {
      const from = BACKENDS.indexOf(lastLoss.backend) + Number(lastLoss.repeated);
      return BACKENDS.slice(from).map((backend) => ({ backend, allowSoftware: Boolean(wanted) }));
    }
    const order = [...new Set(wanted ? [wanted, ...BACKENDS] : BACKENDS)];
    return order.map((backend) => ({ backend, allowSoftware: backend === wanted }));
  }
}
