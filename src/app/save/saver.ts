import { render } from 'lit';
import type { DataFile } from '../../core/experiment.ts';
import { releaseCanvas } from '../../gpu/canvas.ts';
import { pictureFile } from '../../platform/capture.ts';
import { offerFile, shareFile } from '../../platform/files.ts';
import { isIos } from '../../platform/ios.ts';
import { soundChanges, sounds } from '../../platform/soundtrack.ts';
import type { Lab } from '../lab.ts';
import type { Notice } from '../notice-list.ts';
import { Recording } from './recording.ts';
import { recordingBadge } from './recording-badge.ts';
import { text } from './strings.ts';

export type Kind = 'picture' | 'video' | DataFile;

export interface SaveOptions {
  size: 'usual' | 'large' | 'largest';
  caption: boolean;
  /** The length of a video. */
  seconds: number;
  microphone: boolean;
}

export function nameOf(kind: Kind): string {
  return typeof kind === 'string' ? text().kinds[kind] : kind.name();
}

export function microphoneIsOn(): boolean {
  return [...sounds].some(({ source }) => source === 'microphone');
}

/** Makes files and hands them to the user. It outlasts every experiment, and sends `change` when there is something new to show. */
export class Saver extends EventTarget {
  /** 4 s is a whole number of the usual strobe's cycles, so that its video loops. */
  readonly options: SaveOptions = { size: 'usual', caption: true, seconds: 4, microphone: false };
  /** The latest video, and the latest other files of the present scene. */
  readonly made = new Map<Kind, File>();
  readonly making = new Set<Kind>();
  recording: Recording | undefined;

  /** The notice about the last attempt to save each kind. */
  private readonly notices = new Map<Kind, Notice>();
  private readonly badge = document.createElement('div');
  private scenesEnded = 0;

  constructor(private readonly lab: Lab) {
    super();
    this.badge.className = 'recording-badge';
    lab.addEventListener('start', () => this.endScene());
    // Each time the microphone is turned on, the user must ask for its sound afresh.
    soundChanges.addEventListener('change', () =>
      this.choose({ microphone: this.options.microphone && microphoneIsOn() }),
    );
  }

  /** Pixels across a picture of each size. */
  get pictureSizes(): Record<SaveOptions['size'], number> {
    // iOS allows a canvas no more than 4096 × 4096 pixels in all, and the caption takes some of them.
    const largest = this.options.caption && isIos() ? 3840 : 4096;
    return { usual: this.lab.current?.session.capture?.pictureSize ?? 0, large: 2560, largest };
  }

  choose(changes: Partial<SaveOptions>): void {
    Object.assign(this.options, changes);
    this.recording?.mixer.update();
    this.changed();
  }

  async save(kind: Kind): Promise<void> {
    const { lab, made, making, scenesEnded } = this;
    if (making.has(kind)) return;
    const isCurrent = (): boolean => kind === 'video' || scenesEnded === this.scenesEnded;
    making.add(kind);
    this.setNotice(kind);
    try {
      const work = this.make(kind);
      this.changed();
      const file = await work;
      if (isCurrent()) made.set(kind, file);
      const ready: Notice = {
        message: () => text().ready(nameOf(kind)),
        isStillTrue: isCurrent,
        retry: () => this.share(kind, file),
      };
      // Not awaited, since a share sheet may stay open for a long time.
      void offerFile(file).then((offered) => offered || this.setNotice(kind, ready));
    } catch (error) {
      const failed = { message: () => text().failed((error as Error).message) };
      // The notice waits for the queue, because a change of scene that is under way would remove it.
      void lab.settled().then(() => this.setNotice(kind, failed));
    }
    making.delete(kind);
    this.changed();
  }

  share(kind: Kind, file: File): void {
    this.setNotice(kind);
    void shareFile(file);
  }

  private async make(kind: Kind): Promise<File> {
    const { lab, options } = this;
    if (typeof kind !== 'string') return lab.query(() => kind.make());
    const name = `minamo-${lab.current?.manifest.id}`;
    if (kind === 'video') {
      this.recording = new Recording(lab, options, () => this.changed());
      return this.recording.record(name).finally(() => (this.recording = undefined));
    }
    const size = this.pictureSizes[options.size];
    const picture = await lab.picture(undefined, { size, bare: !options.caption });
    return pictureFile(picture, name).finally(() => releaseCanvas(picture));
  }

  /** A picture can be taken again, but a video may have been a performance, so that is kept. */
  private endScene(): void {
    this.scenesEnded++;
    for (const kind of [...this.made.keys(), ...this.notices.keys()]) {
      if (kind === 'video') continue;
      this.made.delete(kind);
      this.setNotice(kind);
    }
    this.changed();
  }

  /** Replaces the notice about the last try. */
  private setNotice(kind: Kind, notice?: Notice): void {
    const last = this.notices.get(kind);
    if (last) this.lab.notices.remove([last]);
    this.notices.delete(kind);
    if (!notice) return;
    this.notices.set(kind, notice);
    this.lab.notices.add(notice);
  }

  private changed(): void {
    const { badge, recording, lab } = this;
    render(recording && recordingBadge(recording, this.options.microphone), badge);
    // It lies beside the stage in the page, so that it still works while a measuring tool covers that.
    if (!recording) badge.remove();
    else if (!badge.isConnected) lab.stage.parentElement!.append(badge);
    this.dispatchEvent(new Event('change'));
  }
}
