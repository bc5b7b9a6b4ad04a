import { NoteFinder } from './note-finder.ts';
import { NoteFollower, type Note } from './note-follower.ts';

/** ms between readings. */
const INTERVAL = 50;
/** The most samples that an AnalyserNode keeps: 0.68 s at 48 kHz. */
const MAX_SAMPLES = 32768;
/** The spectrum's range in Hz, and its number of points, which are evenly spaced in pitch. */
export const SPECTRUM = { from: 10, to: 4000, points: 160 };

export interface SoundReading {
  /** s since the last reading. */
  readonly elapsed: number;
  /** Those that are sounding, strongest first. */
  readonly notes: readonly Note[];
  /** dB of full scale. */
  readonly level: number;
  /** dB. The array is reused. */
  readonly spectrum: Float32Array;
}

/**
 * Reports on a sound twenty times a second, until stopped. Each reading looks only at the latest
 * samples, so a late one loses nothing, and no worklet has to be loaded.
 */
export class SoundAnalyser {
  private readonly waveformNode: AnalyserNode;
  private readonly spectrumNode: AnalyserNode;
  private readonly finder: NoteFinder;
  private readonly follower = new NoteFollower();
  private readonly samples = new Float32Array(MAX_SAMPLES);
  private readonly bins: Float32Array<ArrayBuffer>;
  private readonly spectrum = new Float32Array(SPECTRUM.points);
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(source: AudioNode, report: (reading: SoundReading) => void) {
    const { context } = source;
    this.waveformNode = new AnalyserNode(context, { fftSize: MAX_SAMPLES });
    // About a third of a second: fine enough for the bass, and still lively.
    const fftSize = Math.min(MAX_SAMPLES, 2 ** Math.round(Math.log2(context.sampleRate / 3)));
    this.spectrumNode = new AnalyserNode(context, { fftSize, smoothingTimeConstant: 0.4 });
    source.connect(this.waveformNode).connect(this.spectrumNode);
    this.bins = new Float32Array(Math.ceil((SPECTRUM.to * fftSize) / context.sampleRate) + 2);
    this.finder = new NoteFinder(context.sampleRate, MAX_SAMPLES);

    let last = context.currentTime;
    this.timer = setInterval(() => {
      const elapsed = context.currentTime - last;
      // A late timer may fire twice on the same sound, which must not count as agreeing with itself.
      if (elapsed < INTERVAL / 2000) return;
      last += elapsed;
      report(this.read(elapsed));
    }, INTERVAL);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private read(elapsed: number): SoundReading {
    this.waveformNode.getFloatTimeDomainData(this.samples);
    const { notes, level } = this.finder.find(this.samples.subarray(-this.finder.length));
    return { elapsed, notes: this.follower.follow(notes), level, spectrum: this.readSpectrum() };
  }

  /** Low points fall between two bins, and high ones take the loudest of many. */
  private readSpectrum(): Float32Array {
    const { spectrumNode, bins, spectrum } = this;
    spectrumNode.getFloatFrequencyData(bins);
    // Silence reads −∞, which cannot be interpolated.
    const at = (bin: number): number => Math.max(-200, bins[bin]);
    const ratio = (SPECTRUM.to / SPECTRUM.from) ** (1 / (SPECTRUM.points - 1));
    let bin = (SPECTRUM.from * spectrumNode.fftSize) / spectrumNode.context.sampleRate;
    for (let point = 0; point < spectrum.length; point++, bin *= ratio) {
      const below = Math.floor(bin);
      let loudest = at(below) + (bin - below) * (at(below + 1) - at(below));
      const end = Math.min(bins.length, bin * Math.sqrt(ratio));
      for (let i = Math.ceil(bin / Math.sqrt(ratio)); i < end; i++) {
        loudest = Math.max(loudest, bins[i]);
      }
      spectrum[point] = loudest;
    }
    return spectrum;
  }
}
