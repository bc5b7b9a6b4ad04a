import type { Surface } from '../../physics/liquid/surface.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import {
  flatSurface,
  heightField,
  isFiniteSurface,
  removeMean,
  waveStatsOf,
} from '../../physics/surface/surface.ts';
import type { StateMeasures, WaveModel } from './contract.ts';

/** For any experiment on the surface solver. */
export const surfaceMeasures: StateMeasures<WaveModel & { readonly grid: Grid }, Surface> = {
  cellCost: 1,
  isFinite: isFiniteSurface,
  flat: ({ grid }) => flatSurface(grid),
  stats: ({ grid, stepping }, surface) => waveStatsOf(grid, surface, stepping),
  field({ grid }, { height }) {
    removeMean(grid, height);
    return heightField(grid, height);
  },
};
