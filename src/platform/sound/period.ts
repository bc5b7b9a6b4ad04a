/**
 * The period of a block of samples, from the normalised square difference of McLeod and Wyvill.
 * pitchy's own detector takes the first peak within a fixed share of the highest, which either
 * misses a weak fundamental or halves a noisy note, and it finds a period in rumble. So it supplies
 * only the autocorrelation.
 */
import { Autocorrelator } from 'pitchy';
import { meanSquare } from './filters.ts';

/** The most that a note may differ from itself one period later. */
const MAX_ERROR = 0.35;
/** The least evidence, as `isBeyondChance` counts it. */
const MIN_EVIDENCE = 11;
/** Hz. Wide, since a hum pulls on any period near its own. */
const MAINS = { from: 42, to: 70 };
/** Lags on each side that an interpolation draws on. */
const SINC_RADIUS = 12;

interface Peak {
  /** Samples. */
  readonly lag: number;
  /** How much the block differs from itself at that lag: 0 if it repeats, and about 1 for noise. */
  readonly error: number;
}

/** The share of a block's power that is in a sine of period `lag`, by Goertzel's recurrence. */
function shareAt(block: Float32Array, lag: number): number {
  const coefficient = 2 * Math.cos((2 * Math.PI) / lag);
  let last = 0;
  let older = 0;
  for (let i = 0; i < block.length; i++) {
    // A parabolic window, whose mean is 1, keeps the louder harmonics from leaking in.
    const along = i / block.length;
    const next = 6 * along * (1 - along) * block[i] + coefficient * last - older;
    older = last;
    last = next;
  }
  const power =
    (2 * (last * last + older * older - coefficient * last * older)) / block.length ** 2;
  return power / meanSquare(block);
}

export class PeriodFinder {
  private readonly correlator: Autocorrelator<Float32Array>;
  /** By lag: 1 where the block repeats exactly, and −1 where it repeats upside down. */
  private readonly similarity: Float32Array;
  /** The longest period to look for, in samples. */
  private readonly longest: number;

  /** For blocks of `length` samples at `rate` Hz, and pitches down to `lowest` Hz. */
  constructor(
    length: number,
    private readonly rate: number,
    lowest: number,
  ) {
    this.correlator = Autocorrelator.forFloat32Array(length);
    this.similarity = new Float32Array(length);
    this.longest = Math.min(rate / lowest, length / 3);
  }

  /**
   * In samples, or undefined if the block does not repeat. `background` is the share of its power
   * that may be background noise.
   */
  find(block: Float32Array, background: number): number | undefined {
    const { similarity } = this;
    this.correlator.autocorrelate(block, similarity);
    let energy = 2 * similarity[0];
    for (let lag = 0; lag < this.longest + SINC_RADIUS + 1; lag++) {
      similarity[lag] *= 2 / energy;
      energy -= block[lag] ** 2 + block[block.length - 1 - lag] ** 2;
    }

    const firstZero = similarity.findIndex((value) => value <= 0);
    if (firstZero < 1) return undefined;
    let best: Peak | undefined;
    for (let lag = firstZero + 1; lag <= this.longest; lag++) {
      if (similarity[lag] < 0.4 || similarity[lag] <= similarity[lag - 1]) continue;
      if (similarity[lag] < similarity[lag + 1]) continue;
      const peak = this.peakAt(lag);
      if (!best || this.overrules(peak, best, block, background)) best = peak;
    }
    return best && this.isBeyondChance(best, firstZero) ? best.lag : undefined;
  }

  /** Locates a peak by fitting a cosine through three lags, which is exact for a pure tone. */
  private peakAt(whole: number): Peak {
    const [before, top, after] = this.similarity.subarray(whole - 1, whole + 2);
    const turn = Math.acos(Math.max(-0.99, (before + after) / (2 * top)));
    const lag = whole + Math.atan2((after - before) / (2 * Math.sin(turn)), top) / turn;
    return { lag, error: Math.max(0, 1 - this.similarityAt(lag)) };
  }

  /** Interpolates with a windowed sinc. A cruder method would favour a multiple of the period that falls on a sample. */
  private similarityAt(lag: number): number {
    let sum = 0;
    for (let i = Math.ceil(lag - SINC_RADIUS); i < lag + SINC_RADIUS; i++) {
      const x = Math.PI * (i - lag);
      const weight = x === 0 ? 1 : (Math.cos(x / (2 * SINC_RADIUS)) ** 2 * Math.sin(x)) / x;
      sum += weight * this.similarity[Math.abs(i)];
    }
    return sum;
  }

  /** Every multiple of a period fits too, so a longer lag must fit distinctly better. */
  private overrules(longer: Peak, shorter: Peak, block: Float32Array, background: number): boolean {
    const gain = shorter.error - longer.error;
    // A note and a hum behind it share some long period, which gains up to twice the hum's share.
    if (gain - 2 * background > Math.min(0.12, 2 * longer.error + 0.05)) return true;
    if (gain < longer.error + 0.002) return false;
    // A slight gain counts only if the fundamental is there to explain it.
    const pitch = this.rate / longer.lag;
    const mayBeMains = pitch > MAINS.from && pitch < MAINS.to;
    return shareAt(block, longer.lag) > Math.max(gain / 6, mayBeMains ? background : 0);
  }

  /**
   * A few cycles of low noise often look alike, so the fewer there are, the closer the fit must be.
   * This is the log-likelihood ratio of a correlation, with two independent samples a cycle.
   */
  private isBeyondChance({ lag, error }: Peak, firstZero: number): boolean {
    const cycles = (this.similarity.length - lag) / (4 * firstZero);
    return error < MAX_ERROR && -cycles * Math.log(1 - (1 - error) ** 2) > MIN_EVIDENCE;
  }
}
