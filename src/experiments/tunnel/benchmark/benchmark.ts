/** Times the tunnel's step on grids of several sizes, against the speed of a plain copy. */
import { COPY_BYTES } from '../../../gpu/lower-bounds.ts';
import { gridBenchmark, type GridCase } from '../../../runtime/benchmark/grids.ts';
import { isEmulated } from '../../../runtime/benchmark/table.ts';
import { modelTunnel } from '../../../physics/flow/model.ts';
import {
  clockFor,
  FlowSchedule,
  MAX_STEPS,
  fillSchedule,
  SAMPLING,
} from '../../../physics/flow/schedule.ts';
import { streamOf } from '../../../physics/flow/state.ts';
import { latticeLoaders } from '../../../solvers/lattice/backends.ts';
import type { LatticeSolver } from '../../../solvers/lattice/solver.ts';
import { readBackTable, type ReadCost } from './read-back.ts';
import { text } from './strings.ts';

/** Cells to a chord. Only a real GPU takes a finer grid, which it needs to fill its memory's bandwidth. */
const LARGEST_IN_SOFTWARE = 88;
/** The bytes that a step must read and write for each cell: six moments twice, and its kind. */
const TRAFFIC = 52;

function build(quality: number): GridCase<LatticeSolver> {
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
  return {
    name: `${columns} × ${rows}`,
    cells: columns * rows,
    timeStep: model.timeStep,
    runsOn: ({ software }) => !software || quality <= LARGEST_IN_SOFTWARE,
    errorOf: (solver) => latticeLoaders.errorOf(solver),
    load(solver) {
      const schedule = new FlowSchedule();
      let flowTime = clockFor(1);
      solver.load(model, streamOf(model));
      return {
        // A software GPU takes seconds over a whole round of steps and forces.
        batch: isEmulated(solver) ? 1 : SAMPLING,
        run(count) {
          for (let left = count; left > 0; left -= MAX_STEPS) {
            flowTime = fillSchedule(schedule, Math.min(left, MAX_STEPS), flowTime, model);
            solver.run(schedule);
          }
        },
      };
    },
  };
}

export const benchmark = gridBenchmark<LatticeSolver, number, ReadCost>({
  id: 'tunnel',
  words: text,
  loaders: latticeLoaders,
  // Cells to a chord: the usual grid, and grids with 10 and 40 times its cells.
  cases: [28, 88, 176],
  build,
  bytesOf: async (solver) => solver.memory(),
  columns: () => ({
    [text().cellStep]: ({ step, cells }) => (1e6 * step) / cells,
    [text().speed]: ({ speed }) => speed,
    [text().bytes]: ({ bytes, cells }) => bytes / cells,
    [text().overCopy]: ({ step, cells, copy }) =>
      step / ((copy * TRAFFIC * cells) / (2 * COPY_BYTES)),
  }),
  extraTable: readBackTable,
});
