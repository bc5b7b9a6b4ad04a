import { MAX_DISPLAY_RATE, DEFAULT_FLASH_LIMITS, type FlashLimits } from '../../runtime/strobe.ts';
import { inviscidAngularFrequency } from '../../physics/liquid/layer.ts';
import { VISIBLE_SLOPE } from '../../physics/liquid/surface.ts';
import type { WaveModel } from './contract.ts';
import { tableName, type ViewSettings } from '../../render/liquid/looks/view.ts';
import type { Checkpoint } from './checkpoints.ts';

/** Waves may swing this many times faster than the expected ones before the screen slows for them. */
const TOLERATED_RATIO = 1.1;

/**
 * A ripple tank seems to run at no more than this share of real time. A finger's ripples show clearly there
 * on top of long waves, and yet hardly change the measured wavelength.
 */
const FASTEST_IN_TANK = 0.1;

/** Mercury and the ring lamp show several bands of light in each cycle, so they are shown more slowly. */
const SLOWER_LIMITS: Partial<Record<ReturnType<typeof tableName>, FlashLimits>> = {
  studio: { rate: MAX_DISPLAY_RATE / 2, persistence: 0.72 },
  'ring-light': { rate: MAX_DISPLAY_RATE / 2, persistence: 1.5 },
};

/**
 * Keeps the picture from flashing. Shorter waves than the shaking favours, such as a finger's
 * ripples, swing several times in each of its periods, and the screen slows to suit them.
 */
export function flashLimitsFor(
  { model, stats, phase }: Checkpoint<WaveModel, unknown>,
  { look }: Pick<ViewSettings, 'look'>,
): FlashLimits {
  const { layer, wavelength, setup } = model;
  const limits = SLOWER_LIMITS[tableName(look, setup.liquid)] ?? DEFAULT_FLASH_LIMITS;
  const most = model.grid.shownWidth ? FASTEST_IN_TANK * model.waveFrequency : Infinity;
  const rate = Math.min(limits.rate, most);
  if (stats.slope < VISIBLE_SLOPE) return { ...limits, rate };
  const expected = inviscidAngularFrequency(layer, (2 * Math.PI) / wavelength);
  const present = inviscidAngularFrequency(layer, (2 * Math.PI) / stats.wavelength);
  return {
    ...limits,
    rate: Math.min(rate, (limits.rate * TOLERATED_RATIO * expected) / present),
    crest: phase + stats.toCrest,
  };
}
