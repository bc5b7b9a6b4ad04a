import { releaseCanvas } from '../../gpu/canvas.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import { readPalette, readShining, type Ink, type Palette } from '../inks.ts';
import { sprite } from './sprites.ts';
import type { Trail } from './trail.ts';

/** CSS pixels across a phone's stage, on which a point is one pixel. */
const REFERENCE_SIZE = 390;
/** Labels would hide the picture on a stage narrower than this, in CSS pixels. */
const MIN_SIZE_FOR_LABELS = 170;
/** A trail fades in this many strokes. */
const FADE_STEPS = 12;
/** Device pixels. Browsers have a quick way to stroke a line that is no wider than one. */
const HAIRLINE = 0.99;
const SOLID: number[] = [];

/** CSS pixels from the top left corner. */
type Box = readonly [left: number, top: number, width: number, height: number];

function overlap(a: Box, b: Box): boolean {
  return [0, 1].every((i) => a[i] < b[i] + b[i + 2] && b[i] < a[i] + a[i + 2]);
}

/**
 * Draws on a canvas in the theme's colours. Positions and radii are in world units, with y
 * up. Line widths are in points, which grow with the stage.
 */
export class Sketch {
  readonly context: CanvasRenderingContext2D;
  palette!: Palette;
  dark = true;
  /** CSS pixels from top to bottom, and device pixels to each. */
  size = 0;
  pixelRatio = 1;
  /** The width ÷ the height. It is 1 unless the session gives a `stageAspect`. */
  aspect = 1;
  /** CSS pixels to a point. */
  pointSize = 1;
  /** CSS pixels to a unit of the world. */
  scale = 1;
  /** The part of the canvas that a hint covers. No label is drawn there. */
  covered: Box = [0, 0, 0, 0];

  /** CSS pixels: where the world's origin is. */
  private left = 0;
  private top = 0;
  private shiningPalette!: Palette;
  /** The backdrop. With no GPU, copying it is several times quicker than filling a gradient. */
  private readonly sky = document.createElement('canvas');
  private dashes = SOLID;
  /** CSS pixels. */
  private fontSize = 0;
  /** The boxes that the next label must not overlap. */
  private taken: Box[] = [];

  /** `still` is true for a picture that is drawn only once, and so may be drawn slowly at full quality. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly still: boolean = false,
  ) {
    this.context = canvas.getContext('2d', { alpha: false })!;
  }

  /** CSS pixels across. */
  get width(): number {
    return this.size * this.aspect;
  }

  /** The height of the view, in world units. */
  get span(): number {
    return this.size / this.scale;
  }

  /** The width of the view, in world units. */
  get spanAcross(): number {
    return this.width / this.scale;
  }

  /** The world's x and y at the top left. */
  get corner(): [number, number] {
    return [-this.left / this.scale, this.top / this.scale];
  }

  /** One point, in the world's units. */
  get point(): number {
    return this.pointSize / this.scale;
  }

  /** Call it when the size or the theme changes. */
  fit(size: number, pixelRatio: number, aspect: number = 1): void {
    const { canvas } = this;
    canvas.width = Math.round(size * aspect * pixelRatio);
    canvas.height = Math.round(size * pixelRatio);
    this.size = size;
    this.aspect = aspect;
    this.pixelRatio = canvas.height / size;
    this.pointSize = ((size * Math.sqrt(aspect)) / REFERENCE_SIZE) ** 0.6;
    this.palette = readPalette();
    this.shiningPalette = readShining();
    this.dark = document.documentElement.dataset.theme === 'dark';
    this.paintSky();
    this.dashes = [3 * this.pointSize, 4 * this.pointSize];
    this.fontSize = clamp(12 * this.pointSize, 10, 20);
  }

  /** Gives its memory back. It must not be used afterwards. */
  release(): void {
    for (const canvas of [this.canvas, this.sky]) releaseCanvas(canvas);
  }

  /** Starts a picture, with the backdrop. */
  clear(): void {
    const { canvas, context, pixelRatio, size } = this;
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.lineCap = context.lineJoin = 'round';
    context.textBaseline = 'middle';
    context.font = `${this.fontSize}px system-ui, sans-serif`;
    this.taken = [this.covered];
    context.globalAlpha = 1;
    context.drawImage(this.sky, 0, 0, canvas.width / pixelRatio, size);
  }

  /** Puts (x, y) in the middle of the stage, with `span` from top to bottom. */
  setView(x: number, y: number, span: number): void {
    this.scale = this.size / span;
    this.left = this.width / 2 - x * this.scale;
    this.top = this.size / 2 + y * this.scale;
  }

  /** `x` and `y` convert world coordinates to CSS pixels from the top left corner. */
  x(x: number): number {
    return this.left + x * this.scale;
  }

  y(y: number): number {
    return this.top - y * this.scale;
  }

  /** Starts a path, to be ended with `stroke` or `fill`. */
  path(): this {
    this.context.beginPath();
    return this;
  }

  from(x: number, y: number): this {
    this.context.moveTo(this.x(x), this.y(y));
    return this;
  }

  to(x: number, y: number): this {
    this.context.lineTo(this.x(x), this.y(y));
    return this;
  }

  /** Adds an arc between two angles, which are in radians anticlockwise from the x axis. */
  arc(x: number, y: number, radius: number, from: number = 0, to: number = 2 * Math.PI): this {
    this.context.arc(this.x(x), this.y(y), radius * this.scale, -from, -to, to > from);
    return this;
  }

