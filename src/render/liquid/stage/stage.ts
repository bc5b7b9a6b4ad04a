import type { Host } from '../../../core/experiment.ts';
import { fitCanvas } from '../../../gpu/canvas.ts';
import type { Fingers } from '../../../physics/liquid/fingers.ts';
import type { PictureGrid } from '../looks/picture-grid.ts';
import { Projection } from '../looks/projection.ts';
import type { Viewing } from '../looks/view.ts';
import type { WaveSettings } from '../../../kits/liquid/settings.ts';
import { PointerInput, type Scenery } from './hands.ts';
import './stage.css';

/** Across the picture. */
const MOST_PIXELS = 2048;
/** The settings that the rim's picture depends on, beside the shape. The dish fills the stage at any width. */
const RIM_SETTINGS = ['look', 'tilted', 'tilt', 'turn'] as const;

export type Shown = Viewing & Pick<WaveSettings, 'quality'>;

/** What is drawn over the edge of the water. Sizes are pixels across the stage. */
export interface Surround {
  /** Where the water shows, in CSS and on a canvas. */
  clipPath(): string;
  opening(size: number): Path2D;
  paint(context: CanvasRenderingContext2D, size: number): void;
}

/** What tells one liquid's stage from another's. */
export interface StageDecoration {
  /** For a screen reader, and for under a saved picture. */
  label(): string;
  caption(): string;
  /** Tells one outline from another. The surround is drawn again when it changes. */
  readonly surroundKey?: string;
  surround?(projection: Projection): Surround;
}

interface Overlay {
  readonly element: HTMLElement;
  redraw(): void;
}

/** The liquid on screen: the solver's canvas, any rim over it, and the hands that touch it. */
export class Stage implements Scenery {
  grid!: PictureGrid;
  settings!: Shown;
  dressing!: StageDecoration;
  projection!: Projection;
  surround: Surround | undefined;
  /** Device pixels across the stage. */
  pixels: number;
  readonly hands: PointerInput;
  overlay: Overlay | undefined;

  private readonly element = document.createElement('div');
  /** Holds an old picture while it fades. */
  private readonly ghost = document.createElement('canvas');
  private readonly rimCanvas = document.createElement('canvas');
  private readonly resizes: ResizeObserver;
  private canvas: HTMLCanvasElement;

  constructor(host: Host, canvas: HTMLCanvasElement, fingers: Fingers, redraw: () => void) {
    const { element } = this;
    this.canvas = canvas;
    this.hands = new PointerInput(element, host, fingers, this);
    element.className = 'touch-stage';
    element.tabIndex = 0;
    element.role = 'button';
    this.ghost.className = 'ghost';
    element.append(canvas, this.rimCanvas, this.hands.marker);
    host.stage.append(element);
    this.pixels = this.measure();
    this.resizes = new ResizeObserver(() => {
      if (this.pixels === this.measure()) return;
      this.pixels = this.measure();
      this.paintRim();
      redraw();
    });
    this.resizes.observe(element);
    // A GPU's crash wipes the 2D canvases too. The event does not bubble.
    const restore = (): void => {
      this.paintRim();
      redraw();
    };
    element.addEventListener('contextrestored', restore, { capture: true });
  }

  /** Shows another solver's canvas. */
  attach(canvas: HTMLCanvasElement): void {
    canvas.style.clipPath = this.canvas.style.clipPath;
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
  }

  addOverlay(overlay: Overlay): void {
    this.overlay = overlay;
    this.element.after(overlay.element);
  }

  show(grid: PictureGrid, settings: Shown, dressing: StageDecoration): void {
    const sameRim =
      this.dressing?.surroundKey === dressing.surroundKey &&
      RIM_SETTINGS.every((name) => this.settings?.[name] === settings[name]);
    this.settings = settings;
    this.grid = grid;
    this.dressing = dressing;
    this.projection = new Projection(grid, settings);
    this.label();
    if (sameRim) return;
    this.surround = dressing.surround?.(this.projection);
    this.canvas.style.clipPath = this.ghost.style.clipPath = this.surround?.clipPath() ?? '';
    this.paintRim();
  }

  label(): void {
    this.element.ariaLabel = this.dressing.label();
  }

  /** Fades out the picture just drawn, over whatever is drawn next. */
  dissolve(seconds: number): void {
    const { ghost, canvas } = this;
    fitCanvas(ghost, canvas.width);
    ghost.getContext('2d')!.drawImage(canvas, 0, 0);
    canvas.after(ghost);
    ghost.animate({ opacity: [1, 0] }, 1000 * seconds);
  }

  dispose(): void {
    this.resizes.disconnect();
    this.element.remove();
    this.overlay?.element.remove();
  }

  private measure(): number {
    const pixels = Math.round(this.element.getBoundingClientRect().width * devicePixelRatio);
    return Math.min(MOST_PIXELS, Math.max(16, pixels));
  }

  private paintRim(): void {
    if (!this.surround) return;
    this.rimCanvas.width = this.rimCanvas.height = this.pixels;
    this.surround.paint(this.rimCanvas.getContext('2d')!, this.pixels);
  }
}
