import { clamp } from '../../physics/numerics/scalar.ts';

/** A position on the stage or in its picture, from −1 to 1 across and up. */
export type StagePoint = readonly [across: number, up: number];

const MAX_ZOOM = 8;

/** Which part of a picture fills the stage.  `onStage` and `inPicture` convert positions. */
export class Zoom {
  factor = 1;
  /** The point of the picture that is at the middle of the stage. */
  middle: StagePoint = [0, 0];

  onStage([across, up]: StagePoint): StagePoint {
    return [(across - this.middle[0]) * this.factor, (up - this.middle[1]) * this.factor];
  }

  inPicture([across, up]: StagePoint): StagePoint {
    return [this.middle[0] + across / this.factor, this.middle[1] + up / this.factor];
  }

  /** Zooms `by` a factor, and brings what showed at `from` to `to`, as far as the edges allow. */
  move(from: StagePoint, to: StagePoint, by: number): void {
    const held = this.inPicture(from);
    this.factor = clamp(this.factor * by, 1, MAX_ZOOM);
    const limit = 1 - 1 / this.factor;
    const along = (axis: 0 | 1): number =>
      clamp(held[axis] - to[axis] / this.factor, -limit, limit);
    this.middle = [along(0), along(1)];
  }
}
