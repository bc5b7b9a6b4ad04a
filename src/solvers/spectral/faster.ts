/**
 * Every WebGPU pass of the spectral method works in workgroup memory, which WebKit clears on a single thread.
 * So there a correct WebGPU may be slower than WebGL2, whose steps are the CPU's.
 */
import { autotune, type Tester } from '../../gpu/autotune.ts';
import { timeOn } from '../../gpu/timing.ts';
import { recallKernel, rememberKernel } from '../../gpu/kernel-choices.ts';
import { checkModel } from './known-answer.ts';
import { timedSteps, type SpectralSolver } from './timed-steps.ts';

/** The name under which the choice is stored. */
const JOB = 'pool';
/** In wavelengths, for 128² cells: the middle one of the grids. */
const BOX = 17;

/** Both solvers have already given the known answer. */
function testerOf<S extends SpectralSolver>(solvers: readonly S[]): Tester<S> {
  const model = checkModel(BOX);
  const steps = new Map(solvers.map((solver) => [solver, timedSteps(solver, model)]));
  return {
    isRight: async () => true,
    time: (solver, count) => timeOn(solver, () => steps.get(solver)!(count)),
  };
}

/** Gives the faster of the two solvers, and releases the other. The device remembers the result. */
export async function chooseFaster<S extends SpectralSolver>(
  webGpu: S,
  openOther: () => Promise<S>,
): Promise<S> {
  if (!navigator.vendor.startsWith('Apple')) return webGpu;
  const known = recallKernel(webGpu.adapter, JOB);
  const other = known === webGpu.backend ? undefined : await openOther().catch(() => undefined);
  if (!other) return webGpu;
  const timed = known
    ? other
    : await autotune(other, async () => [webGpu], testerOf([other, webGpu])).catch(() => undefined);
  if (timed) rememberKernel(webGpu.adapter, JOB, timed.backend);
  const winner = timed ?? webGpu;
  (winner === webGpu ? other : webGpu).dispose();
  return winner;
}
