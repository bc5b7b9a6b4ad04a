import { forEachMode } from './lattice.ts';
import type { PoolModel } from './model.ts';
import { Floquet } from './onset.ts';

/** The wavenumbers nearest to kc that are tried. Any further off need harder shaking still. */
const TRIED = 6;

/** Whether the box holds a wave of about the favoured length that this shaking makes grow. */
export function holdsGrowingWave({ setup, layer, shaking, onset, rules }: PoolModel): boolean {
  const floquet = new Floquet(layer, setup.frequency, shaking);
  const wavenumbers = new Set<number>();
  forEachMode(rules.lattice, (_mode, _i, _j, k) => wavenumbers.add(k));
  return [...wavenumbers]
    .sort((a, b) => Math.abs(a - 1) - Math.abs(b - 1))
    .slice(0, TRIED)
    .some((k) => floquet.growthRate(k * onset.wavenumber, setup.drive * onset.threshold) > 0);
}
