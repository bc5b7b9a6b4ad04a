import type { Notify } from '../../../core/text.ts';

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
  readonly notify: Notify;
  /** Asks the shell to draw the buttons and the panel again. */
  refresh(): void;
}
