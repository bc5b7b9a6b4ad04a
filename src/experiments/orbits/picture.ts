import { WALL_RADIUS, type Bodies } from '../../physics/mechanics/bodies.ts';
import { hash, signedNoise } from '../../physics/numerics/hash.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { Trail } from '../../render/canvas2d/trail.ts';
import type { Ink } from '../../render/inks.ts';

const INKS: readonly Ink[] = ['accent', 'caution', 'rose', 'leaf', 'violet'];
/** The inks of a crowd from slowest to fastest, and the speed ÷ the crowd's rms speed at which each band ends. */
const SPEED_INKS: readonly Ink[] = ['violet', 'accent', 'text'];
const SPEED_BANDS = [0.75, 1.25, Infinity];
/** Time between the points of a trail. */
const TRAIL_INTERVAL = 0.015;
/** The points in the trail of a crowd's body, and the trail intervals between them. */
const STREAK = 5;
const STREAK_STRIDE = 3;
/** Only this many of the latest bodies outside the crowd keep a long trail. */
const MAX_TRAILS = 12;

/** Each background star's position across and down the stage, and its brightness, all from 0 to 1. */
const STARS = Array.from({ length: 90 }, (_, star) =>
  [1, 2, 3].map((key) => (signedNoise(hash(key), hash(star)) + 1) / 2),
);

/** The radius of a body, in points. */
export function radiusOf(mass: number): number {
  return clamp(13 * mass ** 0.14, 3, 16);
}

/** A crowd of small bodies, drawn together for speed, and the others, each in its own colour. */
export class OrbitsPicture {
  private readonly trails: (Trail | undefined)[] = [];
  private sinceTrail = 0;
  private marks = 0;

  /** The crowd is from `first` up to `end`. */
  constructor(
    private readonly bodies: Bodies,
    private readonly first: number,
    private readonly end: number,
  ) {
    for (let i = 0; i < bodies.count; i++) this.resetTrail(i);
  }

  isInCrowd(body: number): boolean {
    return body >= this.first && body < this.end;
  }

  /** Gives a body an empty trail, and drops the oldest long trail if there are too many. */
  resetTrail(body: number): void {
    this.trails[body] = new Trail(this.isInCrowd(body) ? STREAK : 330);
    if (body - MAX_TRAILS >= Math.max(this.end, 3)) this.trails[body - MAX_TRAILS] = undefined;
  }

  /** Call it after every step. */
  watch(dt: number): void {
    if ((this.sinceTrail += dt) < TRAIL_INTERVAL - 1e-9) return;
    this.sinceTrail = 0;
    const { x } = this.bodies.motion;
    const streaking = this.marks++ % STREAK_STRIDE === 0;
    for (let i = 0; i < this.trails.length; i++) {
      if (streaking || !this.isInCrowd(i)) this.trails[i]?.add(x[2 * i], x[2 * i + 1]);
    }
  }

  drawBackdrop(sketch: Sketch): void {
    // Among a crowd, stars would pass for bodies.
    if (sketch.dark && this.end === 0) this.drawStars(sketch);
    if (this.bodies.laws.walls)
      sketch
        .circle(0, 0, WALL_RADIUS + 3 * sketch.point)
        .fill('accent', 0.035)
        .stroke('quiet', 1.5, 0.5);
  }

  /** `lead` is the time since the last step. */
  draw(sketch: Sketch, lead: number, trails: boolean): void {
    const { masses, motion } = this.bodies;
    if (this.end > 0) this.drawCrowd(sketch, lead, trails);
    for (let i = 0; i < masses.length; i++) {
      if (this.isInCrowd(i)) continue;
      const ink = this.inkOf(i);
      const trail = this.trails[i];
      const [x, y] = [
        motion.x[2 * i] + lead * motion.v[2 * i],
        motion.x[2 * i + 1] + lead * motion.v[2 * i + 1],
      ];
      const radius = radiusOf(masses[i]) * sketch.point;
      if (trails && trail) sketch.trail(trail, ink, 1.75, 0.9);
      sketch.glow(x, y, (masses[i] > 0.3 ? 6 : 3.5) * radius, ink, 0.75);
      sketch.ball(x, y, radius, ink);
    }
  }

  /** Marks the chosen body. */
  drawRing(sketch: Sketch, lead: number, body: number): void {
    const { x, y, vx, vy, mass } = this.bodies.at(body);
    sketch
      .circle(x + lead * vx, y + lead * vy, (radiusOf(mass) + 6) * sketch.point)
      .stroke('text', 1.25, 0.8);
  }

  inkOf(body: number): Ink {
    return body < this.first
      ? 'caution'
      : INKS[(this.end > 0 ? body - this.end + 2 : body) % INKS.length];
  }

  private drawStars(sketch: Sketch): void {
    const { context, size, pointSize } = sketch;
    context.fillStyle = sketch.palette.text;
    for (const [across, down, light] of STARS) {
      context.globalAlpha = 0.08 + 0.4 * light ** 3;
      context.fillRect(across * size, down * size, 1.2 * pointSize, 1.2 * pointSize);
    }
  }

  private drawCrowd(sketch: Sketch, lead: number, trails: boolean): void {
    const { first, end } = this;
    const { x, v } = this.bodies.motion;
    let squares = 0;
    for (let i = 2 * first; i < 2 * end; i++) squares += v[i] * v[i];
    // A crowd that has come to rest must not twinkle.
    const rmsSpeed = Math.max(0.15, Math.sqrt(squares / (end - first)));
    const radius = clamp(40 / Math.sqrt(end - first), 1.5, 2.6) * sketch.point;
    SPEED_INKS.forEach((ink, band) => {
      const each = (trace: (i: number, atX: number, atY: number) => void): Sketch => {
        sketch.path();
        for (let i = first; i < end; i++) {
          const speed = Math.sqrt(v[2 * i] * v[2 * i] + v[2 * i + 1] * v[2 * i + 1]) / rmsSpeed;
          if (speed >= (SPEED_BANDS[band - 1] ?? 0) && speed < SPEED_BANDS[band]) {
            trace(i, x[2 * i] + lead * v[2 * i], x[2 * i + 1] + lead * v[2 * i + 1]);
          }
        }
        return sketch;
      };
      if (trails) {
        each((i, atX, atY) => {
          const trail = this.trails[i]!;
          sketch.from(atX, atY);
          for (let age = 0; age < trail.length; age++) sketch.to(trail.x(age), trail.y(age));
        }).strokeThin(ink, 0.9, 0.4);
      }
      each((_, atX, atY) => sketch.from(atX + radius, atY).arc(atX, atY, radius)).fill(ink);
    });
  }
}
