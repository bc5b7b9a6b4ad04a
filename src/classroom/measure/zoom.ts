import { clamp } from '../../physics/numerics/scalar.ts';

/** On the stage, from −1 to 1, across and up. */
export type Spot = readonly [across: number, up: number];

const MOST_ZOOM = 8;

/** Which part of a picture fills the stage. A spot is `inPicture`, or `onStage`. */
export class Zoom {
  factor = 1;
  /** In the picture. */
  middle: Spot = [0, 0];

  onStage([across, up]: Spot): Spot {
    return [(across - this.middle[0]) * this.factor, (up - this.middle[1]) * this.factor];
  }

  inPicture([across, up]: Spot): Spot {
    return [this.middle[0] + across / this.factor, this.middle[1] + up / this.factor];
  }

  /** Zooms `by` a factor, and brings what showed at `from` to `to`, as far as the edges allow. */
  move(from: Spot, to: Spot, by: number): void {
    const held = this.inPicture(from);
    this.factor = clamp(this.factor * by, 1, MOST_ZOOM);
    const limit = 1 - 1 / this.factor;
    const along = (axis: 0 | 1): number =>
      clamp(held[axis] - to[axis] / this.factor, -limit, limit);
    this.middle = [along(0), along(1)];
  }
}
