import { html, nothing } from 'lit';
import type { SessionHost } from '../../../core/experiment.ts';
import { excerpt } from '../../../core/settings.ts';
import { requestMicrophone } from '../../../platform/sound/microphone-request.ts';
import { Microphone, type MicrophoneFault } from '../../../platform/sound/microphone.ts';
import { FILE_LIMITS, SoundFile, type FileFault } from '../../../platform/sound/sound-file.ts';
import { fileButton } from '../../../ui/file-button.ts';
import { text as ui } from '../../../ui/strings.ts';
import './audio.css';
import { FilePlayer } from './file-player.ts';
import { Loudspeaker } from './loudspeaker.ts';
import type { Shaker } from './shaker.ts';
import { Singing } from './singing.ts';
import { text } from './strings.ts';

/** iOS offers sound files only if their extensions are named. */
const FILE_TYPES = 'audio/*,video/*,.mp3,.m4a,.wav,.flac,.ogg,.opus';
const MUSIC_ICON = {
  path: 'M9 17.5V6l10-2v11.5M9 17.5a2.5 2.5 0 1 1 0-.01M19 15.5a2.5 2.5 0 1 1 0-.01',
};

/**
 * The shaker's tone, a sound file and the microphone, of which one sounds or listens at a time. A file
 * silences the tone, and the microphone silences both, since it would hear them.
 */
export class SoundControls {
  private readonly loudspeaker: Loudspeaker;
  private player: FilePlayer | undefined;
  /** The file that was picked last, until the sound is turned off. */
  private picked: File | undefined;
  /** It is set as soon as the button is pressed. `singing` is set once the microphone has opened. */
  private microphone: Microphone | undefined;
  private singing: Singing | undefined;
  /** What the shaker was last told. */
  private wasListening = false;

  constructor(
    private readonly host: SessionHost,
    private readonly shaker: Shaker,
  ) {
    const { signal } = host;
    this.loudspeaker = new Loudspeaker(host, shaker);
    host.on('change', () => {
      this.update();
      this.restoreIfDone();
    });
    document.addEventListener('visibilitychange', () => this.update(), { signal });
    addEventListener('pagehide', () => this.stopListening(), { signal });
    // The sound would replace a new scene's frequency and amplitude with its own.
    host.on('start', () => {
      this.releaseMicrophone();
      this.player?.pause();
      this.changed();
    });
    signal.addEventListener('abort', () => {
      this.turnSpeakerOff();
      this.releaseMicrophone();
    });
  }

  /** Whether a sound is setting the shaking. */
  get isListening(): boolean {
    return this.singing !== undefined || this.player?.file.isPlaying === true;
  }

  get source(): 'speaker' | 'microphone' | undefined {
    if (this.microphone) return 'microphone';
    return this.loudspeaker.isOn ? 'speaker' : undefined;
  }

  thresholdChanged(): void {
    this.singing?.resendAmplitudes();
    this.player?.singing.resendAmplitudes();
  }

  panel(): unknown {
    return this.source ? html`<div class="audio-panel">${this.content()}</div>` : nothing;
  }

  /** `request` is one that was made during the press, before this code had arrived. */
  toggleMicrophone(request?: Promise<MediaStream>): void {
    if (this.microphone) this.stopListening();
    else void this.listen(request);
  }

  /** While listening the button shows as off, so a press swaps the microphone for the speaker. */
  toggleSpeaker(context?: AudioContext): void {
    if (this.source === 'speaker') {
      this.player?.singing.leaveWaves();
      this.turnSpeakerOff();
      this.shaker.restore?.();
    } else {
      this.stopListening();
      this.loudspeaker.turnOn(context);
    }
    this.changed();
  }

  private content(): unknown {
    const remarks = html`<p class="aside">
      ${this.shaker.remarks?.().join(ui().betweenSentences)}
    </p>`;
    if (this.singing) return [this.singing.readout, remarks];
    if (this.microphone) return html`<p class="aside" role="status">${text().asking}</p>`;
    if (this.player) return [this.player.panel(() => this.toggleSpeaker()), remarks];
    return this.loudspeaker.panel(
      fileButton(MUSIC_ICON, text().file.open, FILE_TYPES, ([file]) => void this.open(file)),
    );
  }

  private get isRunning(): boolean {
    return this.host.isPlaying() && !document.hidden;
  }

  private update(): void {
    const { isRunning } = this;
    if (!isRunning) this.stopListening();
    this.loudspeaker.update(!isRunning || Boolean(this.microphone ?? this.player));
    this.player?.follow(isRunning);
  }

  private changed(): void {
    this.update();
    this.refresh();
  }

  private refresh(): void {
    const { isListening, wasListening } = this;
    this.wasListening = isListening;
    if (isListening !== wasListening) this.shaker.listeningChanged?.(isListening);
    this.restoreIfDone();
    this.host.refresh();
  }

  /** A paused experiment and a paused file both keep their pattern on show, so they keep the set-up too. */
  private restoreIfDone(): void {
    if (this.wasListening || this.microphone || this.player || !this.host.isPlaying()) return;
    this.shaker.restore?.();
  }

  private turnSpeakerOff(): void {
    this.loudspeaker.turnOff();
    this.player?.close();
    this.player = undefined;
    this.picked = undefined;
  }

  private async open(picked: File): Promise<void> {
    this.picked = picked;
    const file = await SoundFile.open(picked, () => {
      if (!this.player?.file.hasFailed) return this.refresh();
      this.toggleSpeaker();
      this.refuse(picked, 'unreadable');
    });
    const isWanted = this.picked === picked && this.source === 'speaker';
    if (typeof file === 'string') return isWanted ? this.refuse(picked, file) : undefined;
    if (!isWanted) return file.close();
    this.player = new FilePlayer(file, this.host, this.shaker);
    this.changed();
    this.player.play();
  }

  /** The notice stays until another file is picked, or the sound is turned on or off. */
  private refuse({ name }: File, fault: FileFault): void {
    const { picked, source } = this;
    const quoted = excerpt(name, 40);
    const words = {
      tooLarge: () => text().file.tooLarge(quoted, FILE_LIMITS.megabytes),
      tooLong: () => text().file.tooLong(quoted, FILE_LIMITS.minutes),
      unreadable: () => text().file.unreadable(quoted),
    };
    this.host.notify(words[fault], () => this.picked === picked && this.source === source);
  }

  private async listen(request: Promise<MediaStream> | undefined): Promise<void> {
    const microphone = new Microphone();
    this.player?.pause();
    this.host.play();
    this.microphone = microphone;
    this.changed();
    const fail = (fault: MicrophoneFault): void => {
      if (this.microphone !== microphone) return;
      this.stopListening();
      this.host.notify(
        () => text().faults[fault],
        () => !this.microphone,
      );
    };
    // It asks after the tone has been silenced, since each of them tells iOS how the page uses sound.
    const source = await microphone.open(request ?? requestMicrophone(), fail);
    if (!source || this.microphone !== microphone) return;
    this.singing = new Singing(source, this.shaker);
    this.refresh();
  }

  private stopListening(): void {
    if (!this.microphone) return;
    const { singing } = this;
    this.releaseMicrophone();
    if (this.host.isPlaying()) singing?.leaveWaves();
    this.changed();
  }

  private releaseMicrophone(): void {
    this.singing?.stop();
    this.microphone?.close();
    this.singing = undefined;
    this.microphone = undefined;
  }
}
