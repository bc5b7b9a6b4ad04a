/** One sine of the shaking. */
export interface Tone {
  /** Hz */
  readonly frequency: number;
  /** g */
  readonly amplitude: number;
}

/** The settings of the three tones. A tone is off at 0 g. */
export interface ToneSettings extends Tone {
  readonly frequency2: number;
  readonly amplitude2: number;
  readonly frequency3: number;
  readonly amplitude3: number;
}

export const TONE_NAMES = [
  ['frequency', 'amplitude'],
  ['frequency2', 'amplitude2'],
  ['frequency3', 'amplitude3'],
] as const;

export function tonesOf(settings: ToneSettings): Tone[] {
  return TONE_NAMES.map(([frequency, amplitude]) => ({
    frequency: settings[frequency],
    amplitude: settings[amplitude],
  }));
}
