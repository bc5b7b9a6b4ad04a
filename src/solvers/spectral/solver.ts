import type { PoolModel } from '../../physics/spectral/model.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import type { WaveSolver } from '../../kits/liquid/contract.ts';

/** A cell's step takes about as long as this many of the dish's. */
export const CELL_COST = 5;

export interface PoolSolver extends WaveSolver<PoolModel, SpectralState> {
  /** Bytes that it holds for stepping, and for the picture's cells. Tables of colour and pixels are left out. */
  memory(): Promise<number>;
}
