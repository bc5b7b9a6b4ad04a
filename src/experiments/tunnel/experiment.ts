import type { Experiment } from '../../core/experiment.ts';
import { openSolver } from '../../runtime/open-solver.ts';
import { SolverHost } from '../../runtime/solver-host.ts';
import { latticeLoaders } from '../../solvers/lattice/backends.ts';
import '../../ui/wide-stage.css';
import { TunnelSession } from './session.ts';
import { specs, type TunnelSettings } from './settings.ts';

export const tunnel: Experiment<TunnelSettings> = {
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  async createSession(host, settings) {
    const solvers = await SolverHost.open(
      (choice) => openSolver(latticeLoaders, choice, host.notify),
      host.backendChoice,
      host.signal,
    );
    const session = new TunnelSession(host, solvers);
    await session.startWith(settings);
    return session;
  },
};
