import type { ScaleBar } from '../../ui/scale-bar.ts';
import { Sketch } from './sketch.ts';

/** CSS pixels. The sums are even, as video encoders want. */
const SIZE = 540;
const FOOTER = 56;
const MARGIN = 20;
const PIXEL_RATIOS = { still: 3, film: 1.5 };

/** A picture to keep: the stage, over its scale and a line that says what it shows. */
export class ExportCanvas {
  readonly sketch: Sketch;

  constructor(kind: 'still' | 'film') {
    this.sketch = new Sketch(document.createElement('canvas'), kind === 'still');
    this.sketch.fit(SIZE, PIXEL_RATIOS[kind], FOOTER);
  }

  /** Call it after drawing the stage, which may have spilt into the footer. */
  caption(title: string, summary: string, bar: ScaleBar | undefined): void {
    const { context, palette } = this.sketch;
    const [first, second] = [SIZE + 18, SIZE + 38];
    context.globalAlpha = 1;
    context.fillStyle = palette.panel;
    context.fillRect(0, SIZE, SIZE, FOOTER);
    context.font = '13px system-ui, sans-serif';
    context.fillStyle = palette.text;
    context.fillText(summary, MARGIN, second, SIZE - 2 * MARGIN);
    context.fillStyle = palette.quiet;
    context.fillText(title, MARGIN, first, 0.64 * SIZE);
    if (!bar) return;
    const left = SIZE - MARGIN - context.measureText(bar.label).width;
    context.fillText(bar.label, left, first);
    context.fillRect(left - 6, first - 1, -bar.share * SIZE, 2);
  }
}
