/** How big the pool's waves are, straight from their modes. */
import type { WaveStats } from '../liquid/surface.ts';
import { forEachMode } from './mode-grid.ts';
import { MODE, type SpectralRules } from './model.ts';
import { powerOf, RECORD, type SpectralState } from './state.ts';

/** The peak height ÷ the rms, where there are too many waves for all their crests to meet. */
const PEAK_RATIO = 3.5;

/** mm: the rms height at this instant. */
export function rmsHeight({ modes }: SpectralState, { heightUnit }: SpectralRules): number {
  let sum = 0;
  for (let at = 0; at < modes.length; at += RECORD.length)
    sum += modes[at] ** 2 + modes[at + 1] ** 2;
  return heightUnit * Math.sqrt(2 * sum);
}

/** The slope in the result is the one that the guard, a limiter on steep waves, acts on. */
export function waveStatsOf(state: SpectralState, rules: SpectralRules): WaveStats {
  const { modes } = state;
  let [squares, steepness, sizes, gap, product] = [0, 0, 0, 0, 0];
  forEachMode(state.modeGrid, (mode, _i, _j, k) => {
    const at = mode * RECORD.length;
    const power = powerOf(state, rules, mode);
    // A quarter of its cycle later, a wave's height is this many times its potential now.
    const later = Math.sqrt(rules.table[mode * MODE.length + MODE.weight]);
    squares += 2 * power;
    steepness += 2 * k * k * power;
    sizes += 2 * Math.sqrt(power);
    gap += 2 * (modes[at] ** 2 + modes[at + 1] ** 2) - power;
    product += later * (modes[at] * modes[at + 2] + modes[at + 1] * modes[at + 3]);
  });
  const [height, slope] = [rules.heightUnit * Math.sqrt(squares), Math.sqrt(steepness)];
  return {
    height,
    peak: Math.min(rules.heightUnit * sizes, PEAK_RATIO * height),
    toCrest: (Math.atan2(2 * product, gap) / (4 * Math.PI) + 1) % 0.5,
    slope,
    wavelength: (2 * Math.PI * height) / slope,
    meanLevel: 0,
  };
}
