import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { DataFile } from '../../core/experiment.ts';
import { TranslatedError } from '../../core/text.ts';
import { pictureFile, videoFile } from '../../platform/capture.ts';
import { canShareFile, offerFile, shareFile } from '../../platform/files.ts';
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
  /** The latest files of the present scene. */
  private readonly made = new Map<Kind, File>();
  private readonly making = new Set<Kind>();
  /** About the last try. */
  private notice: Notice | undefined;
  /** Aborts when the scene changes. */
  private scene = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    const endScene = (): void => {
      this.scene.abort(new TranslatedError(() => text().sceneChanged));
      this.scene = new AbortController();
      this.made.clear();
      this.tell();
      this.requestUpdate();
    };
    const signal = this.whileConnected;
    this.lab.addEventListener('start', endScene, { signal });
    // Another experiment has other files.
    this.lab.addEventListener('change', () => this.requestUpdate(), { signal });
  }

  protected override render(): TemplateResult[] {
    const capture = this.lab.current?.session.capture;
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
        ${
          file && canShareFile(file)
            ? html`<button class="button" @click=${() => this.share(file)}>
                ${icon('share')}${text().share(nameOf(kind))}
              </button>`
            : nothing
        }
      </div>`;
    });
  }

  private async save(kind: Kind): Promise<void> {
    const { lab, made, making } = this;
    if (making.has(kind)) return;
    const { signal } = this.scene;
    making.add(kind);
    made.delete(kind);
    this.tell();
    this.requestUpdate();
    try {
      const file = await this.make(kind, signal);
      if (!signal.aborted) made.set(kind, file);
      // Not awaited, since a share sheet may stay open for a long time.
      const ready = { words: () => text().ready(nameOf(kind)), retry: () => this.share(file) };
      void offerFile(file).then((offered) => offered || signal.aborted || this.tell(ready));
    } catch (error) {
      // In its turn, or the change of scene that stopped a recording would remove the notice.
      void lab
        .settled()
        .then(() => this.tell({ words: () => text().failed((error as Error).message) }));
    }
    making.delete(kind);
    this.requestUpdate();
  }

  private share(file: File): void {
    this.tell();
    void shareFile(file);
  }

  /** Replaces the notice about the last try. */
  private tell(notice?: Notice): void {
    const { notices } = this.lab;
    if (this.notice) notices.remove([this.notice]);
    this.notice = notice;
    if (notice) notices.add(notice);
  }

  private make(kind: Kind, signal: AbortSignal): Promise<File> {
    if (typeof kind !== 'string') return this.lab.ask(() => kind.make());
    const name = `minamo-${this.lab.current?.manifest.id}`;
    return kind === 'video' ? this.video(name, signal) : this.picture(name);
  }

  private async picture(name: string): Promise<File> {
    return pictureFile(await this.lab.picture(), name);
  }

  private async video(name: string, signal: AbortSignal): Promise<File> {
    this.lab.play();
    const film = await this.lab.act(({ session }) =>
      session.capture!.liveCanvas(this.lab.policy.summary),
    );
    return videoFile(film.canvas, name, VIDEO_SECONDS, signal).finally(() => film.stop());
  }
}
