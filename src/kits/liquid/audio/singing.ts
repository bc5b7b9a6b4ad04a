/** Shakes the liquid to the sound of the microphone or of a file. */
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { SoundAnalyser, type SoundReading } from '../../../platform/sound/sound-analyser.ts';
import type { SoundFile } from '../../../platform/sound/sound-file.ts';
import { waveSpecs } from '../settings.ts';
import { Readout } from './readout.ts';
import type { Shaker } from './shaker.ts';
import { ToneChooser } from './tone-chooser.ts';

/** dBFS. Recorded music is far louder than a voice, so a file's loudest moment so far counts as this at most. */
const LOUDEST_IN_FILE = -33;
/** If the sound is turned off in silence, the shaking is left at this multiple of the threshold. */
const FINAL_MULTIPLE = 2;

export class Singing {
  readonly readout = new Readout();
  private readonly analyser: SoundAnalyser;
  private readonly chooser: ToneChooser;
  /** Of each tone's threshold, as the shaker last got them. */
  private multiples: readonly number[] = [];
  /** dBFS */
  private loudest = LOUDEST_IN_FILE;

  /** `file` is the one that `source` plays, if it is not the microphone. */
  constructor(
    source: AudioNode,
    private readonly shaker: Shaker,
    private readonly file?: SoundFile,
  ) {
    this.chooser = new ToneChooser(shaker.tones().length);
    this.readout.invites = !file;
    this.analyser = new SoundAnalyser(source, (reading) => this.hear(reading));
  }

  /** Makes the next reading set the amplitudes, even if the sound is unchanged. */
  resendAmplitudes(): void {
    this.multiples = [];
  }

  /**
   * Leaves waves from the first tone alone, which is the one that the main controls set. People stop singing
   * before they turn the microphone off, and that would leave the liquid still.
   */
  leaveWaves(): void {
    if (this.multiples.length === 0) return;
    const [first, ...others] = this.multiples;
    if (first >= 1 && others.every((multiple) => multiple === 0)) return;
    const multiples = [first >= 1 ? first : FINAL_MULTIPLE, ...others.map(() => 0)];
    this.shaker.sing(multiples.map((multiple) => ({ frequency: undefined, multiple })));
  }

  stop(): void {
    this.analyser.stop();
  }

  private hear(reading: SoundReading): void {
    const { shaker, file } = this;
    if (file && !file.isPlaying) return;
    if (file) this.loudest = Math.max(this.loudest, reading.level);
    const range = shaker.noteRange?.() ?? waveSpecs.frequency;
    const chosen = this.chooser.choose(reading, range, LOUDEST_IN_FILE - this.loudest);
    const present = shaker.tones();
    const tones = chosen.map(({ note, isSounding, multiple }, index) => {
      // To as many digits as the slider has.
      const frequency = note && isSounding ? toDigits(note.frequency, 4) : undefined;
      return {
        frequency: frequency === present[index].frequency ? undefined : frequency,
        multiple,
      };
    });
    const hasChanged = tones.some(
      ({ frequency, multiple }, index) => frequency || multiple !== this.multiples[index],
    );
    this.multiples = tones.map(({ multiple }) => multiple);
    if (hasChanged) shaker.sing(tones);
    this.readout.show(reading, chosen);
  }
}
