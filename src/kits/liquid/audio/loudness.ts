/**
 * The multiple of the threshold at each level in dBFS, with straight lines between. Quiet sound stays
 * below the threshold. With no gain control, a voice at arm's length may be as faint as −45 dBFS.
 */
const CURVE = [
  { level: -60, multiple: 0 },
  { level: -58, multiple: 0.4 },
  { level: -50, multiple: 0.85 },
  { level: -45, multiple: 2.5 },
  { level: 5, multiple: 6 },
];
/** A note shakes at least this much, however quiet it is. */
const FAINTEST_NOTE = 0.4;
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
  const next = CURVE.findIndex((point) => point.level > level);
  if (next < 1) return CURVE.at(next)!.multiple;
  const [low, high] = [CURVE[next - 1], CURVE[next]];
  const along = (level - low.level) / (high.level - low.level);
  return low.multiple + along * (high.multiple - low.multiple);
}

/** Turns the loudness of a sound into shaking, as a multiple of the threshold. */
export class Loudness {
  private smooth = 0;
  private given = 0;
  private sincePitch = Infinity;

  /** `level` is in dBFS, and `elapsed` in s. */
  update(level: number, isPitched: boolean, elapsed: number): number {
    this.sincePitch = isPitched ? 0 : this.sincePitch + elapsed;
    const wanted = isPitched
      ? Math.max(FAINTEST_NOTE, multipleAt(level))
      : multipleAt(level - UNPITCHED_DISCOUNT);
    const rising = wanted > this.smooth;
    if (isPitched || rising || this.sincePitch > SHAKING_HOLD) {
      this.smooth += (wanted - this.smooth) * (1 - Math.exp(-elapsed / (rising ? RISE : FALL)));
    }
    if (this.smooth < STEP) this.given = 0;
    else if (Math.abs(this.smooth - this.given) > STEP) this.given = this.smooth;
    return this.given;
  }
}
