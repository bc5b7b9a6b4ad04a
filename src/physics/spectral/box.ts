import { forEachMode } from './mode-grid.ts';
import type { PoolModel } from './model.ts';
import { Floquet } from './onset.ts';

/** Whether the box holds any wave that this shaking makes grow. */
export function holdsGrowingWave({ setup, layer, shaking, onset, rules }: PoolModel): boolean {
  if (setup.drive <= 1) return false;
  const floquet = new Floquet(layer, setup.frequency, shaking);
  const wavenumbers = new Set<number>();
  forEachMode(rules.modeGrid, (_mode, _i, _j, k) => wavenumbers.add(k));
  // Those nearest to kc are the likeliest, so they are tried first.
  return [...wavenumbers]
    .sort((a, b) => Math.abs(a - 1) - Math.abs(b - 1))
    .some((k) => floquet.growthRate(k * onset.wavenumber, setup.drive * onset.threshold) > 0);
}
