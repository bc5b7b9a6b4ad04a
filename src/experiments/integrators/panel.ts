import { Motion } from '../../physics/mechanics/integrators.ts';
import { EDGE, type Integration } from '../../physics/mechanics/integration.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { Trail } from '../../render/canvas2d/trail.ts';
import type { Ink } from '../../render/inks.ts';
import type { Plane } from './plane.ts';
import type { ReferenceSolution } from './reference.ts';

/** s: the least between points of the trail. */
const TRAIL_INTERVAL = 0.02;
/** A panel's half width ÷ the farthest that its run has been from the middle. */
const MARGIN = 1.4;
/** A small panel's margin is this many times larger, to keep its picture clear of its labels. */
const SMALL_MARGIN = 1.22;

/** A square of the stage, which runs from −1.5 to 1.5 each way. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/** One method's run, and its picture. */
export class Panel {
  private plane!: Plane;
  private readonly trail = new Trail(420);
  private sinceTrail = 0;
  /** Whole turns that a pendulum has gone over the top, in radians. */
  private turns = 0;
  /** The farthest that the run has been from the panel's middle. */
  private farthest = 0;
  /** The state one step on, so that the picture can glide towards it. */
  private readonly next: Motion;

  constructor(
    readonly integration: Integration,
    readonly ink: Ink,
  ) {
    this.next = new Motion(integration.motion.x.length, integration.system.accelerate);
  }

  /** Half the panel's width, in the plane's units. It grows as the run strays. */
  get halfWidth(): number {
    return MARGIN * this.farthest;
  }

  /** `size` is how far the true motion goes from the middle. */
  show(plane: Plane, size: number): void {
    this.plane = plane;
    this.farthest = size;
    this.trail.clear();
    this.extendTrail();
  }

  step(dt: number): void {
    this.integration.step(dt);
    if ((this.sinceTrail += dt) >= TRAIL_INTERVAL && !this.integration.ranAway) this.extendTrail();
  }

  /** `lead` is the time since the last step, of `dt`. It leaves the view on the panel's own plane. */
  draw(sketch: Sketch, cell: Cell, reference: ReferenceSolution, lead: number, dt: number): void {
    const { plane, integration, next, ink } = this;
    const { motion } = integration;
    const large = cell.side > 1;
    const halfWidth = this.halfWidth * (large ? 1 : SMALL_MARGIN);
    const scale = (2 * halfWidth) / cell.side;
    sketch.setView(plane.middle - cell.x * scale, -cell.y * scale, sketch.span * scale);
    const { point } = sketch;

    sketch
      .line(plane.middle - halfWidth, 0, plane.middle + halfWidth, 0)
      .from(0, -halfWidth)
      .to(0, halfWidth)
      .stroke('quiet', 1, 0.22);
    if (large) {
      sketch.label(plane.names[0], plane.middle + halfWidth - 14 * point, -10 * point, 'quiet');
      sketch.label(plane.names[1], 10 * point, halfWidth - 14 * point, 'quiet');
    }
    if (!plane.showsPatch) {
      sketch.glow(0, 0, (large ? 34 : 18) * point, 'caution');
      sketch.ball(0, 0, (large ? 6 : 3.5) * point, 'caution');
    }
    reference.draw(sketch, plane, large, lead);
    sketch.trail(this.trail, ink, large ? 1.75 : 1.25, 1);

    next.x.set(motion.x);
    next.v.set(motion.v);
    const share = integration.ranAway ? 0 : lead / dt;
    if (share > 0) next.step(integration.method, dt);
    const across = (i: number): number =>
      (1 - share) * plane.across(motion, i) + share * plane.across(next, i) - this.turns;
    const up = (i: number): number => (1 - share) * plane.up(motion, i) + share * plane.up(next, i);
    sketch
      .line(this.trail.x(0), this.trail.y(0), across(0), up(0))
      .stroke(ink, large ? 1.75 : 1.25);
    if (plane.showsPatch && !integration.torn) {
      sketch.path();
      for (let i = 0; i <= EDGE; i++) sketch.to(across(1 + (i % EDGE)), up(1 + (i % EDGE)));
      sketch.fill(ink, 0.3).stroke(ink, 1);
    }
    sketch.glow(across(0), up(0), (large ? 24 : 13) * point, ink, 0.7);
    sketch.ball(across(0), up(0), (large ? 4.5 : 3) * point, ink);
  }

  private extendTrail(): void {
    const { plane, integration, trail } = this;
    const angle = plane.across(integration.motion, 0);
    const turns = plane.wraps ? 2 * Math.PI * Math.round(angle / (2 * Math.PI)) : 0;
    if (turns !== this.turns) trail.clear();
    this.turns = turns;
    this.sinceTrail = 0;
    trail.add(angle - turns, plane.up(integration.motion, 0));
    // A pendulum that goes over the top leaves by one side and comes back by the other.
    const across = Math.abs(trail.x(0) - plane.middle);
    const needed = plane.wraps
      ? Math.max(Math.min(across, Math.PI / MARGIN), Math.abs(trail.y(0)))
      : Math.hypot(across, trail.y(0));
    this.farthest = Math.max(this.farthest, 0.9 * needed);
  }
}
