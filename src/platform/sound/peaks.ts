/** The peaks of a sound's spectrum. Each is a fundamental, a harmonic, or by chance a piece of noise. */
import { Fft } from '../../physics/numerics/fft.ts';

/** A peak takes in this share of its frequency on each side, which holds a vibrato but not a semitone. */
const PEAK_WIDTH = 0.045;
/** The noise is measured this far on each side of a peak: in resolutions, or as a share of its frequency. */
const SIDE = { resolutions: 10, share: 0.15 };
/** The noise is this quantile of a side. It is low, since other peaks may fill most of the side. */
const NOISE_QUANTILE = 0.2;
/** dB above the noise. Noise alone often has peaks lower than this. */
const MIN_PROMINENCE = 14;
/** A mean square. Nothing fainter than this is looked at. */
const FAINTEST = 1e-9;

export interface Peak {
  /** Hz. */
  readonly frequency: number;
  /** Hz: how far the frequency may be out, through noise or because it moves. */
  readonly error: number;
  /** The mean square, where full scale is 1. */
  readonly power: number;
  /** dB by which it stands higher than peaks of noise often do. */
  readonly evidence: number;
  /** The mean time of its energy, from −½ at the block's start to ½ at its end. */
  readonly time: number;
}

/** For blocks of `length` samples at `rate` Hz. */
export class PeakFinder {
  private readonly fft: Fft;
  private readonly window: Float64Array;
  private readonly re: Float64Array;
  private readonly im: Float64Array;
  /** By bin: the mean square, and that multiplied by its mean time. */
  private readonly power: Float64Array;
  private readonly moment: Float64Array;
  /** Hz from one bin to the next. */
  private readonly spacing: number;
  /** 1 / the block's duration, in bins. A steady sine spreads over two of these on each side. */
  private readonly resolution: number;

  constructor(
    private readonly length: number,
    rate: number,
  ) {
    const size = 2 ** Math.ceil(Math.log2(1.5 * length));
    this.fft = new Fft(size);
    // A Hann window, scaled so that the powers add up to the block's mean square.
    const scale = Math.sqrt(2 / (size * 0.375 * length));
    this.window = Float64Array.from(
      { length },
      (_, i) => scale * Math.sin((Math.PI * (i + 0.5)) / length) ** 2,
    );
    [this.re, this.im] = [new Float64Array(size), new Float64Array(size)];
    [this.power, this.moment] = [new Float64Array(size / 2), new Float64Array(size / 2)];
    this.spacing = rate / size;
    this.resolution = size / length;
  }

  /** The peaks of the latest samples between two frequencies in Hz, from the lowest up. */
  find(samples: Float32Array, lowest: number, highest: number): Peak[] {
    this.transform(samples.subarray(-this.length));
    const { power, spacing } = this;
    const tops = [];
    for (let bin = Math.floor(lowest / spacing); bin <= highest / spacing; bin++) {
      if (power[bin] > Math.max(FAINTEST, power[bin - 1], power[bin + 1])) tops.push(bin);
    }
    const taken: number[] = [];
    const peaks: Peak[] = [];
    const isTaken = (bin: number): boolean =>
      taken.some((centre) => Math.abs(bin - centre) < this.reachAt(centre));
    for (const top of tops.sort((a, b) => power[b] - power[a])) {
      if (isTaken(top)) continue;
      const { centre, isProminent, ...peak } = this.measure(top);
      if (isProminent && !isTaken(centre)) peaks.push(peak);
      taken.push(centre);
    }
    return peaks.sort((a, b) => a.frequency - b.frequency);
  }

  /** The mean square between two frequencies in Hz, in the samples that `find` last had. */
  powerBetween(lowest: number, highest: number): number {
    const { power, spacing } = this;
    let sum = 0;
    for (let bin = Math.ceil(lowest / spacing); bin <= highest / spacing; bin++) sum += power[bin];
    return sum;
  }

  /** One complex transform gives those of two real signals: the block, and the block multiplied by time. */
  private transform(block: Float32Array): void {
    const { re, im, window, length, power, moment } = this;
    let [sum, weight] = [0, 0];
    for (let i = 0; i < length; i++) {
      sum += window[i] * block[i];
      weight += window[i];
    }
    for (let i = 0; i < length; i++) {
      re[i] = window[i] * (block[i] - sum / weight);
      im[i] = re[i] * (i / length - 0.5);
    }
    this.fft.line(re.fill(0, length), im.fill(0, length), 0, 1, false);
    for (let bin = 1; bin < power.length; bin++) {
      const mirror = re.length - bin;
      const real = (re[bin] + re[mirror]) / 2;
      const imaginary = (im[bin] - im[mirror]) / 2;
      power[bin] = real * real + imaginary * imaginary;
      moment[bin] = (real * (im[bin] + im[mirror]) + imaginary * (re[mirror] - re[bin])) / 2;
    }
  }

  /** Half the width of a peak, in bins. */
  private reachAt(bin: number): number {
    return Math.max(2 * this.resolution, PEAK_WIDTH * bin);
  }

  /** The frequency is the peak's centre of power. Harmonics then keep their ratios even in a vibrato. */
  private measure(top: number): Peak & { centre: number; isProminent: boolean } {
    const { power, moment, resolution, spacing } = this;
    const reach = this.reachAt(top);
    let [centre, total, variance, time] = [top, 0, 0, 0];
    for (let round = 0; round < 3; round++) {
      let shift = 0;
      total = variance = time = 0;
      for (let bin = Math.max(1, Math.ceil(centre - reach)); bin <= centre + reach; bin++) {
        total += power[bin];
        shift += power[bin] * (bin - centre);
        variance += power[bin] * (bin - centre) ** 2;
        time += moment[bin];
      }
      centre += shift / total;
    }

    const side = Math.max(SIDE.resolutions * resolution, SIDE.share * centre);
    const [below, above] = [centre - reach, centre + reach];
    const start = Math.max(resolution, below - side);
    const noise = Math.max(this.noiseIn(start, below), this.noiseIn(above, above + side));
    // Near 0 Hz the lower side is short, so it is quiet by chance more often.
    const doubt = 12 * (1 - (below - start) / side);
    const prominence = power[top] / noise;
    const excess = 10 * Math.log10(prominence) - MIN_PROMINENCE;
    // The window alone gives a steady sine a variance of a third of the resolution squared.
    const spread = Math.sqrt(Math.max(0, variance / total - resolution ** 2 / 3));
    return {
      centre,
      isProminent: excess > 0,
      frequency: centre * spacing,
      error: (resolution * (0.005 + 1 / Math.sqrt(prominence)) + 0.4 * spread) * spacing,
      power: total,
      evidence: Math.max(0, excess - doubt),
      time: time / total,
    };
  }

  private noiseIn(from: number, to: number): number {
    const sorted = this.power.slice(Math.ceil(from), Math.max(0, Math.ceil(to))).sort();
    return sorted[Math.floor(NOISE_QUANTILE * sorted.length)] ?? Infinity;
  }
}
