import { html, nothing, type TemplateResult } from 'lit';
import type { Atlas, AtlasEntry } from '../../../physics/cell/atlas.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';

/** Hz */
const LABELS = [5, 10, 20, 50, 100, 200, 400];

function placeOf({ from, to }: Atlas, frequency: number): string {
  return inlineStyle({ '--at': Math.min(1, Math.log(frequency / from) / Math.log(to / from)) });
}

export function ticks(atlas: Atlas, entries: readonly AtlasEntry[]): unknown {
  const labels = LABELS.filter((label) => label <= atlas.to).map(
    (label, i) =>
      html`<span .style=${placeOf(atlas, label)}>${label}${i === 0 ? ' Hz' : nothing}</span>`,
  );
  return [
    entries.map(({ frequency }) => html`<i .style=${placeOf(atlas, frequency)}></i>`),
    labels,
  ];
}

/** A logarithmic axis, with a pointer at the present frequency. A press or a drag gives `pick` a frequency. */
export function axis(
  atlas: Atlas,
  marks: unknown,
  present: number,
  pick: (frequency: number) => void,
): TemplateResult {
  const point = (event: PointerEvent): void => {
    if (event.buttons === 0) return;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    pick(atlas.from * (atlas.to / atlas.from) ** ((event.clientX - left) / width));
  };
  return html`<div class="axis" aria-hidden="true" @pointerdown=${point} @pointermove=${point}>
    ${marks}<b .style=${placeOf(atlas, present)}></b>
  </div>`;
}
