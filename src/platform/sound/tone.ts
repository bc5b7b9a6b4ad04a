import { addToSoundtrack } from '../soundtrack.ts';
import { declareAudioUse } from './audio-session.ts';

/** s. Every change eases in with this time constant, since a jump would click. */
const EASE = 0.025;
/** ms: ten time constants, after which a fade is 87 dB down. */
const FADE = 10_000 * EASE;

export interface Sine {
  /** Hz. */
  readonly frequency: number;
  /** The peak, as a share of full scale. */
  readonly gain: number;
}

interface Voice {
  readonly oscillator: OscillatorNode;
  readonly volume: GainNode;
}

/**
 * A few sines that glide from one setting to the next, and cost nothing while silent. Create it
 * during a tap or a key press, or browsers will not let it sound.
 */
export class Tone {
  private readonly closing = new AbortController();
  private readonly voices: Voice[] = [];
  private readonly output: GainNode;
  private sounding = false;
  private fadeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: AudioContext) {
    this.output = new GainNode(context);
    this.output.connect(context.destination);
    addToSoundtrack(this.output, 'speaker', this.closing.signal);
    // After a call, iOS leaves the context "interrupted" until a gesture resumes it.
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, () => this.resume(), { signal: this.closing.signal });
    }
    this.afterFade(() => this.context.suspend());
  }

  /** Sines that are left out fade away. */
  set(sines: readonly Sine[]): void {
    const now = this.context.currentTime;
    sines.forEach(({ frequency }, index) => {
      this.voices[index] ??= this.createVoice(frequency);
      this.voices[index].oscillator.frequency.setTargetAtTime(frequency, now, EASE);
    });
    this.voices.forEach(({ volume }, index) =>
      volume.gain.setTargetAtTime(sines.at(index)?.gain ?? 0, now, EASE),
    );

    const sounding = sines.some(({ gain }) => gain > 0);
    if (sounding === this.sounding) return;
    this.sounding = sounding;
    declareAudioUse(sounding ? 'playback' : 'auto');
    if (sounding) {
      clearTimeout(this.fadeTimer);
      void this.context.resume();
    } else {
      this.afterFade(() => this.context.suspend());
    }
  }

  close(): void {
    this.set([]);
    this.closing.abort();
    this.afterFade(() => this.context.close());
  }

  private createVoice(frequency: number): Voice {
    const oscillator = new OscillatorNode(this.context, { frequency });
    const volume = new GainNode(this.context, { gain: 0 });
    oscillator.connect(volume).connect(this.output);
    oscillator.start();
    return { oscillator, volume };
  }

  private resume(): void {
    if (this.sounding && this.context.state !== 'running') void this.context.resume();
  }

  private afterFade(act: () => Promise<void>): void {
    clearTimeout(this.fadeTimer);
    this.fadeTimer = setTimeout(() => void act(), FADE);
  }
}
