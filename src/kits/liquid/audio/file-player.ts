/** Plays a sound file aloud, and shakes the liquid to it. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SessionHost } from '../../../core/experiment.ts';
import type { SoundFile } from '../../../platform/sound/sound-file.ts';
import { captionedButton } from '../../../ui/button.ts';
import { clockTime } from '../../../ui/clock-time.ts';
import { iconButton } from '../../../ui/icons.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import { levelControl } from './level-control.ts';
import type { Shaker } from './shaker.ts';
import { Singing } from './singing.ts';
import { text } from './strings.ts';

/** Per cent of the recorded level. The device may have been turned up for the faint tone. */
const FIRST_LEVEL = 30;
const LEVEL_ICON = { path: 'M4 17.5h16v-11z' };

export class FilePlayer {
  readonly singing: Singing;
  private level = FIRST_LEVEL;
  private showsLevel = false;
  /** Whether it was paused only because the experiment was, and so goes on when that does. */
  private isWaiting = false;

  constructor(
    readonly file: SoundFile,
    private readonly host: SessionHost,
    shaker: Shaker,
  ) {
    this.singing = new Singing(file.source, shaker, file);
    file.setGain(this.level / 100);
  }

  play(): void {
    this.isWaiting = false;
    this.singing.resendAmplitudes();
    this.file.play();
    this.host.play();
  }

  /** The shaking stays as it is, so that the pattern can be looked at. */
  pause(): void {
    this.isWaiting = false;
    this.file.pause();
  }

  /** Plays only while the experiment runs. */
  follow(isRunning: boolean): void {
    if (isRunning && this.isWaiting) this.play();
    else if (!isRunning && this.file.isPlaying) {
      this.pause();
      this.isWaiting = true;
    }
  }

  close(): void {
    this.singing.stop();
    this.file.close();
  }

  panel(close: () => void): TemplateResult {
    const { file, host, showsLevel } = this;
    const action = file.isPlaying ? 'pause' : 'play';
    const toggleLevel = (): void => {
      this.showsLevel = !showsLevel;
      host.refresh();
    };
    const setLevel = (level: number): void => {
      this.level = level;
      file.setGain(level / 100);
    };
    return html`<div class="file-player">
        ${iconButton(action, text().file[action], () => this[action]())} ${this.seekBar()}
        ${captionedButton(LEVEL_ICON, text().file.level, toggleLevel, { pressed: showsLevel })}
        ${iconButton('close', text().file.close, close)}
      </div>
      ${showsLevel ? levelControl(() => text().file.level, this.level, setLevel) : this.singing.readout}`;
  }

  private seekBar(): TemplateResult {
    const { file } = this;
    const [time, duration] = [file.time, file.duration].map(clockTime);
    const seek = ({ target }: { target: HTMLInputElement }): void => {
      file.time = target.valueAsNumber;
      this.host.refresh();
    };
    return html`<div class="seek">
      <p><span class="file-name">${file.name}</span><span>${time} / ${duration}</span></p>
      <div class="track">
        <span class="rail" .style=${inlineStyle({ '--at': file.time / file.duration })}></span>
        <input
          type="range"
          step="any"
          max=${file.duration}
          aria-label=${text().file.position}
          aria-valuetext=${text().file.timeOf(time, duration)}
          .value=${live(String(file.time))}
          @input=${seek}
        />
      </div>
    </div>`;
  }
}
