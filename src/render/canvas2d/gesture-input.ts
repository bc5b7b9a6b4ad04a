import type { Touch } from '../pointer-input.ts';
import type { Stage } from '../stage.ts';
import type { Camera } from './camera.ts';

/** A fingertip's radius in CSS pixels, which is half the smallest touch target. */
export const FINGERTIP = 22;
/** A throw's velocity comes from the last this many ms of the finger's movement. */
const THROW_TIME = 90;

/**
 * What one finger does between landing and lifting. Only one gesture is active at a time, and a
 * restart ends it without calling `release`. Positions and velocities are in world units, with y
 * up.
 */
export interface Gesture {
  /** Lets the camera move during the gesture. By default the camera stays still. */
  readonly freesCamera?: boolean;
  move?(x: number, y: number): void;
  /** Called with the finger's velocity as it lifts, in world units per simulated second. */
  release?(vx: number, vy: number): void;
  /** Called in place of `release` when the touch is cancelled. */
  cancel?(): void;
}

export interface GestureTarget {
  grab(x: number, y: number, touchRadius: number): Gesture | undefined;
  /** Simulated seconds to one of wall time. */
  speed(): number;
  /** Called after a finger lands, moves or lifts. */
  touched(): void;
}

/** Turns touches and key presses on the stage into gestures. */
export class GestureInput {
  /** The active gesture. Clearing it makes the rest of the touch do nothing. */
  gesture: Gesture | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly target: GestureTarget,
  ) {
    stage.trackInput({ land: (across, up) => this.begin(across, up), canAim: () => true });
  }

  private begin(across: number, up: number): Touch | undefined {
    if (this.gesture) return undefined;
    const { camera, target } = this;
    const sampleAt = (toAcross: number, toUp: number): { x: number; y: number; at: number } => {
      const [x, y] = camera.locate(toAcross, toUp);
      return { x, y, at: performance.now() };
    };
    let path = [sampleAt(across, up)];
    const gesture = target.grab(
      path[0].x,
      path[0].y,
      (FINGERTIP * camera.span) / this.stage.element.clientHeight,
    );
    this.gesture = gesture;
    target.touched();
    if (!gesture) return undefined;

    const recent = (): typeof path => path.filter(({ at }) => performance.now() - at < THROW_TIME);
    return {
      move: (toAcross, toUp) => {
        if (this.gesture !== gesture) return;
        const now = sampleAt(toAcross, toUp);
        path = [...recent(), now];
        gesture.move?.(now.x, now.y);
        target.touched();
      },
      lift: (cancelled) => {
        if (this.gesture !== gesture) return;
        const moves = recent();
        const [first, last] = [moves[0], moves.at(-1)];
        // Events can arrive in a burst, so the duration has a lower limit.
        const seconds = last
          ? (Math.max(last.at - first.at, THROW_TIME / 3) / 1000) * target.speed()
          : 0;
        if (cancelled && gesture.cancel) gesture.cancel();
        else if (last && !cancelled)
          gesture.release?.((last.x - first.x) / seconds, (last.y - first.y) / seconds);
        else gesture.release?.(0, 0);
        this.gesture = undefined;
        target.touched();
      },
    };
  }
}
