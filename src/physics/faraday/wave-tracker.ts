import { neutralAmplitude, RESPONSES } from '../liquid/onset.ts';
import { VISIBLE_SLOPE, type WaveStats } from '../liquid/surface.ts';
import { feltAmplitude, type DishModel, type Prediction } from './model.ts';
import { openingMode } from './starts.ts';

/** Waves of less than this rms slope are lost under a finger's ripples, and as good as gone. */
export const FAINT_SLOPE = 0.02;
/** Stray waves have given way once the height has risen by this factor, or after this many 1/γ. */
const REGROWN = 1.5;
const LIFETIMES = 4;

/** Whether a wave is at least half as far above its own threshold as the dish's best mode is. */
export function resonates(prediction: Prediction, wavenumber: number): boolean {
  const { layer, setup, dishThreshold } = prediction;
  const ceiling = (feltAmplitude(prediction) + dishThreshold.amplitude) / 2;
  return RESPONSES.some(
    (response) =>
      neutralAmplitude(layer, setup.frequency, { wavenumber, response }, ceiling) < Infinity,
  );
}

/**
 * Tracks whether the present waves are ones that the shaking feeds, or strays: a finger's ripples, or a
 * pattern left from other settings. One measurement cannot tell them apart, since they may differ by only
 * a few per cent in wavelength.
 */
export class WaveTracker {
  /** 1/mm. Undefined for ripples of every length. */
  wavenumber: number | undefined;
  /** When the waves were found to be strays (s), and their least height since (mm). */
  private stray: { since: number; lowest: number } | undefined;
  private slope = 0;

  get isResonant(): boolean {
    return this.stray === undefined;
  }

  /** Records that the waves are, or will grow to be, the dish's own mode. */
  adopt(model: DishModel): void {
    this.wavenumber = openingMode(model).wavenumber;
    this.stray = undefined;
  }

  changed(model: DishModel, time: number): void {
    const { wavenumber } = this;
    if (wavenumber !== undefined && this.slope < VISIBLE_SLOPE) this.adopt(model);
    else if (wavenumber !== undefined && resonates(model, wavenumber)) this.stray = undefined;
    else this.stray = { since: time, lowest: Infinity };
  }

  touched(time: number): void {
    if (this.isResonant && this.slope > FAINT_SLOPE) return;
    this.wavenumber = undefined;
    this.stray ??= { since: time, lowest: Infinity };
    this.stray.since = time;
    this.stray.lowest = Infinity;
  }

  measured(model: DishModel, time: number, { slope, height }: WaveStats): void {
    const { stray } = this;
    this.slope = slope;
    // A finger may not have landed yet.
    if (!stray || time - stray.since < 1 / model.waveFrequency) return;
    stray.lowest = Math.min(stray.lowest, height);
    const replaced =
      height > REGROWN * stray.lowest || time > stray.since + LIFETIMES / model.damping;
    const fed = feltAmplitude(model) > model.dishThreshold.amplitude;
    if (slope < VISIBLE_SLOPE || (fed && replaced)) this.adopt(model);
  }
}
