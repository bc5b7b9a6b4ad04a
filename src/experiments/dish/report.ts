/** Puts the dish's state into words. */
import type { Report } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import type { DishModel } from '../../physics/faraday/model.ts';
import { grownSlope } from '../../physics/faraday/starts.ts';
import type { WaveStats } from '../../physics/liquid/surface.ts';
import { belowThreshold, TROUGH_RATIO } from '../../kits/liquid/report.ts';
import { liquidNames, text as shared } from '../../kits/liquid/strings.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

/** The multiple of the threshold that "Start waves" shakes at. */
const START_DRIVE = 2.5;
/** Where the waves stay too low to see, each try shakes this many times harder. */
const HARDER = 1.6;
/** The predicted wavelength is quoted while the measured one is within this share of it. */
const AS_PREDICTED = 0.08;

export interface Situation {
  readonly model: DishModel;
  readonly stats: WaveStats;
  /** The rms slope from which waves can be seen. */
  readonly faintest: number;
  /** Whether they are waves that the shaking feeds. */
  readonly isResonant: boolean;
  readonly listening: boolean;
  readonly progress: number | undefined;
  /** Shakes at a multiple of the threshold. */
  drive(multiple: number): void;
  skip(): void;
}

/** Whether the waves have almost stopped growing, and are still too low to see. */
function staysFaint({ model, stats, faintest }: Situation): boolean {
  const settled = grownSlope(model);
  return settled < 1.5 * faintest && stats.slope > 0.5 * settled;
}

/** It quotes the theory only when the surface agrees. */
function summaryOf(situation: Situation): string {
  const { model, stats, faintest, isResonant, listening } = situation;
  const settled = staysFaint(situation);
  const { setup, dishThreshold, onset } = model;
  const wavy = stats.slope > faintest;
  const reachable = dishThreshold.amplitude <= specs.amplitude.max;
  if (listening && reachable && setup.amplitude < dishThreshold.amplitude)
    return shared().singLouder;
  if (setup.amplitude < dishThreshold.amplitude)
    return belowThreshold(setup.amplitude, dishThreshold.amplitude, wavy);
  const frequency = formatNumber(setup.frequency, 4);
  if (!wavy) return (settled ? text().tooLow : text().growing)(frequency);
  const longer = onset.wavenumber / dishThreshold.mode.wavenumber;
  // A small dish's first mode has a wavelength of its own, and one far off may swing at another rate.
  const wavelength = model.wavelength * (Math.abs(longer - 1) < 0.01 ? 1 : longer);
  const ratios = [stats.wavelength / wavelength, longer];
  if (!isResonant || ratios.some((ratio) => Math.abs(ratio - 1) > AS_PREDICTED)) {
    return text().otherWaves(frequency, formatNumber(stats.wavelength, 2));
  }
  return text().rippling(frequency, formatNumber(model.waveFrequency, 4), formatNumber(wavelength));
}

function remedyFor(situation: Situation): Report['action'] {
  const { model, stats, faintest, listening } = situation;
  const { amplitude } = model.setup;
  const multiple = amplitude / model.dishThreshold.amplitude;
  const drive = (label: string, to: number): Report['action'] => ({
    label,
    act: () => situation.drive(to),
  });
  if (listening || model.dishThreshold.amplitude > specs.amplitude.max) return undefined;
  if (multiple < 1) return drive(shared().wake, START_DRIVE);
  if (stats.slope > faintest) return undefined;
  const canRise = amplitude < 0.9 * Math.min(model.splashLimit, specs.amplitude.max);
  if (staysFaint(situation))
    return canRise
      ? drive(shared().shakeHarder, Math.max(START_DRIVE, HARDER * multiple))
      : undefined;
  return { label: shared().skip, act: () => situation.skip() };
}

function subjectOf({ setup }: DishModel): string {
  const { shapes, subject } = text();
  return subject(shapes[setup.shape], formatNumber(setup.width), liquidNames()[setup.liquid]);
}

export function reportOn(situation: Situation): Omit<Report, 'pace'> {
  const { model, stats, progress } = situation;
  const skipping = progress !== undefined;
  const cautions = model.approximations.map((cause) => text().approximations[cause]);
  if (model.setup.amplitude > model.splashLimit)
    cautions.unshift(text().capped(formatNumber(model.splashLimit)));
  if (TROUGH_RATIO * stats.height > model.setup.depth) cautions.push(shared().reachesFloor);
  return {
    summary: skipping ? text().skipping(String(Math.floor(100 * progress))) : summaryOf(situation),
    subject: subjectOf(model),
    action: skipping ? undefined : remedyFor(situation),
    progress,
    cautions,
    marks: {
      amplitude: [
        { value: model.dishThreshold.amplitude, label: shared().onsetMark },
        { value: model.splashLimit, label: shared().splashMark },
      ],
    },
  };
}
