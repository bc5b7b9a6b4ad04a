import { html, nothing } from 'lit';
import { stale, type Measured } from '../../../core/sensors.ts';
import { DEGREE } from '../../../physics/numerics/scalar.ts';
import { icon } from '../../../ui/icons.ts';
import { protractorOutline, type Point } from '../frozen-paint.ts';
import { text } from '../strings.ts';
import type { StagePoint } from '../zoom.ts';
import { FrozenTool } from './frozen-tool.ts';

/** An arm that is shorter than this, in half-widths of the picture, has no clear direction. */
const SHORTEST_ARM = 0.03;

/** Measures the angle between two arms on the frozen stage, from 0° to 180°. */
export class Protractor extends FrozenTool {
  readonly label = (): string => text().tools.protractor;
  readonly icon = icon({ path: 'M20 19H4L15 5M12 19a8 8 0 0 0-3-6.3' });
  /** The corner, and then a point on each arm. */
  readonly ends: StagePoint[] = [
    [-0.3, -0.3],
    [0.55, -0.3],
    [0.3, 0.3],
  ];

  nameOf(end: number): string {
    return end === 0 ? this.words.corner : this.words.arm(String(end));
  }

  outline(points: readonly Point[]): Path2D {
    return protractorOutline(points);
  }

  protected get words(): ReturnType<typeof text>['protractor'] {
    return text().protractor;
  }

  protected controls(wanted?: string): unknown {
    return wanted
      ? nothing
      : html`<div class="tool-row"><p class="hint">${this.words.how}</p></div>`;
  }

  protected measure([[x, y], ...arms]: readonly Point[]): Measured {
    const [[across, up], ...ends] = this.ends;
    if (ends.some((end) => Math.hypot(end[0] - across, end[1] - up) < SHORTEST_ARM))
      return { angle: [undefined, '°', stale(this.words.tooShort)] };
    const [from, to] = arms.map((end) => Math.atan2(end[1] - y, end[0] - x));
    return { angle: [Math.round((10 * Math.acos(Math.cos(to - from))) / DEGREE) / 10, '°'] };
  }
}
