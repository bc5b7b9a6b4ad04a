import type { DishModel, StepRules } from '../../physics/faraday/model.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { WaveSolver } from '../../kits/liquid/contract.ts';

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

export interface DishSolver extends WaveSolver<DishModel, Surface> {
  /** Lets it look for the fastest way to step each grid that is loaded from now on. */
  tune?(): void;
  setRules(rules: StepRules): void;
  read(): Promise<Readback>;
  memory(): Promise<Memory>;
}
