import { html, type TemplateResult } from 'lit';
import { keepsToScene, scenesOf } from '../core/scenes.ts';
import { describeValue, type Specs, type Values } from '../core/settings.ts';
import { text } from './strings.ts';

/** A picture for each scene. Where there is no room for every note, only the present one shows. */
export function sceneGallery(
  specs: Specs,
  settings: Values,
  choose: (id: string) => void,
): TemplateResult {
  const scenes = scenesOf(specs);
  const present = keepsToScene(specs, settings) ? String(settings.scene) : undefined;
  return html`<p class="scene-note about" aria-hidden="true">
      ${present ? scenes[present].note() : text().ownSetUp}
    </p>
    <div class="scenes">
      ${Object.entries(scenes).map(
        ([id, { picture, note }]) =>
          html`<button
            value=${id}
            aria-current=${id === present}
            title=${note()}
            @click=${() => choose(id)}
          >
            <img loading="lazy" src=${picture} alt="" width="96" height="96" />
            <span class="title">${describeValue(specs.scene, id)}</span>
            <span class="note about">${note()}</span>
          </button>`,
      )}
    </div>`;
}
