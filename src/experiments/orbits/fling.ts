import { Bodies, type Body } from '../../physics/mechanics/bodies.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { Trail } from '../../render/canvas2d/trail.ts';
import type { Ink } from '../../render/inks.ts';
import { radiusOf } from './picture.ts';

/** The speed that a drag across the whole stage gives. */
const FULL_SPEED = 5;
/** The forecast's steps, and their length. */
const FORECAST = 400;
const FORECAST_STEP = 0.008;
/** The forecast includes only this many of the heaviest bodies, so that it keeps up with a finger. */
const HEAVIEST = 4;

/**
 * A new body that waits where a finger landed. The finger's movement from there sets its velocity. If the
 * finger does not move, the body gets a circular orbit round the heaviest body.
 */
export class Fling {
  body: Body;

  private toX: number;
  private toY: number;
  private readonly heaviest: number[];
  private readonly forecast = new Trail(FORECAST);

  /** `attractors` are the indices of the bodies that the forecast may include. */
  constructor(
    private readonly bodies: Bodies,
    attractors: number[],
    mass: number,
    x: number,
    y: number,
  ) {
    const { masses, laws } = bodies;
    this.heaviest = attractors.toSorted((a, b) => masses[b] - masses[a]).slice(0, HEAVIEST);
    this.body = { mass, x, y, vx: 0, vy: 0 };
    [this.toX, this.toY] = [x, y];
    if (attractors.length === 0 || laws.gravity <= 0) return;
    const sun = this.bodies.at(this.heaviest[0]);
    const turning = Math.sqrt(
      (laws.gravity * (sun.mass + (sun.pinned ? 0 : mass))) / Math.hypot(x - sun.x, y - sun.y) ** 3,
    );
    this.body = {
      ...this.body,
      vx: sun.vx - turning * (y - sun.y),
      vy: sun.vy + turning * (x - sun.x),
    };
  }

  /** `span` is the width of the view. */
  aim(toX: number, toY: number, span: number): void {
    const { heaviest } = this;
    const gain = FULL_SPEED / span;
    [this.toX, this.toY] = [toX, toY];
    this.body = { ...this.body, vx: gain * (toX - this.body.x), vy: gain * (toY - this.body.y) };

    const future = new Bodies(this.bodies.laws, [
      this.body,
      ...heaviest.map((i) => this.bodies.at(i)),
    ]);
    const path: [number, number][] = [];
    // Without any heavy body a forecast would mislead, so none is made.
    for (let step = 0; step < FORECAST && heaviest.length > 0; step++) {
      path.push([future.motion.x[0], future.motion.x[1]]);
      future.step('symplectic2', FORECAST_STEP);
    }
    // The points are added in reverse, so that the trail fades into the future.
    this.forecast.clear();
    for (const point of path.toReversed()) this.forecast.add(...point);
  }

  draw(sketch: Sketch, ink: Ink): void {
    const { x, y, mass } = this.body;
    sketch.trail(this.forecast, ink, 1.25, 0.6);
    sketch.arrow(x, y, this.toX - x, this.toY - y, ink, 2);
    sketch.ball(x, y, radiusOf(mass) * sketch.point, ink);
  }
}
