/** Times the tank's steps on each back end, after checking their answers. */
import { errorOf, loadersOf } from '../../../kits/liquid/backends/open.ts';
import type { RenderingSolver } from '../../../kits/liquid/contract.ts';
import { LIQUIDS } from '../../../physics/liquid/liquids.ts';
import { Schedule } from '../../../physics/liquid/schedule.ts';
import type { Grid } from '../../../physics/surface/grid.ts';
import type { SampledSurface } from '../../../physics/surface/probe.ts';
import type { StepRules } from '../../../physics/surface/rules.ts';
import { flatSurface } from '../../../physics/surface/surface.ts';
import { modelTank, type TankSetup } from '../../../physics/tank/model.ts';
import { TankTimeline } from '../../../physics/tank/timeline.ts';
import { runInBatches } from '../../../runtime/batches.ts';
import { gridBenchmark, type GridCase } from '../../../runtime/benchmark/grids.ts';
import { NO_KEYFRAME } from '../../../runtime/strobe.ts';
import { surfaceMethod } from '../../../solvers/surface/method.ts';
import { knownAnswer } from '../known-answer.ts';
import { DEFAULT_OBJECTS } from '../scenes/scenes.ts';
import { text } from './strings.ts';

type TankSolver = RenderingSolver<Grid, StepRules, SampledSurface>;

const DEFAULT_TANK: TankSetup = {
  ...LIQUIDS.water,
  liquid: 'water',
  frequency: 15,
  depth: 8,
  width: 240,
  surface: 'clean',
  edges: 'absorbing',
  extraWater: true,
  quality: 'medium',
  objects: DEFAULT_OBJECTS,
};

/** The second has the shallowest plate that there can be, and so the finest grid. */
const CASES = {
  usual: DEFAULT_TANK,
  plate: {
    ...DEFAULT_TANK,
    frequency: 30,
    objects: 'bar~-108~0~0_plate~1~-40~-120~120~-120~120~120~40~120',
  },
};

function build(id: keyof typeof CASES): GridCase<TankSolver> {
  const model = modelTank(CASES[id]);
  const { grid, rules, stepping } = model;
  const cells = grid.columns * grid.rows;
  return {
    name: `${text().cases[id]}, ${grid.columns} × ${grid.rows}`,
    cells,
    timeStep: stepping.timeStep,
    runsOn: () => true,
    errorOf: (solver) => errorOf(solver, knownAnswer()),
    load(solver) {
      const [schedule, timeline] = [new Schedule(), new TankTimeline()];
      solver.load(grid, rules, flatSurface(grid));
      const take = (count: number): void => {
        timeline.fillSchedule(schedule, count, model);
        solver.run(schedule, NO_KEYFRAME);
      };
      return { run: (steps) => runInBatches(solver, cells, steps, take) };
    },
  };
}

export const benchmark = gridBenchmark<TankSolver, keyof typeof CASES>({
  id: 'tank',
  words: text,
  loaders: loadersOf(surfaceMethod),
  cases: ['usual', 'plate'],
  build,
  bytesOf: (solver) => solver.memory().then(({ stepping, drawing }) => stepping + drawing),
  columns: () => ({
    [text().step]: ({ step }) => step,
    [text().speed]: ({ speed }) => speed,
    [text().megabytes]: ({ bytes }) => bytes / 1e6,
  }),
});
