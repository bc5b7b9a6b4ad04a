import type { Sine } from '../../../platform/sound/tone.ts';
import type { Shaker } from './shaker.ts';

/**
 * The sines that sound the shaking. Together they peak at `level`, a share of full scale, however strong
 * the simulated shaking is, and they share it in proportion to their amplitudes. The last is an octave
 * below the first, and as loud if `withHalf` is set. The sum never passes full scale.
 */
export function sinesFor(
  tones: ReturnType<Shaker['tones']>,
  level: number,
  withHalf: boolean,
): Sine[] {
  const total = tones.reduce((sum, { amplitude }) => sum + amplitude, 0);
  const half = { frequency: tones[0].frequency / 2, amplitude: withHalf ? tones[0].amplitude : 0 };
  const scale = total > 0 ? Math.min(level / total, 1 / (total + half.amplitude)) : 0;
  return [...tones, half].map(({ frequency, amplitude }) => ({
    frequency,
    gain: scale * amplitude,
  }));
}
