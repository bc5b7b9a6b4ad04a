import { html } from 'lit';
import type { SessionHost, Slots } from '../../../core/experiment.ts';
import { vesselOf } from '../../../physics/cell/model.ts';
import { modesKey } from '../../../physics/cell/normal-modes.ts';
import type { CellSettings } from '../settings.ts';
import { text } from '../strings.ts';

/** The user's own dish. A film that music has added is left out, since a tap on a card removes it. */
export function ownDish(host: SessionHost, hasAddedFilm: boolean): CellSettings {
  const settings = host.settings() as CellSettings;
  return hasAddedFilm ? { ...settings, surface: 'clean' } : settings;
}

/** It follows the controls, which may be ahead of the stage. */
export function atlasSlot(host: SessionHost, hasAddedFilm: boolean): Slots['ownTab'] {
  const settings = ownDish(host, hasAddedFilm);
  return {
    label: text().atlas,
    load: () => import('./atlas-tab.ts'),
    content: html`<minamo-atlas
      class="tall"
      .host=${host}
      .dishKey=${modesKey(vesselOf(settings), 0)}
      .hasAddedFilm=${hasAddedFilm}
      .frequency=${settings.frequency}
    ></minamo-atlas>`,
  };
}
