import { html } from 'lit';
import type { SessionHost, Slots } from '../../../core/experiment.ts';
import { vesselOf } from '../../../physics/cell/model.ts';
import { modesKey } from '../../../physics/cell/normal-modes.ts';
import type { CellSettings } from '../settings.ts';
import { text } from '../strings.ts';

/** It follows the controls, which may be ahead of the stage. */
export function atlasSlot(host: SessionHost): Slots['ownTab'] {
  const settings = host.settings() as CellSettings;
  return {
    label: text().atlas,
    load: () => import('./atlas-tab.ts'),
    content: html`<minamo-atlas
      class="tall"
      .host=${host}
      .dishKey=${modesKey(vesselOf(settings), 0)}
      .frequency=${settings.frequency}
    ></minamo-atlas>`,
  };
}
