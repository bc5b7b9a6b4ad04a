/** What a `<minamo-plot>` is asked to show. */
import type { Look } from './plot-looks.ts';
import type { PlotPainter } from './plot-painter.ts';

export interface Axis {
  readonly range: readonly [number, number];
  readonly log?: boolean;
  /** With its unit. An x axis with no title has no numbers either, to stack above another plot. */
  readonly title?: string;
  /** Replaces an x axis's `title` while the graph is enlarged, when it has a line of its own. */
  readonly longTitle?: string;
  /** These replace the ticks that the plot would choose. */
  readonly ticks?: readonly number[];
}

export interface Series extends Look {
  /** They must increase, unless the series is drawn as dots or marks. */
  readonly xs: ArrayLike<number>;
  readonly ys: ArrayLike<number>;
  /** Tints the plot on this side of the line. */
  readonly shade?: 'above' | 'below';
}

export interface Figure {
  readonly x: Axis;
  readonly y: Axis;
  /** One or more. Later ones are drawn on top. */
  readonly series: readonly Series[];
  /** Draw marks of their own, under the series and over them. */
  readonly under?: (painter: PlotPainter) => void;
  readonly over?: (painter: PlotPainter) => void;
  /** Gives the plot a cursor, which follows the pointer along the first series with these words. A tap pins it. */
  readonly cursor?: (x: number, y: number) => string;
  /** Its x is the simulated time, so it may still show what earlier settings produced. */
  readonly timed?: boolean;
  /** For a plot that can be picked from: a crosshair with these words. The keys move it from `from`. */
  readonly crosshair?: {
    readonly from: readonly [number, number];
    readonly label: (x: number, y: number) => string;
  };
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * CSS pixels round the area inside the axes. They do not depend on the words, so that stacked plots
 * line up. `zoom` is the font size ÷ `BASE_FONT_SIZE`.
 */
export function marginsOf({
  figure: { x },
  zoom,
  enlarged,
}: {
  figure: Figure;
  zoom: number;
  enlarged: boolean;
}): Record<'top' | 'right' | 'bottom' | 'left', number> {
  const bottom = x.title === undefined ? 6 : x.title && enlarged ? 32 : 18;
  return { top: 20 * zoom, right: enlarged ? 18 : 12, bottom: bottom * zoom, left: 46 * zoom };
}
