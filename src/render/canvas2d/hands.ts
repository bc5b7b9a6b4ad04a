import { trackTouches, type Touch } from '../touches.ts';
import type { Grip } from '../../kits/apparatus/apparatus.ts';
import type { Camera } from './camera.ts';

/** CSS pixels: half of the least target. */
const FINGERTIP = 22;
/** ms of a finger's last movement that make its throw. One that has rested this long throws nothing. */
const THROW_TIME = 90;

export interface Handled {
  grab(x: number, y: number, reach: number): Grip | undefined;
  /** Simulated seconds to one of wall time. */
  speed(): number;
  /** After every landing, move and release. */
  touched(): void;
}

/** Turns fingers and keys on the stage into a grip on an apparatus. */
export class PointerInput {
  /** Shows where the keyboard aims. */
  readonly marker = Object.assign(document.createElement('span'), {
    className: 'touch-marker',
    hidden: true,
  });
  /** Clear it to make the finger that is down do nothing more. */
  grip: Grip | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly camera: Camera,
    private readonly handled: Handled,
  ) {
    const { marker } = this;
    trackTouches(element, {
      land: (across, up) => this.land(across, up),
      canAim: () => true,
      aim(across, up) {
        marker.hidden = false;
        marker.style.translate = `${50 * across}% ${-50 * up}%`;
      },
    });
    for (const type of ['blur', 'pointerdown']) {
      element.addEventListener(type, () => (marker.hidden = true));
    }
  }

  private land(across: number, up: number): Touch | undefined {
    if (this.grip) return undefined;
    const { camera, handled } = this;
    const place = (toAcross: number, toUp: number): { x: number; y: number; at: number } => {
      const [x, y] = camera.locate(toAcross, toUp);
      return { x, y, at: performance.now() };
    };
    let path = [place(across, up)];
    const grip = handled.grab(
      path[0].x,
      path[0].y,
      (FINGERTIP * camera.span) / this.element.clientWidth,
    );
    this.grip = grip;
    handled.touched();
    if (!grip) return undefined;

    const recent = (): typeof path => path.filter(({ at }) => performance.now() - at < THROW_TIME);
    return {
      move: (toAcross, toUp) => {
        if (this.grip !== grip) return;
        const now = place(toAcross, toUp);
        path = [...recent(), now];
        grip.move(now.x, now.y);
        handled.touched();
      },
      lift: (cancelled) => {
        if (this.grip !== grip) return;
        const moves = recent();
        const [first, last] = [moves[0], moves.at(-1)];
        // Events can come in a bunch, which says nothing about speed.
        const seconds = last
          ? (Math.max(last.at - first.at, THROW_TIME / 3) / 1000) * handled.speed()
          : 0;
        if (cancelled && grip.cancel) grip.cancel();
        else if (last && !cancelled)
          grip.release((last.x - first.x) / seconds, (last.y - first.y) / seconds);
        else grip.release(0, 0);
        this.grip = undefined;
        handled.touched();
      },
    };
  }
}
