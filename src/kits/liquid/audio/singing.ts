/** Shakes the dish to a sound. It and all that it imports are loaded when the microphone is asked for. */
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { Ear, type Reading } from '../../../platform/ear.ts';
import { foldDown } from '../../../platform/notes.ts';
import type { AudioLink } from './link.ts';
import { Loudness } from './loudness.ts';
import { Readout } from './readout.ts';

/** Hz. The dish is shaken no faster. */
const HIGHEST = 400;

export class Singing {
  readonly readout = new Readout();
  private readonly link: AudioLink;
  private readonly ear: Ear;
  private readonly loudness = new Loudness();
  private multiple: number | undefined;

  constructor(source: AudioNode, link: AudioLink) {
    this.link = link;
    this.ear = new Ear(source, (reading) => this.hear(reading));
  }

  /** Whether the sound has left the dish too still for waves. */
  get isBecalmed(): boolean {
    return this.multiple !== undefined && this.multiple < 1;
  }

  /** Has the next reading set the amplitude, even if the sound is unchanged. */
  reassert(): void {
    this.multiple = undefined;
  }

  stop(): void {
    this.ear.stop();
  }

  private hear(reading: Reading): void {
    const { note, isPitched, level, elapsed } = reading;
    const multiple = this.loudness.follow(level, isPitched, elapsed);
    const folded = note === undefined ? undefined : foldDown(note, HIGHEST);
    // To as many digits as the slider has.
    const frequency = folded && toDigits(folded.frequency, 4);
    const retune = frequency !== undefined && frequency !== this.link.frequency();
    if (retune || multiple !== this.multiple) {
      this.link.sing(retune ? frequency : undefined, multiple);
    }
    this.multiple = multiple;
    this.readout.show(reading, folded?.octaves ?? 0);
  }
}
