import { html, type TemplateResult } from 'lit';
import type { SessionHost } from '../../../core/experiment.ts';
import { declareAudioUse } from '../../../platform/sound/audio-session.ts';
import { requestMicrophone } from '../../../platform/sound/microphone-request.ts';
import { captionedButton } from '../../../ui/button.ts';
import { text } from '../strings.ts';
import type { Shaker } from './shaker.ts';
import type { SoundControls } from './sound-controls.ts';

/**
 * The Sound and Microphone buttons. Everything behind them is downloaded at the first press. Browsers
 * allow sound only during a press, so this class asks for it without waiting for the download.
 */
export class WaveAudio {
  private controls: SoundControls | undefined;

  constructor(
    private readonly host: SessionHost,
    private readonly shaker: Shaker,
  ) {}

  get isListening(): boolean {
    return this.controls?.isListening ?? false;
  }

  /** Call it when something else has changed the threshold. */
  thresholdChanged(): void {
    this.controls?.thresholdChanged();
  }

  buttons(): TemplateResult {
    const source = this.controls?.source;
    return html`${captionedButton('sound', text().sound, () => void this.pressSound(), { pressed: source === 'speaker' })}
    ${captionedButton('microphone', text().microphoneCaption, () => void this.pressMicrophone(), { label: text().microphone, pressed: source === 'microphone' })}`;
  }

  panel(): unknown {
    return this.controls?.panel();
  }

  private async pressSound(): Promise<void> {
    if (this.controls) return this.controls.toggleSpeaker();
    declareAudioUse('playback');
    const context = new AudioContext();
    const controls = await this.load();
    if (controls?.source === 'speaker' || !controls) await context.close();
    else controls.toggleSpeaker(context);
  }

  private async pressMicrophone(): Promise<void> {
    if (this.controls) return this.controls.toggleMicrophone();
    const request = requestMicrophone();
    // The controls report a refusal once they have arrived.
    const stream = request.catch(() => undefined);
    const controls = await this.load();
    if (controls && controls.source !== 'microphone') return controls.toggleMicrophone(request);
    for (const track of (await stream)?.getTracks() ?? []) track.stop();
  }

  /** Resolves with undefined if the download fails, or the session ends first. */
  private async load(): Promise<SoundControls | undefined> {
    const { host } = this;
    const code = await import('./sound-controls.ts').catch((error: Error) => {
      declareAudioUse('auto');
      host.notify(
        () => error.message,
        () => !this.controls,
      );
    });
    if (code && !host.signal.aborted) this.controls ??= new code.SoundControls(host, this.shaker);
    return this.controls;
  }
}
