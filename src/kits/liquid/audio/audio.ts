import { html, nothing } from 'lit';
import { Microphone, type MicrophoneFault } from '../../../platform/microphone.ts';
import { Tone } from '../../../platform/tone.ts';
import './audio.css';
import type { AudioLink } from './link.ts';
import type { Singing } from './singing.ts';
import { text } from './strings.ts';

/** The tone's peak, as a share of full scale. */
const VOLUME = 0.1;
/** g. The tone has half its volume here, and fades to nothing with the shaking. */
const FAINT_SHAKING = 0.02;
/** The multiple of the threshold at which a dish that fell silent is handed back. */
const PARTING_MULTIPLE = 2;

/** The shaker's tone, and the microphone. Both are off until asked for. */
export class WaveAudio {
  private readonly link: AudioLink;
  private readonly leaving = new AbortController();
  private tone: Tone | undefined;
  private withHalfTone = false;
  /** Set from the tap onwards. `singing` follows once there is a sound to hear. */
  private microphone: Microphone | undefined;
  private singing: Singing | undefined;

  constructor(link: AudioLink) {
    this.link = link;
    const { signal } = this.leaving;
    document.addEventListener('visibilitychange', () => this.update(), { signal });
    addEventListener('pagehide', () => this.stopListening(), { signal });
  }

  get toneOn(): boolean {
    return this.tone !== undefined && !this.microphoneOn;
  }

  get microphoneOn(): boolean {
    return this.microphone !== undefined;
  }

  get isListening(): boolean {
    return this.singing !== undefined;
  }

  /** Call it when something else has changed the threshold. */
  thresholdChanged(): void {
    this.singing?.reassert();
  }

  /** Stops listening, since the voice would replace a scene's frequency and amplitude with its own. */
  yieldToScene(): void {
    this.release();
    this.changed();
  }

  toggleMicrophone(): void {
    if (this.microphone) this.stopListening();
    else void this.listen();
  }

  /** While listening the button shows as off, so a press swaps the microphone for the tone. */
  toggleTone(): void {
    if (this.tone && !this.microphone) {
      this.tone.close();
      this.tone = undefined;
    } else {
      this.stopListening();
      this.tone ??= new Tone();
    }
    this.changed();
  }

  panel(): unknown {
    if (this.singing) return html`<div class="audio-panel">${this.singing.readout}</div>`;
    if (this.microphone) {
      return html`<div class="audio-panel">
        <p class="aside" role="status">${text().asking}</p>
      </div>`;
    }
    if (!this.tone) return nothing;
    return html`<div class="audio-panel">
      <p class="aside">${text().smallSpeakers}</p>
      <label class="switch" title=${text().halfToneHint}>
        <span class="name">${text().halfTone}</span>
        <input
          type="checkbox"
          role="switch"
          .checked=${this.withHalfTone}
          @change=${this.toggleHalfTone}
        />
      </label>
    </div>`;
  }

  /** Call it after any change of the settings, and on playing or pausing. */
  update(): void {
    if (!this.isRunning) this.stopListening();
    this.tune();
  }

  dispose(): void {
    this.leaving.abort();
    this.tone?.close();
    this.tone = undefined;
    this.release();
  }

  private get isRunning(): boolean {
    return this.link.isPlaying() && !document.hidden;
  }

  private tune(): void {
    if (!this.tone) return;
    const frequency = this.link.frequency();
    // The microphone would hear the tone, and hold the dish at it.
    const shaking = this.isRunning && !this.microphone ? this.link.amplitude() : 0;
    const gain = (VOLUME * shaking) / (shaking + FAINT_SHAKING);
    this.tone.set([
      { frequency, gain },
      { frequency: frequency / 2, gain: this.withHalfTone ? gain : 0 },
    ]);
  }

  private changed(): void {
    this.tune();
    this.link.refresh();
  }

  private async listen(): Promise<void> {
    this.link.play();
    const microphone = new Microphone();
    this.microphone = microphone;
    this.changed();
    const fail = (fault: MicrophoneFault): void => {
      if (this.microphone !== microphone) return;
      this.stopListening();
      this.link.notify(
        () => text().faults[fault],
        () => !this.microphone,
      );
    };
    // The prompt goes up first, while the tap still counts, and the code downloads behind it.
    const [source, code] = await Promise.all([
      microphone.open(fail),
      import('./singing.ts').catch(() => fail('failed')),
    ]);
    if (!source || !code || this.microphone !== microphone) return;
    this.singing = new code.Singing(source, this.link);
    this.link.refresh();
  }

  private stopListening(): void {
    if (!this.microphone) return;
    // Everyone stops singing before they tap, and would be left with a dish that does nothing.
    const revive = this.singing?.isBecalmed && this.link.isPlaying();
    this.release();
    if (revive) this.link.sing(undefined, PARTING_MULTIPLE);
    this.changed();
  }

  private release(): void {
    this.singing?.stop();
    this.microphone?.close();
    this.singing = undefined;
    this.microphone = undefined;
  }

  private readonly toggleHalfTone = (): void => {
    this.withHalfTone = !this.withHalfTone;
    this.changed();
  };
}
