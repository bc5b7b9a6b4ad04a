/** Times the pool's steps on each grid and back end, after checking their answers. */
import type { Benchmark, Progress } from '../../../core/benchmark.ts';
import { race, type Runner } from '../../../runtime/benchmark/race.ts';
import { BACKENDS, type Backend } from '../../../core/solver.ts';
import { NO_KEY } from '../../../runtime/strobe.ts';
import { isEmulated, leftOut, timer } from '../../../runtime/benchmark/timing.ts';
import { Schedule } from '../../../physics/liquid/schedule.ts';
import { CELL_COST, modelPool, type PoolModel } from '../../../physics/spectral/model.ts';
import { NOISE, noisyState, type SpectralState } from '../../../physics/spectral/state.ts';
import { PoolTimeline } from '../../../physics/spectral/timeline.ts';
import { sprint } from '../../../runtime/sprint.ts';
import { openBackend } from '../../../runtime/open-solver.ts';
import { checkModel, knownAnswer } from '../../../solvers/spectral/known-answer.ts';
import { spectralMethod } from '../../../solvers/spectral/method.ts';
import { backendsOf, errorOf } from '../../../kits/liquid/backends/open.ts';
import type { BackendFor } from '../../../kits/liquid/contract.ts';
import { SCENES } from '../scenes.ts';
import { text } from './strings.ts';
import { sectionOf, type Result } from './tables.ts';

type PoolBackend = BackendFor<PoolModel, SpectralState>;

/** In wavelengths: for 64², 128² and 256² cells. */
const BOXES = [8.5, 17, 34];
/** WebGL2 takes the CPU's steps. */
const TIMED: readonly Backend[] = BACKENDS.filter((backend) => backend !== 'webgl2');
/** Cells a side. In software, a larger grid takes seconds a step. */
const LARGEST_IN_SOFTWARE = 128;

function runnerOf(solver: PoolBackend, model: PoolModel, signal: AbortSignal): Runner {
  const [schedule, timeline] = [new Schedule(), new PoolTimeline()];
  const { lattice } = model.rules;
  solver.load(model.grid, model.rules, noisyState(lattice, 1, NOISE.start));
  const take = (count: number): void => {
    timeline.plan(schedule, count, model);
    solver.run(schedule, NO_KEY);
  };
  return {
    time: timer(solver, signal, (steps) =>
      sprint(solver, CELL_COST * lattice.size ** 2, steps, take),
    ),
  };
}

async function measure(solver: PoolBackend, box: number, signal: AbortSignal): Promise<Result> {
  const model = modelPool({
    ...SCENES.eightfold,
    box,
    quality: 'auto',
    ratio: 'single',
    mix: 0,
    phase: 0,
  });
  const miss = await errorOf(solver, knownAnswer(box));
  const [step] = await race([runnerOf(solver, model, signal)]);
  const { backend, software } = solver;
  const { stepping, drawing } = await solver.memory();
  const realTime = (1000 * model.stepping.timeStep) / step;
  return {
    backend,
    software,
    size: model.cells.columns,
    miss,
    step,
    realTime,
    bytes: stepping + drawing,
  };
}

async function run(signal: AbortSignal, report: (progress: Progress) => void): Promise<void> {
  const results: Result[] = [];
  const sections = (): ReturnType<Progress['sections']> =>
    results.length > 0 ? [sectionOf(results)] : [];
  for (const [place, backend] of TIMED.entries()) {
    const solver = await openBackend(backendsOf(spectralMethod), backend, true).catch(leftOut);
    if (!solver) continue;
    try {
      for (const [at, box] of BOXES.entries()) {
        const size = checkModel(box).cells.columns;
        if (isEmulated(solver) && size > LARGEST_IN_SOFTWARE) break;
        const share = (place + at / BOXES.length) / TIMED.length;
        report({ share, doing: () => text().timing(String(size)), sections });
        results.push(await measure(solver, box, signal));
      }
    } finally {
      solver.dispose();
    }
  }
}

export const benchmark: Benchmark = {
  parts: () => ({ pool: text().title }),
  run: (_, signal, report) => run(signal, report),
};
