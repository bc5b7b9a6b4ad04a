import { BACKENDS, type Backend } from './solver.ts';

/** ms. Only a second loss within this time counts as a fault: a phone may drop its GPU whenever the app is hidden. */
const REPEATED_WITHIN = 60_000;

export interface Candidate {
  readonly backend: Backend;
  /** Whether it may run on a software adapter, which is many times slower than the CPU back end. */
  readonly allowSoftware: boolean;
}

/** Which back ends are worth trying, given what the user wants and what has been lost. */
export class BackendChoice {
  losses = 0;

  private lastLoss: { backend: Backend; time: number; repeated: boolean } | undefined;

  /** If `wanted` is undefined, the best back end that works is used. */
  constructor(readonly wanted: Backend | undefined) {}

  /** `time` is in ms. */
  lose(backend: Backend, time: number): void {
    const last = this.lastLoss;
    const repeated = last?.backend === backend && time - last.time < REPEATED_WITHIN;
    this.lastLoss = { backend, time, repeated };
    this.losses++;
  }

  /** The back ends in the order to try them. One that was lost is tried again, unless it was lost twice within a minute. */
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
