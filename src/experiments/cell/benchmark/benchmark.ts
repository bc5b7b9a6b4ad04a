/** Times the cell's steps, after checking their answers. One core of the CPU takes them on every back end. */
import { errorOf, loadersOf } from '../../../kits/liquid/backends/open.ts';
import type { RenderingSolverFor } from '../../../kits/liquid/contract.ts';
import {
  modelCell,
  POINT_COST,
  type CellModel,
  type CellSetup,
} from '../../../physics/cell/model.ts';
import { noisyState, type CellState } from '../../../physics/cell/state.ts';
import { CellTimeline } from '../../../physics/cell/timeline.ts';
import { LIQUIDS } from '../../../physics/liquid/liquids.ts';
import { Schedule } from '../../../physics/liquid/schedule.ts';
import { NOISE } from '../../../physics/spectral/scheme.ts';
import { runInBatches } from '../../../runtime/batches.ts';
import { gridBenchmark, type GridCase, type GridRow } from '../../../runtime/benchmark/grids.ts';
import { formatMet } from '../../../runtime/benchmark/table.ts';
import { NO_KEYFRAME } from '../../../runtime/strobe.ts';
import { knownAnswer } from '../../../solvers/cell/known-answer.ts';
import { cellMethod } from '../../../solvers/cell/method.ts';
import { text } from './strings.ts';

type CellSolver = RenderingSolverFor<CellModel, CellState>;

const ONE_TONE: CellSetup = {
  ...LIQUIDS.water,
  liquid: 'water',
  width: 24,
  depth: 5.4,
  surface: 'clean',
  edge: 'sliding',
  meniscus: 0,
  frequency: 111,
  amplitude: 0.62,
  frequency2: 175,
  amplitude2: 0,
  frequency3: 147,
  amplitude3: 0,
};

const CHORD: CellSetup = {
  ...ONE_TONE,
  width: 20,
  meniscus: 0.3,
  frequency: 220,
  amplitude: 2,
  amplitude2: 1.4,
  amplitude3: 1,
};

/** Each target is a multiple of real time. The largest cell has the most modes, at the highest frequency. */
const CASES: Record<
  'usual' | 'sliding' | 'pinned' | 'largest',
  { setup: CellSetup; target?: number }
> = {
  usual: { setup: ONE_TONE, target: 3 },
  sliding: { setup: CHORD, target: 1 },
  pinned: { setup: { ...CHORD, edge: 'pinned' }, target: 1 },
  largest: { setup: { ...CHORD, edge: 'pinned', width: 24.5, frequency: 400, amplitude: 5 } },
};
type CaseId = keyof typeof CASES;
const IDS = Object.keys(CASES) as CaseId[];
const MAX_MEGABYTES = 32;

function build(id: CaseId): GridCase<CellSolver> {
  const model = modelCell(CASES[id].setup);
  const { grid, rules, modes, stepping } = model;
  const cells = model.cells.columns * model.cells.rows;
  return {
    name: text().cases[id],
    cells,
    timeStep: stepping.timeStep,
    runsOn: () => true,
    errorOf: (solver) => errorOf(solver, knownAnswer(model)),
    load(solver) {
      const [schedule, timeline] = [new Schedule(), new CellTimeline()];
      solver.load(grid, rules, noisyState(modes, 1, NOISE.start));
      const take = (count: number): void => {
        timeline.fillSchedule(schedule, count, model);
        solver.run(schedule, NO_KEYFRAME);
      };
      return { run: (steps) => runInBatches(solver, POINT_COST * cells, steps, take) };
    },
  };
}

function targetMet({ id, speed, bytes }: GridRow<CaseId>): string | undefined {
  const { target } = CASES[id];
  return target ? formatMet(speed >= target && bytes < 1e6 * MAX_MEGABYTES) : undefined;
}

export const benchmark = gridBenchmark<CellSolver, CaseId>({
  id: 'cell',
  words() {
    const [usual, chord] = [CASES.usual.target, CASES.sliding.target].map(String);
    return { ...text(), note: text().note(usual, chord, String(MAX_MEGABYTES)) };
  },
  loaders: loadersOf(cellMethod),
  without: ['webgpu', 'webgl2'],
  cases: IDS,
  build,
  bytesOf: (solver) => solver.memory().then(({ stepping, drawing }) => stepping + drawing),
  columns: () => ({
    [text().step]: ({ step }) => step,
    [text().speed]: ({ speed }) => speed,
    [text().megabytes]: ({ bytes }) => bytes / 1e6,
    [text().met]: targetMet,
  }),
});
