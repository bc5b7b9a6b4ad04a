import { Schedule } from '../../physics/liquid/schedule.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { CELL_COST, type PoolModel, type SpectralRules } from '../../physics/spectral/model.ts';
import { NOISE } from '../../physics/spectral/scheme.ts';
import { noisyState, type SpectralState } from '../../physics/spectral/state.ts';
import { PoolTimeline } from '../../physics/spectral/timeline.ts';
import { runInBatches } from '../../runtime/batches.ts';
import { NO_KEYFRAME } from '../../runtime/strobe.ts';
import type { LiquidSolver } from '../liquid.ts';

export type SpectralSolver = LiquidSolver<SpectralGrid, SpectralRules, SpectralState>;

/** Loads noise into the solver, and gives a function that takes steps as fast as it can, for timing. */
export function timedSteps(
  solver: SpectralSolver,
  model: PoolModel,
): (steps: number) => Promise<void> {
  const { modeGrid } = model.rules;
  const [schedule, timeline] = [new Schedule(), new PoolTimeline()];
  solver.load(model.grid, model.rules, noisyState(modeGrid, 1, NOISE.start));
  return (steps) =>
    runInBatches(solver, CELL_COST * modeGrid.size ** 2, steps, (count) => {
      timeline.fillSchedule(schedule, count, model);
      solver.run(schedule, NO_KEYFRAME);
    });
}
