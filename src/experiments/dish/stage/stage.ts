import type { Host } from '../../../core/experiment.ts';
import type { Solver } from '../../../core/solver.ts';
import { fitCanvas } from '../../../gpu/canvas.ts';
import type { Fingers } from '../../../physics/dish/fingers.ts';
import { Projection } from '../looks/projection.ts';
import type { DishSettings } from '../settings.ts';
import { text } from '../strings.ts';
import { Hands, type Scenery } from './hands.ts';
import { ProbeHandle } from './probe-handle.ts';
import { Rim } from './rim.ts';
import './stage.css';

/** The most pixels across the picture; and across a moving one, if the processor shades each. */
const MOST_PIXELS = { any: 2048, software: 480 };
/** The settings that the rim's picture depends on. The dish fills the stage at any width. */
const RIM_SETTINGS = ['shape', 'look', 'tilted', 'tilt', 'turn'] as const;

/** The dish on screen: the solver's canvas, the rim over it, the probe, and the hands that touch it. */
export class DishStage implements Scenery {
  settings!: DishSettings;
  projection!: Projection;
  rim!: Rim;
  readonly hands: Hands;
  readonly probe = new ProbeHandle(this);

  private readonly element = document.createElement('div');
  /** Holds an old picture while it fades. */
  private readonly ghost = document.createElement('canvas');
  private readonly rimCanvas = document.createElement('canvas');
  private readonly host: Host;
  private readonly solver: Solver;
  private readonly resizes: ResizeObserver;
  /** Device pixels across the stage. */
  private pixels: number;

  constructor(host: Host, solver: Solver, fingers: Fingers, onResize: () => void) {
    const { element } = this;
    this.host = host;
    this.solver = solver;
    this.hands = new Hands(element, host, fingers, this);
    element.className = 'touch-stage';
    element.tabIndex = 0;
    element.role = 'button';
    this.ghost.className = 'ghost';
    element.append(solver.canvas, this.rimCanvas, this.hands.marker);
    host.stage.append(element, this.probe.element);
    this.pixels = this.measure();
    this.resizes = new ResizeObserver(() => {
      if (this.pixels === this.measure()) return;
      this.pixels = this.measure();
      this.paintRim();
      onResize();
    });
    this.resizes.observe(element);
  }

  /** Pixels across the picture. */
  get size(): number {
    const dear = this.solver.software && this.host.isPlaying() && this.settings.quality !== 'high';
    return dear ? Math.min(this.pixels, MOST_PIXELS.software) : this.pixels;
  }

  show(settings: DishSettings): void {
    const sameRim = RIM_SETTINGS.every((name) => this.settings?.[name] === settings[name]);
    this.settings = settings;
    this.projection = new Projection(settings, settings);
    this.element.ariaLabel = settings.tilted ? text().tiltedStage : text().stage;
    if (sameRim) return;
    this.rim = new Rim(settings, this.projection, settings.look === 'water' && !settings.tilted);
    this.solver.canvas.style.clipPath = this.ghost.style.clipPath = this.rim.clipPath();
    this.paintRim();
  }

  /** Fades out the picture just drawn, over whatever is drawn next. */
  dissolve(seconds: number): void {
    const { ghost, solver } = this;
    fitCanvas(ghost, solver.canvas.width);
    ghost.getContext('2d')!.drawImage(solver.canvas, 0, 0);
    solver.canvas.after(ghost);
    ghost.animate({ opacity: [1, 0] }, 1000 * seconds);
  }

  dispose(): void {
    this.resizes.disconnect();
    this.element.remove();
    this.probe.element.remove();
  }

  private measure(): number {
    const pixels = Math.round(this.element.getBoundingClientRect().width * devicePixelRatio);
    return Math.min(MOST_PIXELS.any, Math.max(16, pixels));
  }

  private paintRim(): void {
    this.rimCanvas.width = this.rimCanvas.height = this.pixels;
    this.rim.paint(this.rimCanvas.getContext('2d')!, this.pixels);
  }
}
