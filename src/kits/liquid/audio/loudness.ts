import { clamp } from '../../../physics/numerics/scalar.ts';

/** dBFS. With no gain control, a voice at arm's length may be as faint as this. */
const VOICE = { level: -45, multiple: 2.5 };
/** dBFS. Nothing shakes below this. */
const SILENCE = -58;
/** The multiple that each dB above a faint voice adds. */
const SLOPE = 0.07;
/** dB. A clap or a band still shakes the dish, but the noise of a room does not. */
const UNPITCHED_DISCOUNT = 20;
/** s for which the shaking outlasts a note: long enough to breathe. */
const SHAKING_HOLD = 1;
/** s, as time constants. */
const RISE = 0.08;
const FALL = 0.35;
/** A smaller change of the multiple is not worth passing on. */
const STEP = 0.15;

function multipleAt(level: number): number {
  const rise = clamp((level - SILENCE) / (VOICE.level - SILENCE), 0, 1);
  return VOICE.multiple * rise + SLOPE * Math.max(0, level - VOICE.level);
}

/** Turns the loudness of a sound into shaking, as a multiple of the dish's threshold. */
export class Loudness {
  private smooth = 0;
  private given = 0;
  private sincePitch = Infinity;

  /** `level` is in dBFS, and `elapsed` in s. */
  update(level: number, isPitched: boolean, elapsed: number): number {
    this.sincePitch = isPitched ? 0 : this.sincePitch + elapsed;
    const wanted = multipleAt(isPitched ? level : level - UNPITCHED_DISCOUNT);
    const rising = wanted > this.smooth;
    if (isPitched || rising || this.sincePitch > SHAKING_HOLD) {
      this.smooth += (wanted - this.smooth) * (1 - Math.exp(-elapsed / (rising ? RISE : FALL)));
    }
    if (this.smooth < STEP) this.given = 0;
    else if (Math.abs(this.smooth - this.given) > STEP) this.given = this.smooth;
    return this.given;
  }
}
