/** The notes in the latest sound. docs/developer/models.md gives the method and its accuracy. */
import { Decimator } from './decimator.ts';
import { groupHarmonics, type HarmonicGroup } from './harmonics.ts';
import { PeakFinder } from './peaks.ts';

/** Hz. The short block is sampled near this rate, and the long one at an eighth of it. */
const RATE = 12_000;
/** In s and Hz. The short block is just long enough to separate the notes of a low chord. */
const SHORT = { seconds: 0.2, lowest: 28, highest: 3000 };
/** The long block serves only for a note below `LOW_NOTE` Hz, whose harmonics are too close for the short one. */
const LONG = { seconds: 0.64, lowest: 9, highest: 400 };
const LOW_NOTE = 45;
/** Such a note must hold this share of the long block's power, since rumble has peaks there too. */
const LOW_NOTE_SHARE = 0.85;
/** It must also fill the block evenly, since the peaks of a chord that has just begun are too wide to judge. */
const STEADY = 0.04;
/** Hz. A higher peak is taken for a harmonic. */
const HIGHEST_NOTE = 2600;
/** A note needs this share of the strongest note's power. */
const WEAKEST_NOTE = 0.03;
/** A note whose energy lies earlier in the block than this has ended, or is the ring of a knock. */
const FADING = -0.06;
/** Hz. Anything lower that is no note is rumble, and does not count towards the level. */
const RUMBLE = 45;

export interface Pitch {
  /** The fundamental, in Hz. */
  readonly pitch: number;
  /** The root mean square of it and its harmonics, in dB of full scale. */
  readonly level: number;
}

const decibels = (power: number): number => 10 * Math.log10(power + 1e-12);

export class NoteFinder {
  /** How many of the latest samples `find` takes. */
  readonly length: number;
  private readonly decimators: readonly [Decimator, Decimator];
  private readonly short: PeakFinder;
  private readonly long: PeakFinder;

  /** `maxLength` is how many samples the source can give. */
  constructor(sampleRate: number, maxLength: number) {
    this.length = Math.min(Math.round((LONG.seconds + 0.01) * sampleRate), maxLength);
    const factor = Math.max(1, Math.round(sampleRate / RATE));
    const rate = sampleRate / factor;
    const first = new Decimator(this.length, factor);
    const second = new Decimator(first.output.length, 8);
    this.decimators = [first, second];
    const shortLength = Math.min(Math.round(SHORT.seconds * rate), first.output.length);
    this.short = new PeakFinder(shortLength, rate);
    this.long = new PeakFinder(second.output.length, rate / 8);
  }

  /** The notes come strongest first. `level` is that of the whole sound, in dB of full scale. */
  find(samples: Float32Array): { notes: Pitch[]; level: number } {
    const decimated = this.decimators[0].run(samples);
    const peaks = this.short.find(decimated, SHORT.lowest, SHORT.highest);
    const low = this.lowNoteIn(this.decimators[1].run(decimated));
    const groups = low ? [low] : groupHarmonics(peaks, SHORT.lowest);
    const strongest = groups.at(0)?.power ?? 0;
    const notes = groups
      .filter(({ power, time }) => power > WEAKEST_NOTE * strongest && time > FADING)
      .filter(({ pitch }) => pitch < HIGHEST_NOTE)
      .map(({ pitch, power }) => ({ pitch, level: decibels(power) }));
    const power = Math.max(strongest, this.short.powerBetween(RUMBLE, SHORT.highest));
    return { notes, level: decibels(power) };
  }

  private lowNoteIn(samples: Float32Array): HarmonicGroup | undefined {
    const { long, short } = this;
    const note = groupHarmonics(long.find(samples, LONG.lowest, LONG.highest), LONG.lowest).at(0);
    if (!note || note.pitch > LOW_NOTE || Math.abs(note.time) > STEADY) return undefined;
    const isAlone =
      note.power > LOW_NOTE_SHARE * long.powerBetween(0.75 * note.pitch, LONG.highest) &&
      note.power > 4 * short.powerBetween(LONG.highest, SHORT.highest);
    return isAlone ? note : undefined;
  }
}
