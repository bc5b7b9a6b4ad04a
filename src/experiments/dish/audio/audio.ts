import { html, nothing, type TemplateResult } from 'lit';
import { Tone } from '../../../platform/tone.ts';
import { iconButton } from '../../../ui/icons.ts';
import './audio.css';
import { text } from './strings.ts';

/** The tone's peak, as a share of full scale. */
const VOLUME = 0.1;
/** g. The tone has half its volume here, and fades to nothing with the shaking. */
const FAINT_SHAKING = 0.02;

/** What the sound and the microphone need from the dish. */
export interface AudioLink {
  /** Hz, as the controls show it now. */
  frequency(): number;
  /** g, likewise. */
  amplitude(): number;
  isPlaying(): boolean;
  play(): void;
  /** Shakes at `multiple` × the dish's threshold at that frequency. Undefined keeps the frequency. */
  sing(frequency: number | undefined, multiple: number): void;
  /** Shows a message until the user dismisses it. */
  notify(message: string): void;
  /** Asks the shell to call `buttons` and `panel` again. */
  refresh(): void;
}

/** The dish's tone and its microphone. Both are off until asked for. */
export class DishAudio {
  private readonly link: AudioLink;
  private readonly leaving = new AbortController();
  private tone: Tone | undefined;
  private withHalfTone = false;

  constructor(link: AudioLink) {
    this.link = link;
    const { signal } = this.leaving;
    document.addEventListener('visibilitychange', () => this.update(), { signal });
  }

  buttons(): TemplateResult {
    return iconButton('sound', text().sound, this.toggleTone, Boolean(this.tone));
  }

  panel(): unknown {
    if (!this.tone) return nothing;
    return html`<div class="tone-panel">
      <p>${text().smallSpeakers}</p>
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
    const { link } = this;
    const running = link.isPlaying() && !document.hidden;
    const gain = running ? (VOLUME * link.amplitude()) / (link.amplitude() + FAINT_SHAKING) : 0;
    this.tone?.set([
      { frequency: link.frequency(), gain },
      { frequency: link.frequency() / 2, gain: this.withHalfTone ? gain : 0 },
    ]);
  }

  dispose(): void {
    this.leaving.abort();
    this.tone?.close();
    this.tone = undefined;
  }

  private readonly toggleTone = (): void => {
    this.tone?.close();
    this.tone = this.tone ? undefined : new Tone();
    this.update();
    this.link.refresh();
  };

  private readonly toggleHalfTone = (): void => {
    this.withHalfTone = !this.withHalfTone;
    this.update();
    this.link.refresh();
  };
}
