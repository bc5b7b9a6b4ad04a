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
export interface Grip {
  /** Lets the camera go on moving, which it otherwise does not while something is held. */
  readonly freesCamera?: boolean;
  move?(x: number, y: number): void;
  /** With the finger's velocity as it let go, in units a simulated second. */
  release?(vx: number, vy: number): void;
  /** Ends a touch that was not meant, where a `release` would do something. */
  cancel?(): void;
}

export interface Grabbable {
  grab(x: number, y: number, reach: number): Grip | undefined;
  /** Simulated seconds to one of wall time. */
  speed(): number;
  /** After every landing, move and release. */
  touched(): void;
}

/** Turns fingers and keys on the stage into a grip on an apparatus. */
export class GripInput {
  /** Clear it to make the finger that is down do nothing more. */
  grip: Grip | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly target: Grabbable,
  ) {
    stage.trackInput({ land: (across, up) => this.land(across, up), canAim: () => true });
  }

  private land(across: number, up: number): Touch | undefined {
    if (this.grip) return undefined;
    const { camera, target } = this;
    const place = (toAcross: number, toUp: number): { x: number; y: number; at: number } => {
      const [x, y] = camera.locate(toAcross, toUp);
      return { x, y, at: performance.now() };
    };
    let path = [place(across, up)];
    const grip = target.grab(
      path[0].x,
      path[0].y,
      (FINGERTIP * camera.span) / this.stage.element.clientWidth,
    );
    this.grip = grip;
    target.touched();
    if (!grip) return undefined;

    const recent = (): typeof path => path.filter(({ at }) => performance.now() - at < THROW_TIME);
    return {
      move: (toAcross, toUp) => {
        if (this.grip !== grip) return;
        const now = place(toAcross, toUp);
        path = [...recent(), now];
        grip.move?.(now.x, now.y);
        target.touched();
      },
      lift: (cancelled) => {
        if (this.grip !== grip) return;
        const moves = recent();
        const [first, last] = [moves[0], moves.at(-1)];
        // Events can come in a bunch, which says nothing about speed.
        const seconds = last
          ? (Math.max(last.at - first.at, THROW_TIME / 3) / 1000) * target.speed()
          : 0;
        if (cancelled && grip.cancel) grip.cancel();
        else if (last && !cancelled)
          grip.release?.((last.x - first.x) / seconds, (last.y - first.y) / seconds);
        else grip.release?.(0, 0);
        this.grip = undefined;
        target.touched();
      },
    };
  }
}
