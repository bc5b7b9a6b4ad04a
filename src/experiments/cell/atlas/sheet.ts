import { html, nothing } from 'lit';
import { describeValue } from '../../../core/settings.ts';
import type { Atlas, AtlasEntry } from '../../../physics/cell/atlas.ts';
import { showPaper } from '../../../ui/dialog/paper.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { specs, type CellSettings } from '../settings.ts';
import { inkColours, paintFigure } from './picture.ts';
import { LIMITS } from './source.ts';
import { text } from './strings.ts';
import { caption, describeSymmetry, hertz } from './words.ts';

/** Pixels across a picture: about 300 to the inch. */
const PICTURE_SIZE = 260;
const SET_UP = [
  'liquid',
  'density',
  'tension',
  'viscosity',
  'width',
  'depth',
  'surface',
  'edge',
] as const;

/** Shows the entries as they will print. `diameters` is the symmetry that they were chosen for, if any. */
export function showSheet(
  settings: CellSettings,
  atlas: Atlas,
  entries: readonly AtlasEntry[],
  diameters: number | undefined,
): void {
  const setUp = SET_UP.filter((name) => specs[name].applies?.(settings) !== false).map(
    (name) =>
      html`<span
        >${specs[name].label()} <b>${describeValue(specs[name], settings[name])}</b></span
      >`,
  );
  const ink = inkColours();
  const figures = entries.map((entry) => {
    const canvas = document.createElement('canvas');
    paintFigure(canvas, entry, PICTURE_SIZE, ink);
    return html`<figure class="figure">${canvas}${caption(entry, true)}</figure>`;
  });
  showPaper(
    text().title,
    html`<div class="atlas-sheet">
      <h3>${text().title}</h3>
      <p class="byline">${setUp}</p>
      ${diameters === undefined ? nothing : html`<p><b>${keepUnits(describeSymmetry(atlas, diameters))}</b></p>`}
      <p>${text().key(hertz(atlas.from), hertz(atlas.to), String(LIMITS.strongest))}</p>
      <p>${text().pictures}</p>
      <p>${text().doubts}</p>
      <div class="figures">${figures}</div>
    </div>`,
  );
}
