import { html, nothing } from 'lit';
import type { Measured, Ruler } from '../../../core/sensors.ts';
import { choice } from '../../../ui/controls.ts';
import { icon } from '../../../ui/icons.ts';
import { counter } from '../counter.ts';
import { calipersOutline, type Point } from '../frozen-paint.ts';
import { formatReading, labelOf } from '../quantities.ts';
import { text } from '../strings.ts';
import type { StagePoint } from '../zoom.ts';
import { FrozenTool } from './frozen-tool.ts';

/** Measures a distance on the frozen stage, and divides it among the crests that it spans. */
export class Calipers extends FrozenTool {
  readonly label = (): string => text().tools.calipers;
  readonly icon = icon({
    path: 'M5 6v12M19 6v12M5 12h14M8 9.5L5.5 12 8 14.5M16 9.5l2.5 2.5-2.5 2.5',
  });
  readonly ends: StagePoint[] = [
    [-0.4, 0],
    [0.4, 0],
  ];

  /** The number of gaps between ticks, from one jaw to the other. */
  private gaps = 1;
  private onlyDistance = false;

  nameOf(end: number): string {
    return this.words.jaw(String(end + 1));
  }

  outline(points: readonly Point[]): Path2D {
    return calipersOutline(points, this.onlyDistance ? 1 : this.gaps);
  }

  protected get words(): ReturnType<typeof text>['calipers'] {
    return text().calipers;
  }

  protected controls(wanted?: string): unknown {
    const { gaps, words, context } = this;
    const change = (newGaps: number, onlyDistance: boolean): void => {
      if (newGaps === this.gaps && onlyDistance === this.onlyDistance) return;
      [this.gaps, this.onlyDistance] = [newGaps, onlyDistance];
      this.frozen.overlay.requestUpdate();
      context.refresh();
    };
    if (wanted) change(gaps, wanted === 'distance');
    const { offersDistance, quantity = 'spacing' } = context.sensors.ruler() ?? {};
    const counts = wanted !== 'span' && !this.onlyDistance;
    if (wanted && !counts) return nothing;
    const span = this.measurements()[0]?.measured.span;
    const quantities = { [quantity]: labelOf(quantity), distance: labelOf('distance') };
    const chooser = choice(words.quantity, quantities, counts ? quantity : 'distance', (id) =>
      change(gaps, id === 'distance'),
    );
    const aside = html`<span class="aside"
      >${span && counts ? formatReading({ quantity: 'span', value: span[0]!, unit: span[1] }) : ''}</span
    >`;
    return html`<div class="tool-row">
      ${counts ? counter(gaps, words.gaps(String(gaps)), (count) => change(count, false)) : nothing}
      ${offersDistance && !wanted ? chooser : aside}
    </div>`;
  }

  protected measure([from, to]: readonly Point[], { unit, quantity = 'spacing' }: Ruler): Measured {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (this.onlyDistance) return { distance: [length, unit] };
    return { [quantity]: [length / this.gaps, unit], span: [length, unit], gaps: [this.gaps, ''] };
  }
}
