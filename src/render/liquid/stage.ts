import { fitCanvas } from '../../gpu/canvas.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import { aspectOf } from '../aspect.ts';
import type { Surround } from '../export-canvas.ts';
import type { Touchable } from '../pointer-input.ts';
import { Stage } from '../stage.ts';
import type { PictureGrid } from './looks/picture-grid.ts';
import { Projection } from './looks/projection.ts';
import type { ViewSettings } from './looks/view.ts';

/** The most pixels across the picture. */
const MAX_PIXELS = 2048;
const MIN_PIXELS = 16;
/** The settings that the surround depends on. The liquid fills the stage at any width. */
const SURROUND_SETTINGS = ['look', 'tilted', 'tilt', 'turn'] as const;

/** What differs between one liquid experiment's stage and another's. */
export interface StageDecoration {
  /** For a screen reader. */
  label(): string;
  /** For under a saved picture. */
  caption(): string;
  /** For a 3-D view whose heights are not simply exaggerated. */
  readonly heightsNote?: (() => string) | undefined;
  /** Identifies the outline. The surround is drawn again when it changes. */
  readonly surroundKey?: string;
  surround?(projection: Projection): Surround;
}

/** An element that lies over the stage, and handles its own input. */
export interface Overlay {
  readonly element: HTMLElement;
  /** Called when the view or the language has changed. */
  redraw(): void;
}

/** A stage that shows a renderer's canvas, with any surround and overlays. */
export class LiquidStage extends Stage {
  grid!: PictureGrid;
  view!: ViewSettings;
  decoration!: StageDecoration;
  projection!: Projection;
  surround: Surround | undefined;
  /** An experiment may set it to take a touch for itself, as for dragging an object. Other touches are fingers. */
  grab: Touchable['land'] | undefined;
  /** Device pixels down the stage, and its width ÷ its height. */
  pixels = MIN_PIXELS;
  aspect = 1;

  private readonly overlays: Overlay[] = [];
  /** Holds the last picture while it fades. */
  private readonly fading = document.createElement('canvas');
  private readonly surroundCanvas = document.createElement('canvas');

  constructor(
    parent: HTMLElement,
    private readonly signal: AbortSignal,
    private canvas: HTMLCanvasElement,
    private readonly draw: () => void,
  ) {
    super(parent, signal);
    this.measure();
    this.element.role = 'button';
    this.fading.style.opacity = '0';
    this.element.prepend(canvas, this.surroundCanvas);
  }

  /** Shows another renderer's canvas. */
  setCanvas(canvas: HTMLCanvasElement): void {
    canvas.style.clipPath = this.canvas.style.clipPath;
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
  }

  addOverlay(overlay: Overlay): void {
    this.overlays.push(overlay);
    this.element.after(overlay.element);
    this.signal.addEventListener('abort', () => overlay.element.remove());
  }

  show(grid: PictureGrid, view: ViewSettings, decoration: StageDecoration): void {
    const sameSurround =
      this.decoration?.surroundKey === decoration.surroundKey &&
      SURROUND_SETTINGS.every((name) => this.view?.[name] === view[name]);
    this.view = view;
    this.grid = grid;
    this.decoration = decoration;
    this.projection = new Projection(grid, view, this.aspect);
    this.relabel();
    if (sameSurround) return;
    this.surround = decoration.surround?.(this.projection);
    this.canvas.style.clipPath = this.fading.style.clipPath = this.surround?.clipPath() ?? '';
    this.paintSurround();
  }

  relabel(): void {
    this.element.ariaLabel = this.decoration.label();
    for (const overlay of this.overlays) overlay.redraw();
  }

  /** Fades out the picture just drawn, over whatever is drawn next. */
  dissolve(seconds: number): void {
    const { fading, canvas } = this;
    fitCanvas(fading, canvas.width, canvas.height);
    fading.getContext('2d')!.drawImage(canvas, 0, 0);
    // Inserting it again would make the browser lay out the page.
    if (canvas.nextSibling !== fading) canvas.after(fading);
    fading.animate({ opacity: [1, 0] }, 1000 * seconds);
  }

  protected repaint(): void {
    if (this.grid && this.projection.aspect !== this.aspect) {
      this.projection = new Projection(this.grid, this.view, this.aspect);
      this.relabel();
    }
    this.paintSurround();
    this.draw();
  }

  protected override resized(): void {
    const { pixels, aspect } = this;
    this.measure();
    if (pixels !== this.pixels || aspect !== this.aspect) this.repaint();
  }

  private measure(): void {
    const { height } = this.element.getBoundingClientRect();
    // A hidden stage keeps its aspect.
    this.aspect = Math.max(1, aspectOf(this.element) ?? this.aspect);
    const pixels = clamp(height * devicePixelRatio, MIN_PIXELS, MAX_PIXELS / this.aspect);
    this.pixels = Math.round(pixels);
  }

  private paintSurround(): void {
    if (!this.surround) return;
    this.surroundCanvas.width = Math.round(this.pixels * this.aspect);
    this.surroundCanvas.height = this.pixels;
    this.surround.paint(this.surroundCanvas.getContext('2d')!, this.pixels);
  }
}
