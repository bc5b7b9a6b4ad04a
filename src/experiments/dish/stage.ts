import { html, render } from 'lit';
import type { Host } from '../../core/experiment.ts';
import type { Solver } from '../../core/solver.ts';
import type { Fingers } from '../../physics/dish/fingers.ts';
import { distanceInside } from '../../physics/dish/shapes.ts';
import { trackTouches } from '../../ui/touches.ts';
import { STAGE_SPAN } from './looks/view.ts';
import { rim } from './rim.ts';
import type { DishSettings } from './settings.ts';
import { text } from './strings.ts';

/** The most pixels across the picture, on a GPU and where the processor shades each one. */
const MOST_PIXELS = { hardware: 1600, software: 480 };
/** How much harder than `minamo.tap` a hand presses, so that its ring shows on top of a pattern. */
const HAND_STRENGTH = 5;

/** The dish on screen: the solver's canvas, the rim over it, and the hands that touch it. */
export class DishStage {
  /** Pixels across the picture. */
  size = 0;

  private readonly element = document.createElement('div');
  /** Shows where a tap on paused water is waiting. */
  private readonly marker = document.createElement('span');
  private readonly solver: Solver;
  private readonly resizes: ResizeObserver;
  private settings!: DishSettings;

  constructor(host: Host, solver: Solver, fingers: Fingers, onResize: () => void) {
    this.solver = solver;
    this.element.className = 'touch-stage';
    this.element.tabIndex = 0;
    this.element.role = 'button';
    this.marker.className = 'touch-marker';
    this.marker.hidden = true;
    host.stage.append(this.element);
    this.size = this.fittingSize();
    this.resizes = new ResizeObserver(() => {
      if (this.size === this.fittingSize()) return;
      this.size = this.fittingSize();
      onResize();
    });
    this.resizes.observe(this.element);

    trackTouches(this.element, (across, up) => {
      const halfSpan = (STAGE_SPAN * this.settings.width) / 2;
      const inside = distanceInside(this.settings, across * halfSpan, up * halfSpan) > 0;
      if (!inside) return undefined;
      if (!host.isPlaying()) {
        // Or every tap made while paused would land at once.
        fingers.dropLifted();
        this.marker.hidden = false;
        this.marker.style.translate = `${50 * across}% ${-50 * up}%`;
      }
      if (fingers.full) return undefined;
      const finger = fingers.hold(across * halfSpan, up * halfSpan, HAND_STRENGTH);
      return {
        move(toAcross, toUp) {
          finger.x = toAcross * halfSpan;
          finger.y = toUp * halfSpan;
        },
        lift: () => (finger.held = false),
      };
    });
  }

  show(settings: DishSettings): void {
    this.settings = settings;
    this.element.ariaLabel = text().stage;
    render(
      html`${this.solver.canvas}${rim(settings.shape, settings.look === 'water')}${this.marker}`,
      this.element,
    );
  }

  hideMarker(): void {
    if (!this.marker.hidden) this.marker.hidden = true;
  }

  dispose(): void {
    this.resizes.disconnect();
    this.element.remove();
  }

  private fittingSize(): number {
    const most = this.solver.software ? MOST_PIXELS.software : MOST_PIXELS.hardware;
    return Math.min(most, Math.max(16, Math.round(this.element.clientWidth * devicePixelRatio)));
  }
}
