/** The threshold and splash marks on the three sliders of shaking strength. */
import type { Report } from '../../../core/experiment.ts';
import { text as shared } from '../../../kits/liquid/strings.ts';
import type { CellModel, CellTone } from '../../../physics/cell/model.ts';
import { toneThreshold } from '../../../physics/cell/threshold.ts';
import { TONE_NAMES } from '../../../physics/cell/tones.ts';
import { ejectionAmplitude } from '../../../physics/liquid/splash.ts';

/** The modes give the threshold of a tone that is off, if its wavenumber is within this share of their reach. */
const WITHIN_REACH = 0.7;

/** g. It is NaN if the present modes cannot tell. */
function thresholdOf({ modes }: CellModel, tone: CellTone): number {
  if (tone.threshold) return tone.threshold.amplitude;
  if (Math.PI * tone.wavelengths >= WITHIN_REACH * modes.basis.reach) return NaN;
  return toneThreshold(modes, tone.frequency)?.amplitude ?? NaN;
}

export function marksOf(model: CellModel): Report['marks'] {
  const entries = model.tones.map((tone, i) => {
    // The other tones have already used their share of the shaking that throws drops.
    const splash =
      tone.amplitude + (1 - model.splashing) * ejectionAmplitude(model.layer, tone.frequency);
    const marks = [
      { value: thresholdOf(model, tone), label: shared().onsetMark },
      { value: splash, label: shared().splashMark },
    ];
    return [TONE_NAMES[i][1], marks.filter(({ value }) => Number.isFinite(value))] as const;
  });
  return Object.fromEntries(entries);
}
