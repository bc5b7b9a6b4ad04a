/** The nearest note of equal temperament, with A4 at 440 Hz. `step` counts semitones above C. */
export function nearestNote(frequency: number): { step: number; octave: number } {
  const aboveC0 = Math.round(12 * Math.log2(frequency / 440)) + 57;
  const octave = Math.floor(aboveC0 / 12);
  return { step: aboveC0 - 12 * octave, octave };
}

/** Halves a frequency until it is at most `highest`. One within 1 % above that is trimmed instead. */
export function foldDown(pitch: number, highest: number): { frequency: number; octaves: number } {
  const octaves = Math.max(0, Math.ceil(Math.log2(pitch / (1.01 * highest))));
  return { frequency: Math.min(highest, pitch / 2 ** octaves), octaves };
}
