import type { Solver } from '../../../core/solver.ts';
import type { Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import type { Schedule } from '../../../physics/liquid/schedule.ts';
import type { Surface } from '../../../physics/dish/surface.ts';
import type { View } from '../looks/view.ts';

export interface Readback extends Surface {
  /** mm: the probe's samples, by their slots. */
  readonly samples: Float32Array;
}

/** Bytes that a back end holds for the grid. Tables and pixels do not grow with it, and are left out. */
export interface Memory {
  readonly stepping: number;
  readonly drawing: number;
  /** The copy that a read goes through. */
  readonly reading: number;
}

/** A back end of the dish. It holds the surface and the strobe's key, and copies its arguments. */
export interface DishSolver extends Solver {
  /** Lets it look for the fastest way to step each grid that is loaded from now on. */
  tune?(): void;
  /** Replaces the grid and the surface. The key becomes that surface. */
  load(grid: Grid, rules: StepRules, surface: Surface): void;
  /** Keeps the grid and the surface. */
  setRules(rules: StepRules): void;
  /**
   * Takes the schedule's steps, keeping a key after `keyAfter` of them unless that is NO_KEY. Then,
   * given a view, draws it.
   */
  run(schedule: Schedule, keyAfter: number, view?: View): void;
  /** A copy of the surface as the calls so far leave it. */
  read(): Promise<Readback>;
  memory(): Promise<Memory>;
}
