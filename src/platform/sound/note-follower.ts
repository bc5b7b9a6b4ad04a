/** Turns a stream of measured pitches into a note that moves only when the singer means it to. */

/** A note needs this many readings in a row with nearly the same pitch, which noise does not give. */
const CONFIRMING = 3;
/** A larger change between two readings is a new note or a mistake. This and the bands below are in ln(pitch). */
const LEAP = 0.12;
/** The note moves to the mean of the last `readings` pitches if it is more than `band` away, which vibrato is not. */
const GLIDE = { readings: 4, band: 0.025 };
/**
 * After `fewest` readings with no move, the note moves to the mean of up to `most` readings, if that is
 * more than `firstBand` away the first time, or `band` afterwards. That lets a voice land on a resonance.
 */
const TRIM = { fewest: 10, most: 30, firstBand: 0.001, band: 0.007 };

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** Expects about twenty readings a second. */
export class NoteFollower {
  /** Logarithms of the latest unbroken run of pitches. */
  private run: number[] = [];
  private note = -Infinity;
  /** Readings of this run since the note last moved. */
  private held = 0;
  private isTrimmed = false;

  /** Both in Hz. Undefined while no note is sounding. */
  follow(pitch: number | undefined): number | undefined {
    const reading = pitch === undefined ? NaN : Math.log(pitch);
    const continues = Math.abs(reading - (this.run.at(-1) ?? NaN)) < LEAP;
    if (!continues) [this.run, this.held] = [[], 0];
    if (pitch === undefined) return undefined;

    const { run } = this;
    if (run.push(reading) > TRIM.most) run.shift();
    if (run.length < CONFIRMING) return undefined;
    this.held++;
    if (this.moveTo(mean(run.slice(-GLIDE.readings)), GLIDE.band)) this.isTrimmed = false;
    if (this.held >= TRIM.fewest) {
      this.moveTo(mean(run.slice(-this.held)), this.isTrimmed ? TRIM.band : TRIM.firstBand);
      this.isTrimmed = true;
    }
    return Math.exp(this.note);
  }

  private moveTo(estimate: number, band: number): boolean {
    if (Math.abs(estimate - this.note) <= band) return false;
    this.note = estimate;
    this.held = 0;
    return true;
  }
}
