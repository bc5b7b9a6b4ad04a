/** The nearest note of equal temperament, with A4 at 440 Hz. `step` counts semitones above C. */
export function nearestNote(frequency: number): { step: number; octave: number } {
  const aboveC0 = Math.round(12 * Math.log2(frequency / 440)) + 57;
  const octave = Math.floor(aboveC0 / 12);
  return { step: aboveC0 - 12 * octave, octave };
}

/** Hz. It should span more than an octave. */
export interface FrequencyRange {
  readonly min: number;
  readonly max: number;
}

/** A new note within this share of the range's top is lowered, since the least waver would take it over. */
const TOP_MARGIN = 0.015;
/** A note that has been moved goes back only once it is this far inside the range, as a ratio. */
const HYSTERESIS = 1.08;

/**
 * The fewest octaves that bring a pitch into a range: negative to lower it. `earlier` is the answer for
 * the pitch before this one, and is kept near the range's ends, so that a wavering voice does not leap.
 */
export function octavesInto({ min, max }: FrequencyRange, pitch: number, earlier?: number): number {
  const within = (low: number, high: number): number =>
    Math.min(Math.max(0, Math.ceil(Math.log2(low / pitch))), Math.floor(Math.log2(high / pitch)));
  const isKept =
    earlier !== undefined &&
    (earlier === within(min, max) || earlier === within(min * HYSTERESIS, max / HYSTERESIS)) &&
    pitch * 2 ** earlier >= min;
  return isKept ? earlier : within(min, max * (1 - TOP_MARGIN));
}
