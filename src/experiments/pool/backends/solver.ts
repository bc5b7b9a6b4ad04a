import type { PoolModel } from '../../../physics/pool/model.ts';
import type { PoolState } from '../../../physics/pool/state.ts';
import type { WaveSolver } from '../../../waves/contract.ts';

/** A cell's step takes about as long as this many of the dish's. */
export const CELL_COST = 5;

export interface PoolSolver extends WaveSolver<PoolModel, PoolState> {
  /** Bytes that it holds for stepping, and for the picture's cells. Tables of colour and pixels are left out. */
  memory(): Promise<number>;
}
