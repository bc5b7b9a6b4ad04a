import type { Host } from '../../../core/experiment.ts';
import { fitCanvas } from '../../../gpu/canvas.ts';
import type { Fingers } from '../../../physics/liquid/fingers.ts';
import { Projection } from '../looks/projection.ts';
import type { DishSettings } from '../settings.ts';
import { text } from '../strings.ts';
import { Hands, type Scenery } from './hands.ts';
import type { ProbeHandle } from './probe-handle.ts';
import { Rim } from './rim.ts';
import './stage.css';

/** Across the picture. */
const MOST_PIXELS = 2048;
/** The settings that the rim's picture depends on. The dish fills the stage at any width. */
const RIM_SETTINGS = ['shape', 'look', 'tilted', 'tilt', 'turn'] as const;

/** The dish on screen: the solver's canvas, the rim over it, the probe, and the hands that touch it. */
export class DishStage implements Scenery {
  settings!: DishSettings;
  projection!: Projection;
  rim!: Rim;
  /** Device pixels across the stage. */
  pixels: number;
  readonly hands: Hands;
  /** Undefined until the graphs have loaded. */
  probe: ProbeHandle | undefined;

  private readonly element = document.createElement('div');
  /** Holds an old picture while it fades. */
  private readonly ghost = document.createElement('canvas');
  private readonly rimCanvas = document.createElement('canvas');
  private readonly resizes: ResizeObserver;
  private canvas: HTMLCanvasElement;

  constructor(host: Host, canvas: HTMLCanvasElement, fingers: Fingers, redraw: () => void) {
    const { element } = this;
    this.canvas = canvas;
    this.hands = new Hands(element, host, fingers, this);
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

  addProbe(probe: ProbeHandle): void {
    this.probe = probe;
    this.element.after(probe.element);
  }

  show(settings: DishSettings): void {
    const sameRim = RIM_SETTINGS.every((name) => this.settings?.[name] === settings[name]);
    this.settings = settings;
    this.projection = new Projection(settings, settings);
    this.label();
    if (sameRim) return;
    this.rim = new Rim(settings, this.projection, settings.look === 'water' && !settings.tilted);
    this.canvas.style.clipPath = this.ghost.style.clipPath = this.rim.clipPath();
    this.paintRim();
  }

  label(): void {
    this.element.ariaLabel = this.settings.tilted ? text().tiltedStage : text().stage;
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
    this.probe?.element.remove();
  }

  private measure(): number {
    const pixels = Math.round(this.element.getBoundingClientRect().width * devicePixelRatio);
    return Math.min(MOST_PIXELS, Math.max(16, pixels));
  }

  private paintRim(): void {
    this.rimCanvas.width = this.rimCanvas.height = this.pixels;
    this.rim.paint(this.rimCanvas.getContext('2d')!, this.pixels);
  }
}
