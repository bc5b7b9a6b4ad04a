import type { Bodies } from '../../physics/mechanics/bodies.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { Trail } from '../../render/canvas2d/trail.ts';
import { formatPrecise } from '../../ui/graph-card.ts';

/** The time that a wedge takes. Twelve fill the orbits of the scenes. */
const WEDGE_TIME = 0.5;
const KEPT = 12;
/** The most points along a wedge's edge. */
const POINTS = 50;

interface Wedge {
  /** The first body's positions relative to the second. */
  readonly edge: Trail;
  area: number;
}

/** The areas that the line from the second body to the first sweeps out in equal times. */
export class Wedges {
  private readonly wedges: Wedge[] = Array.from({ length: KEPT }, () => ({
    edge: new Trail(POINTS + 2),
    area: 0,
  }));
  /** The number of finished wedges, and the steps taken in the present one. */
  private finished = 0;
  private steps = 0;
  private lastX = 0;
  private lastY = 0;

  /** `dt` is the time step. */
  constructor(
    private readonly bodies: Bodies,
    private readonly dt: number,
  ) {
    this.follow();
    this.begin();
  }

  /** The time that a wedge really takes. */
  get duration(): number {
    return this.stepsPerWedge * this.dt;
  }

  /** The area of the last whole wedge. */
  get latest(): number | undefined {
    return this.finished > 0 ? Math.abs(this.wedges[(this.finished - 1) % KEPT].area) : undefined;
  }

  /** Call it after every step. Each adds a thin triangle. */
  watch(): void {
    const { lastX, lastY, stepsPerWedge } = this;
    const wedge = this.wedges[this.finished % KEPT];
    this.follow();
    wedge.area += (lastX * this.lastY - lastY * this.lastX) / 2;
    this.steps++;
    if (this.steps === stepsPerWedge || this.steps % Math.ceil(stepsPerWedge / POINTS) === 0)
      wedge.edge.add(this.lastX, this.lastY);
    if (this.steps < stepsPerWedge) return;
    this.finished++;
    this.begin();
  }

  draw(sketch: Sketch): void {
    const { x } = this.bodies.motion;
    const [sunX, sunY] = [x[2], x[3]];
    for (let i = Math.max(0, this.finished - KEPT + 1); i <= this.finished; i++) {
      const { edge, area } = this.wedges[i % KEPT];
      const growing = i === this.finished;
      sketch.path().from(sunX, sunY);
      if (growing) sketch.to(x[0], x[1]);
      for (let age = 0; age < edge.length; age++) sketch.to(sunX + edge.x(age), sunY + edge.y(age));
      sketch
        .to(sunX, sunY)
        .fill(i % 2 ? 'violet' : 'accent', growing ? 0.45 : 0.22)
        .stroke('sky', 1);
      if (growing) continue;
      // The label goes just outside the edge, where it fits even beside a thin wedge.
      const [midX, midY] = [edge.x(edge.length >> 1), edge.y(edge.length >> 1)];
      const [alongX, alongY] = [
        edge.x(0) - edge.x(edge.length - 1),
        edge.y(0) - edge.y(edge.length - 1),
      ];
      const out = (Math.sign(area) * sketch.point) / (Math.hypot(alongX, alongY) || 1);
      sketch.label(
        formatPrecise(Math.abs(area), 3),
        sunX + midX + 24 * out * alongY,
        sunY + midY - 14 * out * alongX,
        'quiet',
      );
    }
  }

  private get stepsPerWedge(): number {
    return Math.round(WEDGE_TIME / this.dt);
  }

  private follow(): void {
    const { x } = this.bodies.motion;
    this.lastX = x[0] - x[2];
    this.lastY = x[1] - x[3];
  }

  private begin(): void {
    const wedge = this.wedges[this.finished % KEPT];
    wedge.edge.clear();
    wedge.edge.add(this.lastX, this.lastY);
    wedge.area = this.steps = 0;
  }
}
