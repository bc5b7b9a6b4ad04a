import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { openCamera, REAR_CAMERA, type Camera, type CameraFault } from '../../platform/camera.ts';
import { button } from '../../ui/button.ts';
import { LightElement } from '../../ui/light-element.ts';
import { FrameAssembler, RepeatFilter } from './frames.ts';
import { text } from './strings.ts';
import './transfer.css';
import { watchVideo } from './watch-video.ts';

/** ms after the last frame at which an unfinished code's progress is no longer shown. */
const PROGRESS_TIME = 3000;

/**
 * Reads QR codes for as long as it is in a page that is in view. Put it there only after the user
 * has asked to scan, since it asks for the camera at once.
 */
@customElement('minamo-scanner')
export class Scanner extends LightElement {
  /** Called with each whole packet, and with the text of any other code, once each time that it comes into view. */
  @property({ attribute: false }) onRead!: (text: string) => void;
  /** Called when the camera fails. A page that sets it must have its own button to try again. */
  @property({ attribute: false }) onFault: (() => void) | undefined;
  @state() private camera: Camera | undefined;
  @state() private fault: CameraFault | undefined;
  @state() private progress: { caught: number; needed: number } | undefined;

  private which = REAR_CAMERA;
  private scanning: AbortController | undefined;
  private progressTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly assembler = new FrameAssembler();
  private readonly repeats = new RepeatFilter();

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    // After a fault, only the user's own tap asks for the camera again.
    const follow = (): void => {
      if (document.hidden) this.stop();
      else if (!this.fault) void this.start(this.which);
    };
    document.addEventListener('visibilitychange', follow, { signal });
    signal.addEventListener('abort', () => this.stop());
    follow();
  }

  protected override render(): TemplateResult {
    const { camera, fault, progress } = this;
    const words = text().scanner;
    if (fault) {
      return html`<p class="warning" role="alert">${words.faults[fault]} ${words.useFile}</p>
        ${fault === 'insecure' || this.onFault ? nothing : button(words.again, () => this.start(REAR_CAMERA), 'picture')}`;
    }
    const { other } = camera ?? {};
    // Setting a video's source stops it, even if the source is the same.
    return html`<div class="viewfinder">
        <video
          class=${camera?.facesUser ? 'mirrored' : ''}
          aria-label=${words.preview}
          playsinline
          .muted=${true}
          .srcObject=${guard([camera], () => camera?.stream ?? null)}
        ></video>
        ${other ? button(words.switchCamera, () => this.start(other)) : nothing}
        ${progress ? html`<progress aria-label=${words.progress} max=${progress.needed} .value=${progress.caught}></progress>` : nothing}
      </div>
      <p class="hint" role="status">
        ${progress ? words.holdStill : camera ? words.aim : words.opening}
      </p>`;
  }

  private async start(which: MediaTrackConstraints): Promise<void> {
    this.stop();
    const { signal } = (this.scanning = new AbortController());
    const fail = (fault: CameraFault): void => {
      if (signal.aborted) return;
      this.stop();
      this.fault = fault;
      this.onFault?.();
    };
    [this.which, this.fault] = [which, undefined];
    const camera = await openCamera(which, signal, fail);
    if (!camera) return;
    this.camera = camera;
    await this.updateComplete;
    if (signal.aborted) return;
    await watchVideo(this.querySelector('video')!, signal, this.take).catch(() => fail('failed'));
  }

  private stop(): void {
    this.scanning?.abort();
    clearTimeout(this.progressTimer);
    this.camera = this.progress = undefined;
  }

  private readonly take = (code: Uint8Array): void => {
    const found = this.assembler.add(code);
    clearTimeout(this.progressTimer);
    this.progress = 'text' in found ? undefined : found;
    if (!('text' in found))
      this.progressTimer = setTimeout(() => (this.progress = undefined), PROGRESS_TIME);
    // A listener that throws must not stop the camera.
    else if (this.repeats.isNew(found.text, performance.now()))
      queueMicrotask(() => this.onRead(found.text));
  };
}
