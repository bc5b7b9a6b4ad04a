import type { Bodies } from '../../physics/mechanics/bodies.ts';

/** A larger change of the eccentricity vector can be seen in the path. */
const VISIBLE = 0.02;

/**
 * Watches whether the first body keeps to one ellipse round the second. The eccentricity vector points
 * along the major axis, and true two-body motion never changes it.
 */
export class EllipseDrift {
  drifted = false;

  private startX = NaN;
  private startY = NaN;

  constructor(private readonly bodies: Bodies) {
    this.watch();
  }

  /** Call it after every step. */
  watch(): void {
    const { masses, laws } = this.bodies;
    const { x, v } = this.bodies.motion;
    const dx = x[0] - x[2];
    const dy = x[1] - x[3];
    const vx = v[0] - v[2];
    const vy = v[1] - v[3];
    const moment = (dx * vy - dy * vx) / (laws.gravity * (masses[0] + masses[1]));
    const distance = Math.hypot(dx, dy);
    const alongX = vy * moment - dx / distance;
    const alongY = -vx * moment - dy / distance;
    if (Number.isNaN(this.startX)) [this.startX, this.startY] = [alongX, alongY];
    this.drifted ||= Math.hypot(alongX - this.startX, alongY - this.startY) > VISIBLE;
  }
}
