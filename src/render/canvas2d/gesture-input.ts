import type { Touch } from '../pointer-input.ts';
import type { Stage } from '../stage.ts';
import type { Camera } from './camera.ts';

/** CSS pixels: half of the least target. */
const FINGERTIP = 22;
/** ms of a finger's last movement that make its throw. One that has rested this long throws nothing. */
const THROW_TIME = 90;

/**
 * A finger's hold on something. There is one at a time, and a fresh start ends it with no `release`.
 * Places and velocities are in the apparatus's own units, y up.
 */
export interface Gesture {
  /** Lets the camera go on moving, which it otherwise does not while something is held. */
  readonly freesCamera?: boolean;
  move?(x: number, y: number): void;
  /** With the finger's velocity as it let go, in units a simulated second. */
  release?(vx: number, vy: number): void;
  /** Ends a touch that was not meant, where a `release` would do something. */
  cancel?(): void;
}

export interface GestureTarget {
  grab(x: number, y: number, touchRadius: number): Gesture | undefined;
  /** Simulated seconds to one of wall time. */
  speed(): number;
  /** After every landing, move and release. */
  touched(): void;
}

/** Turns fingers and keys on the stage into a grip on an apparatus. */
export class GestureInput {
  /** Clear it to make the finger that is down do nothing more. */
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
      (FINGERTIP * camera.span) / this.stage.element.clientWidth,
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
        // Events can come in a bunch, which says nothing about speed.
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
