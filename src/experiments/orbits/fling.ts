import { Bodies, type Body } from '../../physics/mechanics/bodies.ts';
import type { Sketch } from '../../ui/apparatus/sketch.ts';
import { Trail } from '../../ui/apparatus/trail.ts';
import type { Ink } from '../../ui/inks.ts';
import { radiusOf } from './picture.ts';

/** The speed that a drag across the whole stage gives. */
const FULL_SPEED = 5;
/** The forecast's steps, and their length. */
const FORECAST = 400;
const FORECAST_STEP = 0.008;
/** It feels the pull of no more than the heaviest few, to keep up with a finger. */
const HEAVIEST = 4;

/** A new body that waits where a finger landed. The drag from there is its velocity. */
export class Fling {
  body: Body;

  private toX: number;
  private toY: number;
  private readonly forecast = new Trail(FORECAST);

  /** `span` is the width of the view. */
  constructor(
    mass: number,
    x: number,
    y: number,
    private readonly span: number,
  ) {
    this.body = { mass, x, y, vx: 0, vy: 0 };
    [this.toX, this.toY] = [x, y];
  }

  /** `pullers` are those of `bodies` that the forecast should feel. */
  aim(toX: number, toY: number, bodies: Bodies, pullers: number[]): void {
    const gain = FULL_SPEED / this.span;
    [this.toX, this.toY] = [toX, toY];
    this.body = { ...this.body, vx: gain * (toX - this.body.x), vy: gain * (toY - this.body.y) };

    const { masses, motion, fixed, laws } = bodies;
    const copy = (i: number): Body => {
      const [[x, y], [vx, vy]] = [motion.x.subarray(2 * i), motion.v.subarray(2 * i)];
      return { mass: masses[i], x, y, vx, vy, pinned: fixed.has(i) };
    };
    const heaviest = pullers.toSorted((a, b) => masses[b] - masses[a]).slice(0, HEAVIEST);
    const future = new Bodies(laws, [this.body, ...heaviest.map(copy)]);
    const path: [number, number][] = [];
    // With nothing heavy to go by, a forecast would only mislead.
    for (let step = 0; step < FORECAST && heaviest.length > 0; step++) {
      path.push([future.motion.x[0], future.motion.x[1]]);
      future.step('symplectic2', FORECAST_STEP);
    }
    // Backwards, so that it fades into the future.
    this.forecast.clear();
    for (const place of path.toReversed()) this.forecast.add(...place);
  }

  draw(sketch: Sketch, ink: Ink): void {
    const { x, y, mass } = this.body;
    sketch.trail(this.forecast, ink, 1.25, 0.6);
    sketch.arrow(x, y, this.toX - x, this.toY - y, ink, 2);
    sketch.ball(x, y, radiusOf(mass) * sketch.point, ink);
  }
}
