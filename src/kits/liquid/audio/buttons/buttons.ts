import { html, type TemplateResult } from 'lit';
import { fetchSoon } from '../../../../platform/late.ts';
import { iconButton } from '../../../../ui/icons.ts';
import type { WaveAudio } from '../audio.ts';
import type { AudioLink } from '../link.ts';
import { text } from './strings.ts';

/** The buttons for the tone and the microphone: all of the sound that the first frame needs. */
export class AudioButtons {
  /** Undefined until its code has arrived. */
  audio: WaveAudio | undefined;
  private readonly link: AudioLink;
  private disposed = false;

  constructor(link: AudioLink) {
    this.link = link;
  }

  /** Call it once the liquid is on show. */
  getReady(): void {
    if (!this.audio) fetchSoon(() => this.load());
  }

  render(): TemplateResult {
    const { toneOn = false, microphoneOn = false } = this.audio ?? {};
    return html`${iconButton('sound', text().sound, () => this.press('toggleTone'), toneOn)}
    ${iconButton('microphone', text().microphone, () => this.press('toggleMicrophone'), microphoneOn)}`;
  }

  dispose(): void {
    this.disposed = true;
    this.audio?.dispose();
  }

  private async load(): Promise<void> {
    const { WaveAudio } = await import('../audio.ts');
    if (!this.disposed) this.audio ??= new WaveAudio(this.link);
  }

  private press(toggle: 'toggleTone' | 'toggleMicrophone'): void {
    // Within the tap itself, wherever that can be.
    if (this.audio) return this.audio[toggle]();
    void this.load().then(
      () => this.audio?.[toggle](),
      (error: Error) =>
        this.link.notify(
          () => error.message,
          () => !this.audio,
        ),
    );
  }
}
