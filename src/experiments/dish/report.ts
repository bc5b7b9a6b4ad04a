/** Puts the dish's state into words. */
import type { Report } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import { SLOWEST_STROBE } from '../../core/strobe.ts';
import type { DishModel } from '../../physics/dish/model.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

/** The rms slope from which waves count as there to be seen. */
const VISIBLE_SLOPE = 0.003;

function summaryOf(model: DishModel, slope: number): string {
  const { setup, dishThreshold } = model;
  const frequency = formatNumber(setup.frequency, 4);
  const threshold = formatNumber(dishThreshold.amplitude, dishThreshold.amplitude < 0.1 ? 2 : 3);
  const isExact = dishThreshold.mode !== undefined;
  if (setup.amplitude === 0) return text().unshaken;
  if (dishThreshold.amplitude > specs.amplitude.max) {
    return text().outOfReach(threshold, formatNumber(specs.amplitude.max));
  }
  if (setup.amplitude < dishThreshold.amplitude) {
    return isExact ? text().tooGentle(threshold) : text().tooGentleAtLeast(threshold);
  }
  if (slope < VISIBLE_SLOPE) return isExact ? text().growing(frequency) : text().mayGrow(frequency);
  if (model.approximations.includes('smallDish')) return text().sloshing(frequency);
  return text().rippling(
    frequency,
    formatNumber(model.waveFrequency, 4),
    formatNumber(model.wavelength),
  );
}

function paceOf({ waveFrequency }: DishModel, factor: number): string {
  if (factor === 0) return '';
  if (factor > 0.9) return text().realTime;
  if (factor * waveFrequency >= SLOWEST_STROBE)
    return text().behindRealTime(formatNumber(factor, 1));
  return factor > 0.4
    ? text().slowed(formatNumber(factor, 1))
    : text().slowMotion(formatNumber(Math.round(1 / factor), 2));
}

/** `slope` is the waves' rms slope, and `factor` simulated time ÷ wall time. */
export function reportOn(model: DishModel, slope: number, factor: number): Report {
  const cautions = model.approximations.map((cause) => text().approximations[cause]);
  if (model.setup.amplitude > model.splashLimit)
    cautions.unshift(text().capped(formatNumber(model.splashLimit)));
  return {
    summary: summaryOf(model, slope),
    pace: paceOf(model, factor),
    cautions,
    marks: {
      amplitude: [
        { value: model.dishThreshold.amplitude, label: text().onsetMark },
        { value: model.splashLimit, label: text().splashMark },
      ],
    },
  };
}
