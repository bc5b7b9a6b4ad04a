import { InWorker } from '../../runtime/worker-link.ts';
import { STEP, type FlowSchedule } from '../../physics/flow/schedule.ts';
import type { FlowReading, FlowState } from '../../physics/flow/state.ts';
import type { Tuning, LatticeSolver } from './solver.ts';
import type { Reply, Request } from './worker.ts';

class CpuTunnel extends InWorker<Request, Reply> implements LatticeSolver {
  load({ grid, rules, body }: Tuning, state: FlowState): void {
    this.link.send({ tuning: { grid, rules, body }, state });
  }

  tune({ grid, rules, body }: Tuning): void {
    this.link.send({ tuning: { grid, rules, body } });
  }

  run({ floats, count }: FlowSchedule): void {
    this.pending++;
    this.link.send({ run: { floats: floats.slice(0, count * STEP.length), count } });
  }

  async read(whole: boolean): Promise<FlowReading> {
    return (await this.link.ask({ read: { whole } })).reading!;
  }

  async memory(): Promise<number> {
    return (await this.link.ask({})).bytes;
  }

  protected receive({ ran }: Reply): void {
    if (ran) this.pending--;
  }
}

export function open(): LatticeSolver {
  return new CpuTunnel(new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }));
}
