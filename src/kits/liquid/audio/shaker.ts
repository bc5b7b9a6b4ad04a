import type { FrequencyRange } from '../../../platform/sound/notes.ts';

/** One tone of the shaking, as a sound asks for it. */
export interface SungTone {
  /** Hz. It is undefined where the tone should keep its present frequency. */
  readonly frequency: number | undefined;
  /** The amplitude, as a multiple of the threshold at that frequency. At 0 the tone is off. */
  readonly multiple: number;
}

/** What the sound controls need from a shaken liquid. Its first tone is the setting `frequency`. */
export interface Shaker {
  /** Each tone that it has, on or off, as the controls show it now. In Hz and g. */
  tones(): readonly { readonly frequency: number; readonly amplitude: number }[];
  /** Notes are brought into this range by octaves. Without it, they may take any value of `frequency`. */
  noteRange?(): FrequencyRange;
  /** It is given as many tones as it has. */
  sing(tones: readonly SungTone[]): void;
  /** It is told when a sound starts or stops setting the tones. */
  listeningChanged?(isListening: boolean): void;
  /** Takes back any change that it made to the set-up in order to listen. It may be called at any later time too. */
  restore?(): void;
  /** Sentences to show under the notes, on what it does to help their waves. */
  remarks?(): readonly string[];
}

/** Above the threshold, a softened multiple is 1 + this × (the sound's − 1). */
const SOFTENED_SHARE = 0.2;

/** For the pool and the cell, whose waves would be too steep at the multiple that a sound asks for. */
export function softenedMultiple(asked: number): number {
  return Math.min(asked, 1 + SOFTENED_SHARE * (asked - 1));
}
