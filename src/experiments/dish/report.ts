/** Puts the dish's state into words. */
import type { Report } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { DishModel } from '../../physics/dish/model.ts';
import type { Swell } from '../../physics/liquid/surface.ts';
import { speedMarks, TROUGH_RATIO } from '../../waves/report.ts';
import { liquidNames, text as shared } from '../../waves/strings.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

/** The multiple of the threshold that "Wake it" shakes at. */
const WAKING = 2.5;
/** Where the threshold is not known well, each try shakes this many times harder. */
const HARDER = 1.6;
/** The predicted wavelength is quoted while the measured one is within this share of it. */
const AS_PREDICTED = 0.08;

export interface Situation {
  readonly model: DishModel;
  readonly swell: Swell;
  /** The rms slope from which waves can be seen. */
  readonly faintest: number;
  /** Whether they are waves that the shaking feeds. */
  readonly inTime: boolean;
  readonly listening: boolean;
  readonly pace: string;
  readonly progress: number | undefined;
  /** Shakes at a multiple of the threshold. */
  drive(multiple: number): void;
  skip(): void;
}

function belowThreshold({ setup, dishThreshold }: DishModel, wavy: boolean): string {
  const { amplitude, mode } = dishThreshold;
  const threshold = formatNumber(amplitude, amplitude < 0.1 ? 2 : 3);
  if (amplitude > specs.amplitude.max)
    return text().outOfReach(threshold, formatNumber(specs.amplitude.max));
  if (setup.amplitude === 0) return text().unshaken(threshold);
  const reason = mode ? text().tooGentle(threshold) : text().tooGentleAtLeast(threshold);
  return wavy ? text().fading(reason) : reason;
}

/** Whether waves are sure to grow above the threshold. */
function isExact({ dishThreshold, approximations }: DishModel): boolean {
  return dishThreshold.mode !== undefined && approximations.length === 0;
}

/** It quotes the theory only when the surface agrees. */
function summaryOf({ model, swell, faintest, inTime, listening }: Situation): string {
  const { setup, dishThreshold, wavelength } = model;
  const wavy = swell.slope > faintest;
  const reachable = dishThreshold.amplitude <= specs.amplitude.max;
  if (listening && reachable && setup.amplitude < dishThreshold.amplitude)
    return shared().singLouder;
  if (setup.amplitude < dishThreshold.amplitude) return belowThreshold(model, wavy);
  const frequency = formatNumber(setup.frequency, 4);
  if (!wavy) return isExact(model) ? text().growing(frequency) : text().noWavesYet(frequency);
  if (!inTime || Math.abs(swell.wavelength / wavelength - 1) > AS_PREDICTED) {
    return text().otherWaves(frequency, formatNumber(swell.wavelength, 2));
  }
  return text().rippling(frequency, formatNumber(model.waveFrequency, 4), formatNumber(wavelength));
}

function remedyFor(situation: Situation): Report['remedy'] {
  const { model, swell, faintest, listening } = situation;
  const { amplitude } = model.setup;
  const multiple = amplitude / model.dishThreshold.amplitude;
  const drive = (label: string, to: number): Report['remedy'] => ({
    label,
    act: () => situation.drive(to),
  });
  if (listening || model.dishThreshold.amplitude > specs.amplitude.max) return undefined;
  if (multiple < 1) return drive(shared().wake, WAKING);
  if (swell.slope > faintest) return undefined;
  const canRise = amplitude < 0.9 * Math.min(model.splashLimit, specs.amplitude.max);
  if (!isExact(model) && canRise)
    return drive(text().shakeHarder, Math.max(WAKING, HARDER * multiple));
  return { label: shared().skip, act: () => situation.skip() };
}

function subjectOf({ setup }: DishModel): string {
  const { shapes, subject } = text();
  return subject(shapes[setup.shape], formatNumber(setup.width), liquidNames()[setup.liquid]);
}

export function reportOn(situation: Situation): Report {
  const { model, swell, progress } = situation;
  const skipping = progress !== undefined;
  const cautions = model.approximations.map((cause) => text().approximations[cause]);
  if (model.setup.amplitude > model.splashLimit)
    cautions.unshift(text().capped(formatNumber(model.splashLimit)));
  if (TROUGH_RATIO * swell.height > model.setup.depth) cautions.push(shared().reachesFloor);
  return {
    summary: skipping ? text().skipping(String(Math.floor(100 * progress))) : summaryOf(situation),
    subject: subjectOf(model),
    remedy: skipping ? undefined : remedyFor(situation),
    pace: situation.pace,
    progress,
    cautions,
    marks: {
      amplitude: [
        { value: model.dishThreshold.amplitude, label: shared().onsetMark },
        { value: model.splashLimit, label: text().splashMark },
      ],
      speed: speedMarks(),
    },
  };
}
