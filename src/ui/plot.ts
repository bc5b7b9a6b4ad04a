import { ReactiveElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import UPlot from 'uplot';
import { INKS, marginsOf, type Figure, type Palette, type Size } from './plot-figure.ts';
import { buildOf, dataOf, optionsFor, type Scene } from './plot-options.ts';
import './plot.css';
import { onThemeChange } from './theme.ts';

/**
 * Draws a figure at the size that CSS gives it, in the theme's colours, and only while it is in
 * view. It is a picture to a screen reader: give it an `aria-label`, and put its numbers in text.
 */
@customElement('minamo-plot')
export class Plot extends ReactiveElement implements Scene {
  @property({ attribute: false }) figure!: Figure;
  /** A tap or a click, as values on the axes. A finger that scrolls the page is neither. */
  onPick?: (x: number, y: number) => void;
  /** `inView` or `area` has changed. */
  onLayout?: (plot: Plot) => void;

  inView = false;
  palette!: Palette;
  pointer: number | undefined;

  private box: Size = { width: 0, height: 0 };
  private chart: UPlot | undefined;
  private build = '';
  private connection: AbortController | undefined;

  /** CSS pixels inside the axes. */
  get area(): Size {
    const { top, right, bottom, left } = marginsOf(this.figure);
    return { width: this.box.width - left - right, height: this.box.height - top - bottom };
  }

  /** For when the figure's numbers have changed in place. */
  redraw(): void {
    if (!this.inView || !this.chart) return;
    // This moves the x scale to where it is, which is uPlot's way to drop its cached paths.
    this.chart.redraw();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('role', 'img');
    this.connection = new AbortController();
    const { signal } = this.connection;

    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.box = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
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
    this.addEventListener('click', (event) => this.pick(event), { signal });
    for (const type of ['pointerdown', 'pointermove'] as const) {
      this.addEventListener(type, (event) => this.point(this.placeOf(event)[0]), { signal });
    }
    this.addEventListener('pointerleave', () => this.point(undefined), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.chart?.destroy();
    this.chart = undefined;
    this.inView = false;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override updated(): void {
    const { figure, box, area } = this;
    if (!this.inView || area.width <= 0 || area.height <= 0) return;
    const style = getComputedStyle(this);
    const inks = INKS.map((ink) => [ink, style.getPropertyValue(`--${ink}`)]);
    this.palette = Object.fromEntries(inks) as Palette;

    if (!this.chart || buildOf(figure) !== this.build) {
      this.chart?.destroy();
      this.build = buildOf(figure);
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

  private laidOut(): void {
    this.requestUpdate();
    this.onLayout?.(this);
  }

  private placeOf({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = this.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private point(pointer: number | undefined): void {
    if (!this.figure.cursor) return;
    this.pointer = pointer;
    this.redraw();
  }

  private pick(event: MouseEvent): void {
    const { chart } = this;
    const [x, y] = this.placeOf(event);
    const { left, top } = marginsOf(this.figure);
    if (chart) this.onPick?.(chart.posToVal(x - left, 'x'), chart.posToVal(y - top, 'y'));
  }
}
