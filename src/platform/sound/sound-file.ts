import { addToSoundtrack } from '../soundtrack.ts';
import { declareAudioUse } from './audio-session.ts';

export const FILE_LIMITS = { megabytes: 100, minutes: 20 };
export type FileFault = 'tooLarge' | 'tooLong' | 'unreadable';

/** s. A change of level eases in with this time constant, since a jump would click. */
const EASE = 0.025;

/** Resolves with true at this event, or with false if the media fails first. */
function reaches(media: HTMLMediaElement, event: 'loadedmetadata' | 'seeked'): Promise<boolean> {
  return new Promise((resolve) => {
    media.addEventListener(event, () => resolve(true), { once: true });
    media.addEventListener('error', () => resolve(false), { once: true });
  });
}

async function faultOf(media: HTMLMediaElement): Promise<FileFault | undefined> {
  if (!(await reaches(media, 'loadedmetadata'))) return 'unreadable';
  const longest = 60 * FILE_LIMITS.minutes;
  // A browser's own recordings do not state their length. It is found by seeking past the end.
  if (media.duration === Infinity) {
    media.currentTime = 2 * longest;
    if (!(await reaches(media, 'seeked'))) return 'unreadable';
    media.currentTime = 0;
  }
  if (media.duration > longest) return 'tooLong';
  return media.duration > 0 ? undefined : 'unreadable';
}

/** Plays the sound of a user's file. It is streamed, so a long file needs no more memory than a short one. */
export class SoundFile {
  /** The sound as it is recorded, whatever the level that it is played at. */
  readonly source: AudioNode;
  private readonly context = new AudioContext();
  private readonly volume = new GainNode(this.context, { gain: 0 });
  private readonly closing = new AbortController();

  /** `changed` is called as it plays, and whenever it starts, stops or fails. */
  static async open(file: File, changed: () => void): Promise<SoundFile | FileFault> {
    if (file.size > 1e6 * FILE_LIMITS.megabytes) return 'tooLarge';
    if (file.size === 0) return 'unreadable';
    const media = new Audio(URL.createObjectURL(file));
    const fault = await faultOf(media);
    if (!fault) return new SoundFile(file.name, media, changed);
    unload(media);
    return fault;
  }

  private constructor(
    readonly name: string,
    private readonly media: HTMLMediaElement,
    changed: () => void,
  ) {
    const { context, volume } = this;
    const { signal } = this.closing;
    this.source = context.createMediaElementSource(media);
    this.source.connect(volume).connect(context.destination);
    addToSoundtrack(this.source, 'speaker', signal);
    // A headset's button also plays and pauses it.
    media.addEventListener('play', () => void context.resume(), { signal });
    media.addEventListener('pause', () => void context.suspend(), { signal });
    for (const type of ['play', 'pause', 'timeupdate', 'error']) {
      media.addEventListener(type, changed, { signal });
    }
  }

  /** s */
  get duration(): number {
    return this.media.duration;
  }

  /** s */
  get time(): number {
    return this.media.currentTime;
  }

  set time(seconds: number) {
    this.media.currentTime = seconds;
  }

  get isPlaying(): boolean {
    return !this.media.paused;
  }

  /** Whether it has come to a damaged part. */
  get hasFailed(): boolean {
    return this.media.error !== null;
  }

  /** As a share of the recorded level. */
  setGain(gain: number): void {
    this.volume.gain.setTargetAtTime(gain, this.context.currentTime, EASE);
  }

  /** From the end, it starts again. If the browser wants a tap first, it stays paused. */
  play(): void {
    declareAudioUse('playback');
    void this.context.resume();
    this.media.play().catch(() => undefined);
  }

  pause(): void {
    this.media.pause();
  }

  close(): void {
    this.closing.abort();
    unload(this.media);
    void this.context.close();
    declareAudioUse('auto');
  }
}

function unload(media: HTMLMediaElement): void {
  URL.revokeObjectURL(media.src);
  media.removeAttribute('src');
  media.load();
}
