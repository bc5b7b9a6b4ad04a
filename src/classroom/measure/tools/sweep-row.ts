import { html, type TemplateResult } from 'lit';
import { choice } from '../../../ui/controls.ts';
import { text } from '../strings.ts';

interface SweepControls<Band extends string> {
  readonly label: string;
  /** The values that each choice runs through. */
  readonly bands: Readonly<Record<Band, readonly number[]>>;
  readonly band: Band;
  /** From 0 to 1, while it runs. */
  readonly progress: number | undefined;
  describe(band: readonly number[]): string;
  pick(band: Band): void;
  start(): void;
  cancel(): void;
}

/** The controls of a sweep: its range and Sweep, or else its progress and Cancel. */
export function sweepRow<Band extends string>(sweep: SweepControls<Band>): TemplateResult {
  const words = text().sweep;
  const { label, bands, band, progress } = sweep;
  const idle = progress === undefined;
  const names = Object.fromEntries(
    Object.entries<readonly number[]>(bands).map(([id, values]) => [id, sweep.describe(values)]),
  );
  // The second half of a double click would stop the sweep, or start another.
  const press = ({ detail }: MouseEvent): void => {
    if (detail <= 1) sweep[idle ? 'start' : 'cancel']();
  };
  return html`<div class="tool-row">
    ${
      idle
        ? choice(label, names, band, (id) => sweep.pick(id as Band))
        : html`<progress aria-label=${words.progress} .value=${progress}></progress>`
    }
    <button class="button" @click=${press}>${idle ? words.start : words.cancel}</button>
  </div>`;
}
