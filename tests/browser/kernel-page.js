/** Bundled into a page by kernels.test.js, to drive the WebGPU solver with any kernel. */
import { NO_KEY } from '../../src/runtime/strobe.ts';
import { errorOf } from '../../src/solvers/surface/parity.ts';
import { open } from '../../src/solvers/surface/webgpu.ts';
import { KernelChooser } from '../../src/solvers/surface/kernels/chooser.ts';
import { tilesOver } from '../../src/solvers/surface/kernels/tiles.ts';
import { relativeGap } from '../../src/gpu/parity.ts';
import { Schedule, STEP_RECORD } from '../../src/physics/liquid/schedule.ts';
import { grownSurface, stillSurface } from '../../src/physics/faraday/starts.ts';
import { Stepper } from '../../src/physics/surface/stepper.ts';
import { rmsHeight } from '../../src/physics/surface/surface.ts';
import { Timeline } from '../../src/physics/faraday/timeline.ts';
import { dish } from '../physics/dish-run.js';

const opening = open(true).then((solver) => [
  solver,
  new KernelChooser(solver.gpu, solver.twoPass),
]);

/** Each run's steps and key: one step, odd and even counts, none, and a key at each kind of place. */
const RUNS = [
  [1, NO_KEY],
  [10, 0],
  [0, 0],
  [3, 1],
  [3, 3],
];

/** Takes the same steps on the CPU and with a variant. `still` leaves nothing but the noise. */
window.compare = async (variant, settings, still) => {
  const [solver, chooser] = await opening;
  const [kernel] = await chooser.build([variant]);
  const model = dish(settings);
  const { grid, rules } = model;
  const surface = still ? stillSurface(grid, 3) : grownSurface(model, 0.3);
  solver.load(grid, rules, surface);
  solver.basin.use(kernel);
  const stepper = new Stepper(grid, rules, surface);

  const timeline = new Timeline();
  timeline.restart(3);
  if (!still) {
    timeline.fingers.press(4, -3);
    timeline.fingers.press(grid.width / 2 - 2, 1);
  }
  // At the corner of a core, where the halos of three other tiles hold it too.
  const tiles = tilesOver(grid, variant);
  const corners = tiles.map(
    ({ column, row }) => (row + 2 * variant.depth) * grid.columns + column + 2 * variant.depth,
  );
  const probed =
    corners.findLast((cell) => grid.distance[cell] > 0) ?? (grid.record.length - 1) / 2;
  timeline.probe.restart(probed);

  const schedule = new Schedule();
  const heights = [];
  for (const [steps, keyAfter] of RUNS) {
    timeline.plan(schedule, steps, model);
    solver.run(schedule, keyAfter);
    for (let step = 0; step < steps; step++) {
      stepper.run(schedule, step, step + 1);
      heights[schedule.integers[step * STEP_RECORD.length + STEP_RECORD.probeSlot]] =
        surface.height[probed];
    }
  }
  const result = await solver.read();
  // The probe may lie on a nodal line, so it is judged by the height of the whole surface.
  const tall = rmsHeight(grid, surface.height);
  const gaps = heights.map((height, i) => result.samples[i] - height);
  return {
    misses: [
      errorOf(result, surface),
      relativeGap(result.height, surface.height),
      Math.hypot(...gaps) / Math.sqrt(gaps.length) / tall,
    ],
    size: [grid.columns, grid.rows],
    openTiles: tiles.filter((tile) => tile.open).length,
  };
};
