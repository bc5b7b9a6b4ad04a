import type { Words } from '../../core/text.ts';

/** What the sound and the microphone need from a liquid. */
export interface AudioLink {
  /** Hz, as the controls show it now. */
  frequency(): number;
  /** g, likewise. */
  amplitude(): number;
  isPlaying(): boolean;
  play(): void;
  /** Shakes at `multiple` × the threshold at that frequency. Undefined keeps the frequency. */
  sing(frequency: number | undefined, multiple: number): void;
  /** Shows a message until the user dismisses it. */
  notify(words: Words): void;
  /** Asks the shell to draw the buttons and the panel again. */
  refresh(): void;
}