  stroke(ink: Ink, width: number = 1, opacity: number = 1, dashed: boolean = false): this {
    const { context } = this;
    context.strokeStyle = this.palette[ink];
    context.lineWidth = width * this.pointSize;
    context.globalAlpha = opacity;
    context.setLineDash(dashed ? this.dashes : SOLID);
    context.stroke();
    return this;
  }

  /**
   * Strokes a path of very many lines. In a moving picture they are at most one device pixel wide, which
   * is several times quicker with no GPU, and more opaque to make up for it.
   */
  strokeThin(ink: Ink, width: number, opacity: number): this {
    const thin = this.still
      ? width
      : Math.min(width, HAIRLINE / (this.pointSize * this.pixelRatio));
    return this.stroke(ink, thin, Math.min(1, (opacity * width) / thin));
  }

  fill(ink: Ink, opacity: number = 1): this {
    const { context } = this;
    context.fillStyle = this.palette[ink];
    context.globalAlpha = opacity;
    context.fill();
    return this;
  }

  /** Starts a path with one straight line. */
  line(fromX: number, fromY: number, toX: number, toY: number): this {
    return this.path().from(fromX, fromY).to(toX, toY);
  }

  /** Starts a path with a circle. */
  circle(x: number, y: number, radius: number): this {
    return this.path().arc(x, y, radius);
  }

  /** Starts a path with a rectangle. `radius` rounds its corners. */
  rectangle(left: number, bottom: number, width: number, height: number, radius: number = 0): this {
    const { context, scale } = this.path();
    context.roundRect(this.x(left), this.y(bottom), width * scale, -height * scale, radius * scale);
    return this;
  }

  ball(x: number, y: number, radius: number, ink: Ink, opacity: number = 1): void {
    this.drawSprite(sprite('ball', this.shining(ink)), x, y, radius, opacity);
  }

  glow(x: number, y: number, radius: number, ink: Ink, opacity: number = 1): void {
    this.drawSprite(sprite('glow', this.shining(ink)), x, y, radius, opacity);
  }

  /** Draws the vector (dx, dy) from (x, y). An arrow too short to have a head is not drawn. */
  arrow(x: number, y: number, dx: number, dy: number, ink: Ink, width: number = 2.5): void {
    const length = Math.hypot(dx, dy);
    if (length < 2 * this.point) return;
    const head = Math.min(length, 3.6 * width * this.point) / length;
    const [neckX, neckY] = [x + (1 - head) * dx, y + (1 - head) * dy];
    const [wingX, wingY] = [-0.5 * head * dy, 0.5 * head * dx];
    this.line(x, y, neckX, neckY).stroke(ink, width);
    this.line(x + dx, y + dy, neckX + wingX, neckY + wingY);
    this.to(neckX - wingX, neckY - wingY).fill(ink);
  }

  /** Draws a trail whose older points are fainter. */
  trail(trail: Trail, ink: Ink, width: number = 1.5, opacity: number = 0.8): void {
    const stretch = Math.ceil(trail.capacity / FADE_STEPS);
    // Round ends would overlap, and show as beads.
    this.context.lineCap = 'butt';
    for (let first = 0; first < trail.length - 1; first += stretch) {
      this.path();
      const last = Math.min(first + stretch, trail.length - 1);
      for (let age = first; age <= last; age++) this.to(trail.x(age), trail.y(age));
      this.stroke(ink, width, opacity * (1 - first / trail.capacity) ** 1.5);
    }
    this.context.lineCap = 'round';
  }

  /**
   * `y` is the middle of the line of text. The label is shifted if it would leave the stage, and left out
   * if it would overlap the hint or an earlier label.
   */
  label(
    label: string,
    x: number,
    y: number,
    ink: Ink,
    align: 'left' | 'center' | 'right' = 'center',
  ): void {
    const { context, size, fontSize } = this;
    if (this.width < MIN_SIZE_FOR_LABELS) return;
    const { width } = context.measureText(label);
    const start = this.x(x) - width * (align === 'left' ? 0 : align === 'right' ? 1 : 0.5);
    const left = clamp(start, 4, this.width - 4 - width);
    const top = clamp(this.y(y) - fontSize / 2, 4, size - 4 - fontSize);
    const box: Box = [left, top, width, fontSize];
    if (this.taken.some((other) => overlap(box, other))) return;
    this.taken.push(box);
    context.fillStyle = this.palette[ink];
    context.globalAlpha = 1;
    context.fillText(label, left, top + fontSize / 2);
  }

  /** The colour of an ink for glowing objects, for which the light theme's own ink is too dark. */
  shining(ink: Ink): string {
    return this.shiningPalette[ink];
  }

  private paintSky(): void {
    const { sky, palette } = this;
    const { width, height } = this.canvas;
    Object.assign(sky, { width, height });
    const context = sky.getContext('2d', { alpha: false })!;
    const gradient = context.createLinearGradient(0, 0, 0, height);
    gradient.addColorStop(0, palette.sky);
    gradient.addColorStop(1, palette.horizon);
    context.fillStyle = gradient;
    context.fillRect(0, 0, width, height);
  }

  private drawSprite(
    image: CanvasImageSource,
    x: number,
    y: number,
    radius: number,
    opacity: number,
  ): void {
    const half = radius * this.scale;
    this.context.globalAlpha = opacity;
    this.context.drawImage(image, this.x(x) - half, this.y(y) - half, 2 * half, 2 * half);
  }
}
