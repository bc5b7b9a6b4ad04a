import { html, render } from 'lit';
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
  private readonly solver: Solver;
  private readonly resizes: ResizeObserver;
  private settings!: DishSettings;

  constructor(parent: HTMLElement, solver: Solver, fingers: Fingers, onResize: () => void) {
    this.solver = solver;
    this.element.className = 'touch-stage';
    this.element.tabIndex = 0;
    this.element.role = 'button';
    parent.append(this.element);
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
      if (!inside || fingers.full) return undefined;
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
      html`${this.solver.canvas}${rim(settings.shape, settings.look === 'water')}`,
      this.element,
    );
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
