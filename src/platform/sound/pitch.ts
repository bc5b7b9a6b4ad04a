/** The pitch and loudness of the latest sound. docs/developer/models.md gives the method and its accuracy. */
import { Decimator, highPass, meanSquare } from './filters.ts';
import { PeriodFinder } from './period.ts';

/** Hz. The first band runs near this rate, and each of the others at a quarter of the last. */
const TOP_RATE = 12_000;
/** A voice wavers, so it needs a short window, and a low note a long one. In s and Hz. */
const BANDS = [
  { seconds: 0.048, lowest: 72, highest: 2600 },
  { seconds: 0.24, lowest: 28, highest: 500 },
  { seconds: 0.64, lowest: 9.5, highest: 125 },
];
/** dBFS. Anything quieter is background noise, or the microphone's own hum. */
const SILENCE_LEVEL = -60;
/** dB. A lower band that is this much quieter than a note is hearing some other sound. */
const ANOTHER_SOUND = 9;

export interface PitchEstimate {
  /** The fundamental in Hz, if the sound is a note. */
  readonly pitch: number | undefined;
  /** Root mean square, in dB of full scale: of the note, or else of all but the rumble. */
  readonly level: number;
}

/** A knocked table rings with a period too, but fades faster than a note, and leaves gaps. */
function isSustained(block: Float32Array, period: number): boolean {
  const piece = Math.round(period * Math.ceil(block.length / 8 / period));
  const powers = [];
  for (let end = block.length; end >= piece; end -= piece) {
    powers.push(meanSquare(block, end - piece, end));
  }
  const loudest = Math.max(...powers);
  return powers[0] > 0.35 * loudest && Math.min(...powers) > 0.1 * loudest;
}

/** A short window responds sooner, but may take a low note's loudest harmonic for its pitch. */
function overrules(lower: PitchEstimate, higher: PitchEstimate): boolean {
  if (!lower.pitch || lower.level < higher.level - ANOTHER_SOUND) return false;
  return !higher.pitch || higher.pitch > 1.5 * lower.pitch;
}

/** Listens for one range of pitches, in samples at `rate` Hz of which `available` are at hand. */
class Band {
  /** The block, after a lead-in during which the filters settle. */
  private readonly work: Float32Array;
  private readonly block: Float32Array;
  private readonly periods: PeriodFinder;

  constructor(
    private readonly range: (typeof BANDS)[number],
    private readonly rate: number,
    available: number,
  ) {
    const length = Math.min(Math.round(range.seconds * rate), available);
    this.work = new Float32Array(Math.min(Math.round(1.25 * length), available));
    this.block = this.work.subarray(-length);
    this.periods = new PeriodFinder(length, rate, range.lowest);
  }

  estimate(samples: Float32Array): PitchEstimate {
    const { work, block, rate } = this;
    const { lowest, highest } = this.range;
    work.set(samples.subarray(-work.length));
    highPass(work, (0.5 * lowest) / rate);
    highPass(work, (0.5 * lowest) / rate);
    const level = 10 * Math.log10(meanSquare(block) + 1e-12);
    // Rumble grows towards the bass. This tilt levels it, so that it hides no note and mimics none.
    highPass(work, (3 * lowest) / rate);
    if (level < SILENCE_LEVEL) return { pitch: undefined, level };
    const period = this.periods.find(block, 10 ** ((SILENCE_LEVEL - level) / 10));
    const isNote = period && rate / period <= highest && isSustained(block, period);
    return { pitch: isNote ? rate / period : undefined, level };
  }
}

export class PitchFinder {
  /** How many of the latest samples `estimate` takes. */
  readonly length: number;
  private readonly stages: readonly { decimator: Decimator; band: Band }[];

  /** `maxLength` is how many samples the source can give. */
  constructor(sampleRate: number, maxLength: number) {
    this.length = Math.min(Math.round(0.7 * sampleRate), maxLength);
    let [rate, available] = [sampleRate, this.length];
    this.stages = BANDS.map((range, index) => {
      const factor = index === 0 ? Math.max(1, Math.round(sampleRate / TOP_RATE)) : 4;
      const decimator = new Decimator(available, factor);
      rate /= factor;
      available = decimator.output.length;
      return { decimator, band: new Band(range, rate, available) };
    });
  }

  estimate(samples: Float32Array): PitchEstimate {
    let decimated = samples;
    const estimates = this.stages.map(({ decimator, band }) => {
      decimated = decimator.run(decimated);
      return band.estimate(decimated);
    });
    return estimates.reduce((best, lower) => (overrules(lower, best) ? lower : best));
  }
}
