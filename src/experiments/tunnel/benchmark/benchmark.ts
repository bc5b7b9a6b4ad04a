/** Times the tunnel's step on grids of several sizes, against the speed of a plain copy. */
import type { Benchmark, Progress, Section } from '../../../core/benchmark.ts';
import { formatNumber } from '../../../core/numbers.ts';
import { race } from '../../../runtime/benchmark/race.ts';
import { BACKEND_NAMES, BACKENDS } from '../../../core/solver.ts';
import {
  errorInWords,
  isEmulated,
  leftOut,
  nameOf,
  timer,
} from '../../../runtime/benchmark/timing.ts';
import { COPY_BYTES, floorsFor, type FloorJobs } from '../../../gpu/floors.ts';
import { modelTunnel } from '../../../physics/flow/model.ts';
import {
  clockFor,
  FlowSchedule,
  MOST_STEPS,
  plan,
  SAMPLING,
} from '../../../physics/flow/schedule.ts';
import { streamOf } from '../../../physics/flow/state.ts';
import { openBackend } from '../../../runtime/open-solver.ts';
import { latticeBackends } from '../../../solvers/lattice/backends.ts';
import type { LatticeSolver } from '../../../solvers/lattice/solver.ts';
import { text } from './strings.ts';

/** Cells to a chord: the usual grid, and ten times its cells. A real GPU needs more still to fill its memory's bandwidth. */
const SIZES = { software: [28, 88], hardware: [28, 88, 176] };
/** What a step must read and write for each cell: six moments twice, and its kind. */
const TRAFFIC = 52;

async function rowFor(
  solver: LatticeSolver,
  floors: FloorJobs,
  quality: number,
  signal: AbortSignal,
): Promise<string[]> {
  const miss = await latticeBackends.errorOf(solver);
  const model = modelTunnel({
    reynolds: 150,
    shape: 'cylinder',
    section: 'open',
    quality,
    angle: 0,
    x: 0,
    y: 0,
  });
  const { columns, rows } = model.grid;
  const schedule = new FlowSchedule();
  let clock = clockFor(1);
  solver.load(model, streamOf(model));
  const steps = (count: number): void => {
    for (let left = count; left > 0; left -= MOST_STEPS) {
      clock = plan(schedule, Math.min(left, MOST_STEPS), clock, model);
      solver.run(schedule);
    }
  };
  // A software GPU takes seconds over a whole round of steps and forces.
  const [step, copy] = await race([
    { time: timer(solver, signal, steps), batch: isEmulated(solver) ? 1 : SAMPLING },
    { time: timer(solver, signal, floors.copy) },
  ]);
  const cells = columns * rows;
  const floor = (copy * TRAFFIC * cells) / (2 * COPY_BYTES);
  const figures = [
    (1e6 * step) / cells,
    (1000 * model.timeStep) / step,
    (await solver.memory()) / cells,
    step / floor,
  ];
  return [
    `${nameOf(solver)}, ${columns} × ${rows}`,
    ...figures.map((figure) => formatNumber(figure)),
    errorInWords(miss),
  ];
}

async function run(signal: AbortSignal, report: (progress: Progress) => void): Promise<void> {
  const rows: string[][] = [];
  const sections = (): Section[] => {
    const { title, table, columns, note } = text();
    return rows.length > 0 ? [{ title, tables: [{ title: table, columns, rows, note }] }] : [];
  };
  for (const [place, backend] of BACKENDS.entries()) {
    const solver = await openBackend(latticeBackends, backend, true).catch(leftOut);
    if (!solver) continue;
    try {
      const floors = await floorsFor(solver);
      const sizes = SIZES[solver.software ? 'software' : 'hardware'];
      for (const [at, size] of sizes.entries()) {
        const share = (place + at / sizes.length) / BACKENDS.length;
        report({ share, doing: () => text().timing(BACKEND_NAMES[backend]), sections });
        rows.push(await rowFor(solver, floors, size, signal));
      }
    } finally {
      solver.dispose();
    }
  }
}

export const benchmark: Benchmark = {
  parts: () => ({ tunnel: text().title }),
  run: (_, signal, report) => run(signal, report),
};
