import { html, type TemplateResult } from 'lit';
import type { Manifest } from '../../core/experiment.ts';
import { button } from '../../ui/button.ts';
import { showClassroom } from '../classroom.ts';
import { manifests } from '../experiments.ts';
import type { DialogHost } from './contract.ts';
import './gallery.css';
import { text } from './strings.ts';

function firstLink({ id, firstScene }: Manifest): string {
  return firstScene ? `#/${id}?scene=${firstScene}` : `#/${id}`;
}

/** A link to each experiment, set up as it was left, under the classroom's buttons. */
export function gallery(host: DialogHost): TemplateResult {
  const { lab } = host;
  const entry = (manifest: Manifest): TemplateResult => {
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
      <img src=${manifest.picture} alt="" width="96" height="96" />
      <span class="title">${manifest.title()}</span>
      <span class="about">${manifest.about()}</span>
    </a>`;
  };
  const enter = (name: 'lessons' | 'notebook' | 'teacher') => (): void => {
    host.close();
    showClassroom(name, lab);
  };
  const { lessons, notebook, teacher } = text().gallery;
  return html`<div class="classroom-links">
      ${button(lessons, enter('lessons'), 'lesson')}${button(notebook, enter('notebook'), 'notebook')}
      ${button(teacher, enter('teacher'), 'board')}
    </div>
    <div class="experiments">${[...manifests.values()].map(entry)}</div>`;
}
