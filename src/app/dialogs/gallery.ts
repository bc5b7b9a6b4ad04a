import { html, nothing, type TemplateResult } from 'lit';
import type { GalleryEntry, Manifest } from '../../core/experiment.ts';
import { manifests } from '../experiments.ts';
import type { DialogHost } from './contract.ts';
import './gallery.css';
import { teacherButton } from './menu.ts';
import { text } from './strings.ts';

const entries = import.meta.glob<GalleryEntry>('../../experiments/*/gallery.ts', {
  eager: true,
  import: 'entry',
});
const entryOf = ({ id }: Manifest): GalleryEntry => entries[`../../experiments/${id}/gallery.ts`];

function firstLink(manifest: Manifest): string {
  const { id } = manifest;
  const { firstScene } = entryOf(manifest);
  return firstScene ? `#/${id}?scene=${firstScene}` : `#/${id}`;
}

/** A link to each experiment, set up as it was left, in groups. */
export function gallery(host: DialogHost): TemplateResult {
  const { lab } = host;
  const link = (manifest: Manifest): TemplateResult => {
    const isOpen = manifest === lab.current?.manifest && !lab.policy.link;
    const follow = (event: MouseEvent): void => {
      // With one of these keys it opens in another tab.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // Following the link would start it again.
      if (isOpen) event.preventDefault();
      else lab.play();
      host.close();
    };
    return html`<a
      href=${isOpen ? lab.fragment : (lab.leftAt.get(manifest.id) ?? firstLink(manifest))}
      aria-current=${isOpen}
      @click=${follow}
    >
      <img src=${entryOf(manifest).picture} alt="" width="96" height="96" />
      <span class="title">${manifest.title()}</span>
      <span class="about">${entryOf(manifest).about()}</span>
    </a>`;
  };
  const words = text().gallery;
  const section = ([group, title]: [string, string]): TemplateResult =>
    html`<section class=${group}>
      <h3>${title}</h3>
      <div class="experiments">
        ${[...manifests.values()].filter((manifest) => entryOf(manifest).group === group).map(link)}
      </div>
      ${group === 'water' ? html`<p class="about">${words.threeLiquids}</p>` : nothing}
    </section>`;
  return html`${Object.entries(words.groups).map(section)}
    <section class="teaching">
      <h3>${words.teaching}</h3>
      ${teacherButton(host)}
      <p class="about">${words.aboutTeaching}</p>
    </section>`;
}
