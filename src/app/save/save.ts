import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Capture } from '../../core/experiment.ts';
import { canShareFile } from '../../platform/files.ts';
import { button } from '../../ui/button.ts';
import { choice, toggle } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import type { Lab } from '../lab.ts';
import './save.css';
import { microphoneIsOn, nameOf, Saver, type Kind } from './saver.ts';
import { text } from './strings.ts';

/** s: the lengths of video that are offered. */
const VIDEO_LENGTHS = [4, 10, 20, 30, 60];
const STOP_ICON = { path: 'M7 7h10v10H7z' };

/** Each experiment gets a new element, and they all share this. */
let saver: Saver;

/** The controls that save the stage as a picture, a video or data, and then share what was saved. */
@customElement('minamo-save')
export class Save extends LightElement {
  @property({ attribute: false }) lab!: Lab;
  @property({ attribute: false }) capture: Capture | undefined;

  protected override willUpdate(): void {
    // The page has this element before its code, and Lit applies such early properties only as it updates.
    saver ??= new Saver(this.lab);
    saver.addEventListener('change', this.refresh, { signal: this.whileConnected });
  }

  private readonly refresh = (): void => this.requestUpdate();

  protected override render(): unknown {
    if (!this.capture) return nothing;
    const words = text();
    const { caption, microphone } = saver.options;
    return html`
      <div>${this.buttons('picture')}${this.sizes()}</div>
      <div>${this.buttons('video')}${this.lengths()}</div>
      ${toggle(words.caption, caption, (on) => saver.choose({ caption: on }))}
      ${microphoneIsOn() ? toggle(words.microphone, microphone, (on) => saver.choose({ microphone: on })) : nothing}
      ${this.capture.files?.map((kind) => html`<div>${this.buttons(kind)}</div>`)}
    `;
  }

  private buttons(kind: Kind): TemplateResult {
    const words = text();
    const name = nameOf(kind);
    const file = saver.made.get(kind);
    const recording = kind === 'video' ? saver.recording : undefined;
    const label = saver.making.has(kind) ? words.saving : words.save(name);
    return html`<button class="button" @click=${recording?.stop ?? (() => saver.save(kind))}>
        ${icon(recording ? STOP_ICON : typeof kind === 'string' ? kind : kind.icon)}${recording ? words.stopRecording : label}
      </button>
      ${file && canShareFile(file) ? button(words.share(name), () => saver.share(kind, file), 'share') : nothing}`;
  }

  private sizes(): TemplateResult {
    const { pixels, size: label } = text();
    const { usual, large, largest } = saver.pictureSizes;
    const sizes = { usual: pixels(usual), large: pixels(large), largest: pixels(largest) };
    return choice(label, sizes, saver.options.size, (size) => saver.choose({ size }));
  }

  private lengths(): TemplateResult {
    const { seconds, length: label } = text();
    const lengths = Object.fromEntries(VIDEO_LENGTHS.map((each) => [each, seconds(each)]));
    return html`<fieldset ?disabled=${saver.recording !== undefined}>
      ${choice(label, lengths, String(saver.options.seconds), (id) => saver.choose({ seconds: Number(id) }))}
    </fieldset>`;
  }
}
