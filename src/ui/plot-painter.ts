import type uPlot from 'uplot';
import { clamp } from '../physics/numerics/scalar.ts';
import type { Ink, Palette } from '../render/inks.ts';
import { markerPath, type Dash, type Marker } from './plot-looks.ts';

/** CSS pixels: the font size for which a plot's margins are given. */
export const BASE_FONT_SIZE = 11;

export function plotFont(zoom: number): string {
  return `${Math.round(BASE_FONT_SIZE * zoom)}px system-ui, sans-serif`;
}

/** CSS pixels from the plot's top left corner. */
export type Point = readonly [number, number];

export interface Stroke {
  readonly width?: number;
  readonly dash?: Dash;
  readonly opacity?: number;
}

/** Draws marks on a plot, in CSS pixels. `x` and `y` give the position of a value. */
export class PlotPainter {
  /** The edges of the area inside the axes. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly context: CanvasRenderingContext2D;

  constructor(
    private readonly chart: uPlot,
    readonly palette: Palette,
    /** The font size ÷ `BASE_FONT_SIZE`. Multiply any space that is left for words by it. */
    readonly zoom: number,
    private readonly pixelRatio: number,
  ) {
    const { left, top, width, height } = chart.bbox;
    [this.left, this.right] = [left / pixelRatio, (left + width) / pixelRatio];
    [this.top, this.bottom] = [top / pixelRatio, (top + height) / pixelRatio];
    this.context = chart.ctx;
  }

  x(value: number): number {
    return this.chart.valToPos(value, 'x', true) / this.pixelRatio;
  }

  y(value: number): number {
    return this.chart.valToPos(value, 'y', true) / this.pixelRatio;
  }

  valuesAt([x, y]: Point): [number, number] {
    const { chart, pixelRatio } = this;
    return [chart.posToVal(x * pixelRatio, 'x', true), chart.posToVal(y * pixelRatio, 'y', true)];
  }

  /** Keeps whatever `draw` draws inside the axes. */
  clipped(draw: () => void): void {
    const { context, left, right, top, bottom } = this;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    draw();
    context.restore();
  }

  line(points: readonly Point[], ink: Ink | CanvasGradient, stroke: Stroke = {}): void {
    const { context } = this;
    this.trace(points);
    context.strokeStyle = typeof ink === 'string' ? this.palette[ink] : ink;
    context.lineWidth = stroke.width ?? 1;
    context.setLineDash([...(stroke.dash ?? [])]);
    context.globalAlpha = stroke.opacity ?? 1;
    context.stroke();
    context.globalAlpha = 1;
  }

  /** From the top of the plot to its bottom. */
  verticalLine(x: number, ink: Ink, stroke?: Stroke): void {
    const at = (y: number): Point => [x, y];
    this.line([at(this.top), at(this.bottom)], ink, stroke);
  }

  rect(left: number, right: number, bottom: number, top: number, ink: Ink, opacity: number): void {
    const at = (x: number, y: number): Point => [x, y];
    this.polygon(
      [at(left, top), at(right, top), at(right, bottom), at(left, bottom)],
      ink,
      opacity,
    );
  }

  polygon(points: readonly Point[], ink: Ink, opacity: number = 1): void {
    const { context } = this;
    this.trace(points);
    context.fillStyle = this.palette[ink];
    context.globalAlpha = opacity;
    context.fill();
    context.globalAlpha = 1;
  }

  marker([x, y]: Point, marker: Marker, ink: Ink, radius: number, opacity: number): void {
    const { context } = this;
    context.fillStyle = this.palette[ink];
    context.globalAlpha = opacity;
    context.fill(new Path2D(markerPath(marker, x, y, radius)));
    context.globalAlpha = 1;
  }

  /** A dot has a ring of the background colour, so that it stands out from the lines under it. */
  dot([x, y]: Point, ink: Ink, radius: number = 4): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.strokeStyle = this.palette.panel;
    context.lineWidth = 0.75 * radius;
    context.setLineDash([]);
    context.stroke();
    context.fillStyle = this.palette[ink];
    context.fill();
  }

  /** A dot, or an arrow at the edge that points to it if it lies outside the axes. */
  pin([x, y]: Point, ink: Ink, scale: number = 1): void {
    const [atX, atY] = [clamp(x, this.left, this.right), clamp(y, this.top, this.bottom)];
    const beyond = Math.hypot(x - atX, y - atY);
    if (beyond < 1) return this.dot([x, y], ink, 4.5 * scale);
    const [outX, outY] = [x - atX, y - atY].map((part) => (5 * scale * part) / beyond);
    const corner = (side: number): Point => [
      atX - 2 * outX + side * outY,
      atY - 2 * outY - side * outX,
    ];
    this.polygon([[atX, atY], corner(1), corner(-1)], ink);
  }

  /** `y` is the middle of the line. The words are moved or squeezed to stay on the canvas. */
  label(words: string, [x, y]: Point, ink: Ink, align: 'left' | 'center' | 'right' = 'left'): void {
    const { context } = this;
    const room = context.canvas.width / this.pixelRatio;
    const width = Math.min(this.widthOf(words), room);
    const start = x - width * { left: 0, center: 0.5, right: 1 }[align];
    const left = clamp(start, 0, room - width);
    context.textAlign = 'left';
    context.textBaseline = 'middle';
    context.fillStyle = this.palette[ink];
    context.fillText(words, left, y, room);
  }

  widthOf(words: string): number {
    this.context.font = plotFont(this.zoom);
    return this.context.measureText(words).width;
  }

  private trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }
}
