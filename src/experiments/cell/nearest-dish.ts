import { formatNumber } from '../../core/numbers.ts';
import type { CellSetup } from '../../physics/cell/model.ts';
import { listOf } from './list.ts';
import { text } from './strings.ts';

/** mm: the least width of the experiment `dish`. */
export const NARROWEST_DISH = 30;

/** The width at which the experiment `dish` comes nearest to a set-up, and a sentence on any differences. */
export function nearestDish(setup: CellSetup): { width: number; differences: string | undefined } {
  const { differs, differences } = text();
  const width = Math.max(setup.width, NARROWEST_DISH);
  const list = [
    width !== setup.width && differs.width(formatNumber(width)),
    setup.edge === 'pinned' && differs.edge,
    setup.meniscus !== 0 && differs.meniscus,
    setup.amplitude2 + setup.amplitude3 > 0 && differs.tones,
  ].filter((difference) => difference !== false);
  return { width, differences: list.length > 0 ? differences(listOf(list)) : undefined };
}
