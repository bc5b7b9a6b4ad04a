import { advanceExactly, startedAt, traceLap } from '../../physics/mechanics/convergence.ts';
import type { Motion } from '../../physics/mechanics/integrators.ts';
import type { TestSystem } from '../../physics/mechanics/test-systems.ts';
import type { Start } from '../../physics/mechanics/integration.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import type { Plane } from './plane.ts';

/** The true motion, to compare the methods with. */
export class ReferenceSolution {
  readonly motion: Motion;
  /** A copy of `motion`, advanced to the moment that is drawn. */
  private readonly shown: Motion;
  /** The points of one lap, as pairs of horizontal and vertical coordinates. */
  private lap: number[] = [];

  constructor(
    readonly system: TestSystem,
    readonly start: Start,
  ) {
    this.motion = startedAt(system, start);
    this.shown = startedAt(system, start);
  }

  /** Traces one lap on the plane, and returns its greatest distance from the plane's middle. */
  show(plane: Plane): number {
    this.lap = [];
    traceLap(this.system, this.start, (motion) =>
      this.lap.push(plane.across(motion, 0), plane.up(motion, 0)),
    );
    return Math.max(...this.lap.map((value, i) => Math.abs(i % 2 ? value : value - plane.middle)));
  }

  step(dt: number): void {
    advanceExactly(this.motion, dt);
  }

  /** Draws the lap. If `marked`, a ring shows the true state `lead` seconds after the last step. */
  draw(sketch: Sketch, plane: Plane, marked: boolean, lead: number): void {
    const { lap, shown, motion } = this;
    sketch.path();
    for (let i = 0; i < lap.length; i += 2) sketch.to(lap[i], lap[i + 1]);
    sketch.stroke('quiet', 1, 0.7, true);
    if (!marked) return;
    shown.x.set(motion.x);
    shown.v.set(motion.v);
    advanceExactly(shown, lead);
    sketch
      .circle(plane.across(shown, 0), plane.up(shown, 0), 7 * sketch.point)
      .stroke('text', 1.25);
  }
}
