import type { CellState } from '../../physics/cell/state.ts';
import type { CellRules } from '../../physics/cell/model.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { LiquidMethod } from '../liquid.ts';
import { knownAnswer } from './known-answer.ts';

/**
 * The modes of a round dish. A step is too small, and comes too often, to be worth a GPU's dispatches, so
 * the GPU only draws.
 */
export const cellMethod: LiquidMethod<Grid, CellRules, CellState> = {
  cpu: () => import('./cpu.ts'),
  knownAnswer,
};
