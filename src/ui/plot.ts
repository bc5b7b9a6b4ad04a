import { nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import UPlot from 'uplot';
import { clamp } from '../physics/numerics/scalar.ts';
import { readPalette, type Palette } from '../render/inks.ts';
import { LightElement } from './light-element.ts';
import { marginsOf, type Figure, type Size } from './plot-figure.ts';
import { optionsKeyOf, dataOf, optionsFor, painterOf, type PlotState } from './plot-options.ts';
import { type PlotPainter, type Point, BASE_FONT_SIZE } from './plot-painter.ts';
import { PRINTED_HEIGHTS, printedPlot } from './plot-print.ts';
import { Pins } from './plot-cursors.ts';
import './plot.css';
import { onThemeChange } from '../platform/theme.ts';
import { ARROW_KEYS } from '../render/pointer-input.ts';

/** Presses of an arrow key from one side of a plot to the other: across, and up. */
const KEY_STEPS = [60, 30];

/**
 * Draws a figure at the size that CSS gives it, in the theme's colours, and only while it is in
 * view. It is a picture to a screen reader: give it an `aria-label`, and put its numbers in text.
 * On a page for printing it is the same on every device.
 * The arrow keys move its cursor or crosshair, and Enter or Space pins or picks. A pin sends `pinned`.
 */
@customElement('minamo-plot')
export class Plot extends LightElement implements PlotState {
  @property({ attribute: false }) figure!: Figure;
  /** It is a strip under another plot, and is printed shorter. */
  @property({ type: Boolean }) strip = false;
  /** A tap, a click or a key, as values on the axes. A finger that scrolls the page is neither. */
  onPick?: (x: number, y: number) => void;
  /** Called when `inView` or `area` has changed. */
  onLayout?: (plot: Plot) => void;

  inView = false;
  readonly pins = new Pins();
  palette!: Palette;
  zoom = 1;
  enlarged = false;
  magnification = 1;
  pointer: Point | undefined;

  private box: Size = { width: 0, height: 0 };
  private chart: UPlot | undefined;
  private optionsKey = '';
  /** Tells a screen reader where the keys have moved the crosshair. */
  private readonly spoken = document.createElement('output');

  /** CSS pixels inside the axes. */
  get area(): Size {
    const { top, right, bottom, left } = marginsOf(this);
    return { width: this.box.width - left - right, height: this.box.height - top - bottom };
  }

  /** Call it when the figure's numbers have changed in place. */
  redraw(): void {
    if (!this.inView || !this.chart) return;
    // This moves the x scale to where it is, which is uPlot's way to drop its cached paths.
    this.chart.redraw();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.isOnPaper) return;
    const signal = this.whileConnected;

    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.box = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
      const style = getComputedStyle(this);
      this.zoom = parseFloat(style.fontSize) / BASE_FONT_SIZE;
      this.enlarged = this.closest('minamo-graph[enlarged]') !== null;
      this.magnification = Number(style.getPropertyValue('--magnification')) || 1;
      this.laidOut();
    });
    const views = new IntersectionObserver((entries) => {
      this.inView = entries[entries.length - 1].isIntersecting;
      this.laidOut();
    });
    for (const observer of [sizes, views]) {
      observer.observe(this);
      signal.addEventListener('abort', () => observer.disconnect());
    }

    onThemeChange(() => this.requestUpdate(), signal);
    this.addEventListener('click', (event) => this.pick(this.positionOf(event)), { signal });
    for (const type of ['pointerdown', 'pointermove'] as const) {
      this.addEventListener(type, (event) => this.point(this.positionOf(event)), { signal });
    }
    // Pinning waits for `pointerup`, so that a finger can slide to the position first.
    this.addEventListener('pointerup', (event) => this.pin(this.positionOf(event)), { signal });
    for (const type of ['pointerleave', 'blur'] as const) {
      this.addEventListener(type, () => this.point(undefined), { signal });
    }
    this.addEventListener('keydown', (event) => this.press(event), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.chart?.destroy();
    this.chart = undefined;
    this.inView = false;
  }

  protected override render(): unknown {
    const height = PRINTED_HEIGHTS[this.strip ? 'strip' : 'whole'];
    return this.isOnPaper ? printedPlot(this.figure, height) : nothing;
  }

  protected override updated(): void {
    const { figure, area, magnification } = this;
    const [width, height] = [this.box.width, this.box.height].map((side) =>
      Math.round(side * magnification),
    );
    const box = { width, height };
    // A screen reader passes the arrow keys on only to an application.
    this.role = figure.crosshair ? 'application' : 'img';
    if (figure.crosshair && !this.contains(this.spoken)) this.append(this.spoken);
    if (figure.crosshair || figure.cursor) this.tabIndex = 0;
    if (!this.inView || area.width <= 0 || area.height <= 0) return;
    this.palette = readPalette(this);

    if (!this.chart || optionsKeyOf(this) !== this.optionsKey) {
      this.chart?.destroy();
      this.optionsKey = optionsKeyOf(this);
      this.chart = new UPlot(optionsFor(this, box), dataOf(figure), this);
    }
    const { chart } = this;
    chart.batch(() => {
      if (chart.width !== box.width || chart.height !== box.height) chart.setSize(box);
      chart.setData(dataOf(figure), false);
      for (const key of ['x', 'y'] as const) {
        chart.setScale(key, { min: figure[key].range[0], max: figure[key].range[1] });
      }
    });
  }

  private get isOnPaper(): boolean {
    return this.closest('.paper') !== null;
  }

  private laidOut(): void {
    this.requestUpdate();
    this.onLayout?.(this);
  }

  private positionOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.getBoundingClientRect();
    const scale = width / this.offsetWidth;
    return [(clientX - left) / scale, (clientY - top) / scale];
  }

  private get painter(): PlotPainter | undefined {
    return this.chart && painterOf(this.chart, this);
  }

  private point(pointer: Point | undefined): void {
    if (pointer === this.pointer || !(this.figure.cursor ?? this.figure.crosshair)) return;
    this.pointer = pointer;
    this.redraw();
  }

  private pick(point: Point): void {
    const { painter } = this;
    if (painter) this.onPick?.(...painter.valuesAt(point));
  }

  private pin([across, down]: Point): void {
    const { painter, figure } = this;
    if (!painter || !figure.cursor) return;
    // A tap on the words above the plot takes the pins away.
    if (down < painter.top) this.pins.clear();
    else this.pins.put(clamp(painter.valuesAt([across, down])[0], ...figure.x.range), figure);
    this.pointer = undefined;
    this.redraw();
    this.dispatchEvent(new Event('pinned', { bubbles: true }));
  }

  private press(event: KeyboardEvent): void {
    const { painter } = this;
    const { crosshair } = this.figure;
    const arrow = ARROW_KEYS[event.key];
    const picks = event.key === 'Enter' || event.key === ' ';
    // A cursor moves only sideways, and leaves the other keys to scroll the page.
    const wanted = picks || (crosshair ? arrow : arrow?.[0]);
    if (!painter || !wanted || event.altKey || event.metaKey) return;
    event.preventDefault();

    const { left, right, top, bottom } = painter;
    const [x, y] =
      this.pointer ??
      (crosshair
        ? [painter.x(crosshair.from[0]), painter.y(crosshair.from[1])]
        : [(left + right) / 2, top]);
    const [across, up] = arrow ?? [0, 0];
    const aim: Point = [
      clamp(x + (across * (right - left)) / KEY_STEPS[0], left, right),
      clamp(y - (up * (bottom - top)) / KEY_STEPS[1], top, bottom),
    ];
    this.spoken.value = crosshair?.label(...painter.valuesAt(aim)) ?? '';
    if (picks && !crosshair) {
      this.pin(aim);
      return this.point(aim);
    }
    // The axes may change with the pick, so the next key starts again from `crosshair.from`.
    this.point(picks ? undefined : aim);
    if (picks) this.pick(aim);
  }
}
