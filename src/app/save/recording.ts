import { videoFile } from '../../platform/capture.ts';
import { SoundMixer } from '../../platform/sound-mixer.ts';
import type { Lab } from '../lab.ts';

/** Pixels across a video. */
const VIDEO_SIZE = 1080;
/** ms between checks of the clock. */
const TICK = 200;

export interface VideoOptions {
  readonly seconds: number;
  readonly caption: boolean;
  /** It may change during the recording. */
  readonly microphone: boolean;
}

/**
 * One video of the stage, with its sound. It goes on through changes of settings and of scene. It ends
 * early, keeping what it has, if the experiment is closed or the page is hidden. Create it during a tap.
 */
export class Recording {
  readonly seconds: number;
  /** The whole seconds recorded so far. */
  elapsed = 0;
  readonly mixer: SoundMixer;

  private readonly ending = new AbortController();

  /** `changed` is called once a second. */
  constructor(
    private readonly lab: Lab,
    private readonly options: VideoOptions,
    private readonly changed: () => void,
  ) {
    this.seconds = options.seconds;
    this.mixer = new SoundMixer(({ source }) => source === 'speaker' || options.microphone);
  }

  readonly stop = (): void => this.ending.abort();

  async record(name: string): Promise<File> {
    const { lab, seconds } = this;
    const { signal } = this.ending;
    let began: number | undefined;
    const clock = setInterval(() => this.showTime(began), TICK);
    document.addEventListener('visibilitychange', this.stop, { signal });
    lab.play();
    try {
      const live = await lab.runExclusive(({ session }) => {
        const stopIfClosed = (): void => {
          if (lab.current?.session !== session) this.stop();
        };
        lab.addEventListener('change', stopIfClosed, { signal });
        const caption = (): string | undefined => lab.policy.summary;
        return session.capture!.liveCanvas({
          size: VIDEO_SIZE,
          bare: !this.options.caption,
          caption,
        });
      });
      const started = (): void => void (began = performance.now());
      const request = { name, sound: this.mixer.track, seconds, stop: signal, started };
      return await videoFile(live.canvas, request).finally(() => live.stop());
    } finally {
      this.stop();
      clearInterval(clock);
      this.mixer.close();
    }
  }

  private showTime(began: number = performance.now()): void {
    const elapsed = Math.min(this.seconds, Math.floor((performance.now() - began) / 1000));
    if (elapsed === this.elapsed) return;
    this.elapsed = elapsed;
    this.changed();
  }
}
