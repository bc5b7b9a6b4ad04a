/** Shakes the dish to a sound. It and all that it imports are loaded when the microphone is asked for. */
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { SoundAnalyser, type SoundReading } from '../../../platform/sound/sound-analyser.ts';
import { foldDown } from '../../../platform/sound/notes.ts';
import { Loudness } from './loudness.ts';
import { Readout } from './readout.ts';

/** Hz. The dish is shaken no faster. */
const MAX_FREQUENCY = 400;

/** What the tone and the microphone need from a shaken liquid. */
export interface Shaker {
  /** Hz and g, as the controls show them now. */
  frequency(): number;
  amplitude(): number;
  /** Shakes at `multiple` × the threshold at this frequency, or else at the present one. */
  sing(frequency: number | undefined, multiple: number): void;
}

export class Singing {
  readonly readout = new Readout();
  private readonly ear: SoundAnalyser;
  private readonly loudness = new Loudness();
  private multiple: number | undefined;

  constructor(
    source: AudioNode,
    private readonly shaker: Shaker,
  ) {
    this.ear = new SoundAnalyser(source, (reading) => this.hear(reading));
  }

  /** Whether the sound has left the dish too still for waves. */
  get isBelowThreshold(): boolean {
    return this.multiple !== undefined && this.multiple < 1;
  }

  /** Makes the next reading set the amplitude, even if the sound is unchanged. */
  resendAmplitude(): void {
    this.multiple = undefined;
  }

  stop(): void {
    this.ear.stop();
  }

  private hear(reading: SoundReading): void {
    const { note, isPitched, level, elapsed } = reading;
    const multiple = this.loudness.update(level, isPitched, elapsed);
    const folded = note === undefined ? undefined : foldDown(note, MAX_FREQUENCY);
    // To as many digits as the slider has.
    const frequency = folded && toDigits(folded.frequency, 4);
    const isNewFrequency = frequency !== undefined && frequency !== this.shaker.frequency();
    if (isNewFrequency || multiple !== this.multiple) {
      this.shaker.sing(isNewFrequency ? frequency : undefined, multiple);
    }
    this.multiple = multiple;
    this.readout.show(reading, folded?.octaves ?? 0);
  }
}
