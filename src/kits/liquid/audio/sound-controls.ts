import { html, nothing } from 'lit';
import type { SessionHost } from '../../../core/experiment.ts';
import { Microphone, type MicrophoneFault } from '../../../platform/sound/microphone.ts';
import { requestMicrophone } from '../../../platform/sound/microphone-request.ts';
import { Tone } from '../../../platform/sound/tone.ts';
import { toggle } from '../../../ui/controls.ts';
import './audio.css';
import { Singing, type Shaker } from './singing.ts';
import { text } from './strings.ts';

/** The tone's peak, as a share of full scale. */
const VOLUME = 0.1;
/** At this shaking, in g, the tone has half its volume. It fades to nothing with the shaking. */
const FAINT_SHAKING = 0.02;
/** If the microphone is turned off in silence, the shaking is left at this multiple of the threshold. */
const FINAL_MULTIPLE = 2;

/** The shaker's tone, and the microphone. Both are off until asked for. */
export class SoundControls {
  private tone: Tone | undefined;
  private withHalfTone = false;
  /** It is set as soon as the button is pressed. `singing` is set once the microphone has opened. */
  private microphone: Microphone | undefined;
  private singing: Singing | undefined;

  constructor(
    private readonly host: SessionHost,
    private readonly shaker: Shaker,
  ) {
    const { signal } = host;
    host.on('change', () => this.update());
    document.addEventListener('visibilitychange', () => this.update(), { signal });
    addEventListener('pagehide', () => this.stopListening(), { signal });
    // The voice would replace a new scene's frequency and amplitude with its own.
    host.on('start', () => {
      this.release();
      this.changed();
    });
    signal.addEventListener('abort', () => {
      this.tone?.close();
      this.tone = undefined;
      this.release();
    });
  }

  get isListening(): boolean {
    return this.singing !== undefined;
  }

  /** Call it when something else has changed the threshold. */
  thresholdChanged(): void {
    this.singing?.resendAmplitude();
  }

  get source(): 'speaker' | 'microphone' | undefined {
    return this.microphone ? 'microphone' : this.tone && 'speaker';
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
      <div title=${text().halfToneHint}>
        ${toggle(text().halfTone, this.withHalfTone, this.setHalfTone)}
      </div>
    </div>`;
  }

  toggleMicrophone(request?: Promise<MediaStream>): void {
    if (this.microphone) this.stopListening();
    else void this.listen(request ?? requestMicrophone());
  }

  /** While listening the button shows as off, so a press swaps the microphone for the tone. */
  toggleSpeaker(context?: AudioContext): void {
    if (this.tone && !this.microphone) {
      this.tone.close();
      this.tone = undefined;
    } else {
      this.stopListening();
      this.tone ??= new Tone(context ?? new AudioContext());
    }
    this.changed();
  }

  private update(): void {
    if (!this.isRunning) this.stopListening();
    this.updateTone();
  }

  private get isRunning(): boolean {
    return this.host.isPlaying() && !document.hidden;
  }

  private updateTone(): void {
    if (!this.tone) return;
    const frequency = this.shaker.frequency();
    // The microphone would hear the tone, and hold the dish at it.
    const shaking = this.isRunning && !this.microphone ? this.shaker.amplitude() : 0;
    const gain = (VOLUME * shaking) / (shaking + FAINT_SHAKING);
    this.tone.set([
      { frequency, gain },
      { frequency: frequency / 2, gain: this.withHalfTone ? gain : 0 },
    ]);
  }

  private changed(): void {
    this.updateTone();
    this.host.refresh();
  }

  private async listen(request: Promise<MediaStream>): Promise<void> {
    this.host.play();
    const microphone = new Microphone();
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
    const source = await microphone.open(request, fail);
    if (!source || this.microphone !== microphone) return;
    this.singing = new Singing(source, this.shaker);
    this.host.refresh();
  }

  private stopListening(): void {
    if (!this.microphone) return;
    // People stop singing before they turn the microphone off, which would leave the liquid still.
    const restoreShaking = this.singing?.isBelowThreshold && this.host.isPlaying();
    this.release();
    if (restoreShaking) this.shaker.sing(undefined, FINAL_MULTIPLE);
    this.changed();
  }

  private release(): void {
    this.singing?.stop();
    this.microphone?.close();
    this.singing = undefined;
    this.microphone = undefined;
  }

  private readonly setHalfTone = (on: boolean): void => {
    this.withHalfTone = on;
    this.changed();
  };
}
