import { html, type TemplateResult } from 'lit';
import { keepsToScene, scenesOf } from '../core/scenes.ts';
import { describeValue, type Specs, type Values } from '../core/settings.ts';
import { captionedButton } from './button.ts';
import { text } from './strings.ts';

/**
 * A picture for each scene. Where there is no room for every note, only the present one shows, beside a
 * button that calls `showAll`.
 */
export function sceneGallery(
  specs: Specs,
  settings: Values,
  choose: (id: string) => void,
  showAll: () => void,
): TemplateResult {
  const scenes = scenesOf(specs);
  const present = keepsToScene(specs, settings) ? String(settings.scene) : undefined;
  return html`<div class="scene-note">
      <p class="about" aria-hidden="true">${present ? scenes[present].note() : text().ownSetUp}</p>
      ${captionedButton('up', text().allScenes(String(Object.keys(scenes).length)), showAll)}
    </div>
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
