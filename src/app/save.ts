import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fetchSoon } from '../platform/late.ts';
import { icon } from '../ui/icons.ts';
import { inlineStyle } from '../ui/inline-style.ts';
import { LightElement } from '../ui/light-element.ts';
import type { Lab } from './lab.ts';
import type * as Saving from './saving.ts';
import { text } from './strings.ts';

/** s: a whole number of the usual strobe's cycles, so that its video loops. */
const VIDEO_SECONDS = 4;

type Kind = 'picture' | 'video';

function loadSaving(): Promise<typeof Saving> {
  return import('./saving.ts').catch(() => Promise.reject(new Error(text().notLoaded)));
}

/** The buttons that save the stage as a picture or a video. */
@customElement('minamo-save')
export class Save extends LightElement {
  @property({ attribute: false }) lab!: Lab;
  @state() private recording = false;
  /** Files whose share sheet needs another tap. */
  @state() private waiting: Partial<Record<Kind, File>> = {};
  private busy = false;

  protected override firstUpdated(): void {
    fetchSoon(loadSaving);
  }

  protected override render(): TemplateResult {
    const { recording, waiting } = this;
    const words = text().save;
    return html`
      <button class="button" @click=${() => this.save('picture')}>
        ${icon('picture')}${waiting.picture ? words.sharePicture : words.picture}
      </button>
      <button
        class="button ${recording ? 'recording' : ''}"
        .style=${inlineStyle({ '--seconds': `${VIDEO_SECONDS}s` })}
        @click=${() => this.save('video')}
      >
        ${icon('video')}${recording ? words.recording : waiting.video ? words.shareVideo : words.video}
      </button>
    `;
  }

  private save(kind: Kind): void {
    const offer = async (): Promise<void> => {
      const { offerFile } = await loadSaving();
      const file =
        this.waiting[kind] ?? (await this[kind](`minamo-${this.lab.current?.manifest.id}`));
      this.waiting = { ...this.waiting, [kind]: undefined };
      if (!(await offerFile(file))) this.waiting = { ...this.waiting, [kind]: file };
    };
    if (this.busy) return;
    this.busy = true;
    void offer()
      .catch((error: Error) => this.lab.notify(() => text().save.failed(error.message)))
      .then(() => (this.busy = false));
  }

  private async picture(name: string): Promise<File> {
    const { pictureFile } = await loadSaving();
    return pictureFile(await this.lab.act(({ session }) => session.picture()), name);
  }

  private async video(name: string): Promise<File> {
    const { videoFile } = await loadSaving();
    this.lab.play();
    const film = await this.lab.act(({ session }) => session.film());
    this.recording = true;
    try {
      return await videoFile(film.canvas, name, VIDEO_SECONDS);
    } finally {
      film.stop();
      this.recording = false;
    }
  }
}
