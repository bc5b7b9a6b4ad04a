/** Puts the dish's state into words. */
import type { Report } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import { SLOWEST_STROBE } from '../../core/strobe.ts';
import type { DishModel } from '../../physics/dish/model.ts';
import type { Swell } from '../../physics/dish/surface.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

/** The rms slope from which waves count as there to be seen. */
const VISIBLE_SLOPE = 0.003;
/** The predicted wavelength is quoted while the measured one is within this share of it. */
const AS_PREDICTED = 0.08;
/** The deepest trough ÷ the rms height, roughly. */
const TROUGH_RATIO = 2.5;

function belowThreshold({ setup, dishThreshold }: DishModel, wavy: boolean): string {
  const { amplitude, mode } = dishThreshold;
  const threshold = formatNumber(amplitude, amplitude < 0.1 ? 2 : 3);
  if (setup.amplitude === 0) return text().unshaken;
  if (amplitude > specs.amplitude.max)
    return text().outOfReach(threshold, formatNumber(specs.amplitude.max));
  const reason = mode ? text().tooGentle(threshold) : text().tooGentleAtLeast(threshold);
  return wavy ? text().fading(reason) : reason;
}

/** It quotes the theory only when the surface agrees. */
function summaryOf(model: DishModel, swell: Swell): string {
  const { setup, dishThreshold, wavelength } = model;
  const wavy = swell.slope > VISIBLE_SLOPE;
  if (setup.amplitude < dishThreshold.amplitude) return belowThreshold(model, wavy);
  const frequency = formatNumber(setup.frequency, 4);
  if (!wavy) {
    const certain = dishThreshold.mode && model.approximations.length === 0;
    return certain ? text().growing(frequency) : text().noWavesYet(frequency);
  }
  if (Math.abs(swell.wavelength / wavelength - 1) > AS_PREDICTED) {
    return text().otherWaves(frequency, formatNumber(swell.wavelength, 2));
  }
  return text().rippling(frequency, formatNumber(model.waveFrequency, 4), formatNumber(wavelength));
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

/** `factor` is simulated time ÷ wall time. */
export function reportOn(model: DishModel, swell: Swell, factor: number): Report {
  const cautions = model.approximations.map((cause) => text().approximations[cause]);
  if (model.setup.amplitude > model.splashLimit)
    cautions.unshift(text().capped(formatNumber(model.splashLimit)));
  if (TROUGH_RATIO * swell.height > model.setup.depth) cautions.push(text().reachesFloor);
  return {
    summary: summaryOf(model, swell),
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
