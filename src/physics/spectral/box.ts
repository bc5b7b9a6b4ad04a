import { forEachMode, type ModeGrid } from './mode-grid.ts';
import type { Floquet, PoolOnset } from './onset.ts';

/** Whether the box holds any wave that this shaking makes grow. */
export function holdsGrowingWave(
  floquet: Floquet,
  onset: PoolOnset,
  drive: number,
  modeGrid: ModeGrid,
): boolean {
  if (drive <= 1) return false;
  const wavenumbers = new Set<number>();
  forEachMode(modeGrid, (_mode, _i, _j, k) => wavenumbers.add(k));
  // Those nearest to kc are the likeliest, so they are tried first.
  return [...wavenumbers]
    .sort((a, b) => Math.abs(a - 1) - Math.abs(b - 1))
    .some((k) => floquet.growthRate(k * onset.wavenumber, drive * onset.threshold) > 0);
}
