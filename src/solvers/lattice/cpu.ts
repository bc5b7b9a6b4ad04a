import { WorkerLink } from '../../runtime/worker-link.ts';
import { STEP, type FlowSchedule } from '../../physics/flow/schedule.ts';
import type { FlowReading, FlowState } from '../../physics/flow/state.ts';
import type { LatticeModel, LatticeSolver } from './solver.ts';
import type { LatticeApi } from './worker.ts';

class CpuLatticeSolver extends WorkerLink<LatticeApi> implements LatticeSolver {
  load({ grid, rules, body }: LatticeModel, state: FlowState): void {
    this.send('load', [{ grid, rules, body }, state]);
  }

  setRules({ grid, rules, body }: LatticeModel): void {
    this.send('setRules', [{ grid, rules, body }]);
  }

  run({ floats, count }: FlowSchedule): void {
    this.pending++;
    const schedule = { floats: floats.slice(0, count * STEP.length), count };
    this.send('run', [schedule], () => this.pending--);
  }

  async read(whole: boolean): Promise<FlowReading> {
    return (await this.ask('read', whole)).reading;
  }

  memory(): Promise<number> {
    return this.ask('memory');
  }
}

export function create(): LatticeSolver {
  return new CpuLatticeSolver(
    new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
  );
}
