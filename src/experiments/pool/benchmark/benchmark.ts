/** Times the pool's steps on each grid and back end, after checking their answers. */
import { gridBenchmark, type GridCase, type GridRow } from '../../../runtime/benchmark/grids.ts';
import { formatMet, isEmulated } from '../../../runtime/benchmark/table.ts';
import { modelPool, type PoolModel } from '../../../physics/spectral/model.ts';
import type { SpectralState } from '../../../physics/spectral/state.ts';
import { knownAnswer } from '../../../solvers/spectral/known-answer.ts';
import { spectralMethod } from '../../../solvers/spectral/method.ts';
import { timedSteps } from '../../../solvers/spectral/timed-steps.ts';
import { loadersOf, errorOf } from '../../../kits/liquid/backends/open.ts';
import type { RenderingSolverFor } from '../../../kits/liquid/contract.ts';
import { SCENES } from '../scenes.ts';
import { text } from './strings.ts';

type PoolSolver = RenderingSolverFor<PoolModel, SpectralState>;

/** Cells a side. On a software GPU, a larger grid takes seconds a step. */
const LARGEST_IN_SOFTWARE = 128;
/** On this many cells a side: × real time on the CPU and on a real GPU, and MB. */
const TARGET = { size: 128, cpu: 1, gpu: 20, megabytes: 32 };

function build(box: number): GridCase<PoolSolver> {
  const model = modelPool({
    ...SCENES.eightfold,
    box,
    quality: 'auto',
    ratio: 'single',
    mix: 0,
    phase: 0,
  });
  const { size } = model.rules.modeGrid;
  return {
    name: `${size}²`,
    cells: size ** 2,
    timeStep: model.stepping.timeStep,
    runsOn: (solver) => !isEmulated(solver) || size <= LARGEST_IN_SOFTWARE,
    errorOf: (solver) => errorOf(solver, knownAnswer(box)),
    load: (solver) => ({ run: timedSteps(solver, model) }),
  };
}

function targetMet(row: GridRow): string | undefined {
  if (row.cells !== TARGET.size ** 2 || isEmulated(row)) return undefined;
  const fast = row.speed >= (row.backend === 'cpu' ? TARGET.cpu : TARGET.gpu);
  return formatMet(fast && row.bytes < 1e6 * TARGET.megabytes);
}

export const benchmark = gridBenchmark<PoolSolver, number>({
  id: 'pool',
  words() {
    const [size, cpu, gpu, megabytes] = Object.values(TARGET).map(String);
    return { ...text(), note: text().note(size, cpu, gpu, megabytes) };
  },
  loaders: loadersOf(spectralMethod),
  // With WebGL2, the CPU takes the steps.
  without: ['webgl2'],
  // The pool's width in wavelengths, for 64², 128² and 256² cells.
  cases: [8.5, 17, 34],
  build,
  bytesOf: (solver) => solver.memory().then(({ stepping, drawing }) => stepping + drawing),
  columns: () => ({
    [text().step]: ({ step }) => step,
    [text().speed]: ({ speed }) => speed,
    [text().megabytes]: ({ bytes }) => bytes / 1e6,
    [text().met]: targetMet,
  }),
});
