/** The parts of a report that the liquids share. */
import type { Mark } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import { ceilToDigits } from '../../physics/numerics/scalar.ts';
import type { AnyPlayer } from './player.ts';
import { amplitudeSpec, waveSpecs } from './settings.ts';
import { text } from './strings.ts';

/** The deepest trough ÷ the rms height, roughly. */
export const TROUGH_RATIO = 2.5;

/** Says why shaking at `amplitude` g makes no waves. It quotes a threshold that is enough to start them. */
export function belowThreshold(amplitude: number, threshold: number, isFading: boolean): string {
  const enough = formatNumber(ceilToDigits(threshold, 3));
  if (threshold > amplitudeSpec.max)
    return text().outOfReach(enough, formatNumber(amplitudeSpec.max));
  if (amplitude === 0) return text().unshaken(enough);
  return isFading ? text().fading(enough) : text().tooGentle(enough);
}

export function paceOf({ pacer, strobe, targetSpeed, substitute }: AnyPlayer): string {
  // The average lags behind, so it is capped at the speed that is being attempted.
  const factor = Math.min(pacer.realTimeFactor, targetSpeed);
  if (factor === 0) return '';
  if (substitute) return substitute.pace(factor);
  if (strobe.frozen) return text().frozen;
  if (strobe.still) return text().heldStill;
  if (strobe.strobing) {
    return Math.abs(factor - 1) < 0.08
      ? text().realTime
      : text().strobed(formatNumber(factor, factor < 0.9 ? 1 : 2));
  }
  return factor > 0.4
    ? text().slowed(formatNumber(factor, 1))
    : text().slowMotion(formatNumber(factor, 2));
}

export function speedMarks(): Mark[] {
  return [
    { value: 1, label: text().realTimeMark },
    { value: waveSpecs.speed.max, label: text().fullSpeedMark },
  ];
}
