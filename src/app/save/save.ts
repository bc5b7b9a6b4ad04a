import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Capture, DataFile } from '../../core/experiment.ts';
import { TranslatedError } from '../../core/text.ts';
import { pictureFile, videoFile } from '../../platform/capture.ts';
import { canShareFile, offerFile, shareFile } from '../../platform/files.ts';
import { button } from '../../ui/button.ts';
import { icon } from '../../ui/icons.ts';
import { inlineStyle } from '../../ui/inline-style.ts';
import { LightElement } from '../../ui/light-element.ts';
import type { Lab } from '../lab.ts';
import type { Notice } from '../notice-list.ts';
import './save.css';
import { text } from './strings.ts';

/** s: a whole number of the usual strobe's cycles, so that its video loops. */
const VIDEO_SECONDS = 4;

type Kind = 'picture' | 'video' | DataFile;

function nameOf(kind: Kind): string {
  return typeof kind === 'string' ? text().kinds[kind] : kind.name();
}

/** The buttons that save the stage as a picture, a video or data, and then share what was saved. */
@customElement('minamo-save')
export class Save extends LightElement {
  @property({ attribute: false }) lab!: Lab;
  @property({ attribute: false }) capture: Capture | undefined;
  /** The latest files of the present scene. */
  private readonly made = new Map<Kind, File>();
  private readonly making = new Set<Kind>();
  /** The notice about the last attempt to save. */
  private notice: Notice | undefined;
  /** Aborts when the scene changes. */
  private scene = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    const endScene = (): void => {
      this.scene.abort(new TranslatedError(() => text().sceneChanged));
      this.scene = new AbortController();
      this.made.clear();
      this.setNotice();
      this.requestUpdate();
    };
    this.lab.addEventListener('start', endScene, { signal: this.whileConnected });
  }

  protected override render(): TemplateResult[] {
    const { capture } = this;
    const kinds: Kind[] = capture ? ['picture', 'video', ...(capture.files ?? [])] : [];
    return kinds.map((kind) => {
      const file = this.made.get(kind);
      const recording = kind === 'video' && this.making.has(kind);
      return html`<div>
        <button
          class="button ${recording ? 'recording' : ''}"
          .style=${inlineStyle({ '--seconds': `${VIDEO_SECONDS}s` })}
          @click=${() => this.save(kind)}
        >
          ${icon(typeof kind === 'string' ? kind : kind.icon)}${recording ? text().recording : text().save(nameOf(kind))}
        </button>
        ${file && canShareFile(file) ? button(text().share(nameOf(kind)), () => this.share(file), 'share') : nothing}
      </div>`;
    });
  }

  private async save(kind: Kind): Promise<void> {
    const { lab, made, making } = this;
    if (making.has(kind)) return;
    const { signal } = this.scene;
    making.add(kind);
    made.delete(kind);
    this.setNotice();
    this.requestUpdate();
    try {
      const file = await this.make(kind, signal);
      if (!signal.aborted) made.set(kind, file);
      // Not awaited, since a share sheet may stay open for a long time.
      const ready = { message: () => text().ready(nameOf(kind)), retry: () => this.share(file) };
      void offerFile(file).then((offered) => offered || signal.aborted || this.setNotice(ready));
    } catch (error) {
      // The notice waits for the queue, because the change of scene that stopped a recording would remove it.
      void lab
        .settled()
        .then(() => this.setNotice({ message: () => text().failed((error as Error).message) }));
    }
    making.delete(kind);
    this.requestUpdate();
  }

  private share(file: File): void {
    this.setNotice();
    void shareFile(file);
  }

  /** Replaces the notice about the last try. */
  private setNotice(notice?: Notice): void {
    const { notices } = this.lab;
    if (this.notice) notices.remove([this.notice]);
    this.notice = notice;
    if (notice) notices.add(notice);
  }

  private async make(kind: Kind, signal: AbortSignal): Promise<File> {
    const { lab } = this;
    if (typeof kind !== 'string') return lab.query(() => kind.make());
    const name = `minamo-${lab.current?.manifest.id}`;
    if (kind === 'picture') return pictureFile(await lab.picture(), name);
    lab.play();
    const live = await lab.runExclusive(({ session }) =>
      session.capture!.liveCanvas(lab.policy.summary),
    );
    return videoFile(live.canvas, name, VIDEO_SECONDS, signal).finally(() => live.stop());
  }
}
