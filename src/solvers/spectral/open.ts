import { BackendChoice } from '../../core/backend-choice.ts';
import type { Host } from '../../core/experiment.ts';
import { chooseSolver, type Opener } from '../../runtime/open-solver.ts';
import { TOLERANCE } from '../../gpu/parity.ts';
import type { Backend } from '../../core/solver.ts';
import { fasterSolver } from './faster.ts';
import { errorOf, trialModel } from './parity.ts';
import type { PoolSolver } from './solver.ts';

/** Only the back ends that are tried are downloaded. */
export const OPENERS: Readonly<Record<Backend, Opener<PoolSolver>>> = {
  webgpu: async (allowSoftware) => (await import('./webgpu.ts')).open(allowSoftware),
  webgl2: async (allowSoftware) => (await import('./webgl2.ts')).open(allowSoftware),
  cpu: async () => (await import('./cpu.ts')).open(),
};

export async function openSolver(
  host: Host,
  choice: BackendChoice = host.backends,
): Promise<PoolSolver> {
  const givesKnownAnswer = async (solver: PoolSolver): Promise<boolean> =>
    (await errorOf(solver, trialModel(3))) < TOLERANCE;
  const solver = await chooseSolver(OPENERS, givesKnownAnswer, choice, host.notify);
  const isWebKit = navigator.vendor.startsWith('Apple');
  if (!isWebKit || choice.wanted || solver.backend !== 'webgpu') return solver;
  return fasterSolver(solver, () =>
    chooseSolver(OPENERS, givesKnownAnswer, new BackendChoice('webgl2'), () => undefined),
  );
}
