import { InWorker } from '../../runtime/worker-link.ts';
import { STEP, type FlowSchedule } from '../../physics/flow/schedule.ts';
import type { FlowReading, FlowState } from '../../physics/flow/state.ts';
import type { Tuning, LatticeSolver } from './solver.ts';
import type { LatticeApi } from './worker.ts';

class CpuLatticeSolver extends InWorker<LatticeApi> implements LatticeSolver {
  load({ grid, rules, body }: Tuning, state: FlowState): void {
    this.link.send('load', [{ grid, rules, body }, state]);
  }

  tune({ grid, rules, body }: Tuning): void {
    this.link.send('tune', [{ grid, rules, body }]);
  }

  run({ floats, count }: FlowSchedule): void {
    this.pending++;
    const schedule = { floats: floats.slice(0, count * STEP.length), count };
    this.link.send('run', [schedule], () => this.pending--);
  }

  async read(whole: boolean): Promise<FlowReading> {
    return (await this.link.ask('read', whole)).reading;
  }

  memory(): Promise<number> {
    return this.link.ask('memory');
  }
}

export function create(): LatticeSolver {
  return new CpuLatticeSolver(
    new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
  );
}
