import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { motionIsReduced } from '../../platform/motion.ts';
import { iconButton } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { FRAME_TIME, framesOf } from './frames.ts';
import { text } from './strings.ts';
import './transfer.css';

/** A QR code can be drawn with any of this many masks. */
const MASKS = 8;

/** Shows a packet as one QR code, or as several in turn. It is as wide as its container, up to `--code-size`. */
@customElement('minamo-packet-code')
export class PacketCode extends LightElement {
  /** From `pack`. */
  @property({ attribute: false }) packet = '';
  /** Says to a screen reader what the code holds. */
  @property({ attribute: false }) label = '';
  @state() private playing = !motionIsReduced();
  /** How many frames have been shown before this one. */
  @state() private step = 0;
  private frames: number[][] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setInterval(() => {
      if (this.playing && this.frames.length > 1 && !document.hidden) this.step++;
    }, FRAME_TIME);
    this.whileConnected.addEventListener('abort', () => clearInterval(timer));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('packet')) return;
    this.frames = framesOf(this.packet);
    this.step = 0;
  }

  protected override render(): TemplateResult {
    const { frames, step, label } = this;
    // Each round has another mask, so a frame that happens to be hard to read is not so twice.
    const mask = frames.length > 1 ? Math.floor(step / frames.length) % MASKS : undefined;
    const code = (): unknown => qrCode(frames[step % frames.length], label, mask);
    return html`${guard([frames, step, label], code)}${frames.length > 1 ? this.controls() : nothing}`;
  }

  private controls(): TemplateResult {
    const { frames, step, playing } = this;
    const words = text().code;
    const next = (): void => {
      this.playing = false;
      this.step++;
    };
    return html`<div class="frame-controls">
      ${iconButton(playing ? 'pause' : 'play', playing ? words.pause : words.play, () => (this.playing = !playing))}
      <span aria-live=${playing ? 'off' : 'polite'}>
        ${words.part(String((step % frames.length) + 1), String(frames.length))}
      </span>
      <button class="button" @click=${next}>${words.next}</button>
    </div>`;
  }
}
