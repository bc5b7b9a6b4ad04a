import { childrenOf } from '../../physics/mechanics/arms.ts';
import type { Mobile } from '../../physics/mechanics/mobile.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { Trail } from '../../render/canvas2d/trail.ts';
import type { Ink } from '../../render/inks.ts';
import type { MobileSettings } from './settings.ts';
import type { MobilePair } from './pair.ts';

const INKS: readonly Ink[] = ['accent', 'caution', 'rose', 'leaf', 'violet'];
/** Points of trail, shared among the free ends. */
const TRAIL_POINTS = 1500;

const inkOf = (arm: number): Ink => INKS[arm % INKS.length];

/** The radius of a mass, in points. */
function radiusOf(mass: number): number {
  return 11 * Math.cbrt(mass);
}

/** A mobile and its twin, with trails from its free ends. */
export class MobilePicture {
  private readonly trails: (Trail | undefined)[];
  /** m: the farthest that a mass can get from the pivot. */
  private readonly reach: number;
  /** The greatest height and half-width that the mobile has reached since its release, plus a margin, in m. */
  private top = 0;
  private side = 0;

  constructor(private readonly pair: MobilePair) {
    const { arms } = pair.linkage;
    const isEnd = arms.map((_, i) => childrenOf(arms, i).length === 0);
    const points = Math.round(TRAIL_POINTS / (1 + isEnd.filter(Boolean).length));
    this.trails = isEnd.map((end) => (end ? new Trail(points) : undefined));
    const reachOf = (i: number): number => (i < 0 ? 0 : arms[i].length + reachOf(arms[i].parent));
    this.reach = Math.max(...arms.map((_, i) => reachOf(i)));
    this.restart();
  }

  /** Call it on each release. */
  restart(): void {
    for (const trail of this.trails) trail?.clear();
    this.top = this.side = 0;
    this.extendTrails();
  }

  extendTrails(): void {
    const { first } = this.pair;
    const spare = 0.15 * this.reach;
    first.locate();
    for (let i = 0; i < first.xs.length; i++) {
      const [x, y] = [first.xs[i], first.ys[i]];
      this.trails[i]?.add(x, y);
      if (y > this.top) this.top = Math.min(y + spare, this.reach);
      if (Math.abs(x) > this.side) this.side = Math.min(Math.abs(x) + spare, this.reach);
    }
  }

  aim(camera: Camera): void {
    const { top, side, reach } = this;
    const span = Math.max(2.16 * side, 1.16 * (top + reach), 1.4 * reach);
    camera.aim(0, (top - reach) / 2, span);
  }

  /** `chosen` is the arm that the controls change. */
  draw(sketch: Sketch, { trails, twin }: MobileSettings, chosen: number): void {
    const { first, second, linkage } = this.pair;
    const { point } = sketch;
    sketch.glow(0, -0.4 * this.reach, 1.5 * this.reach, 'accent', 0.1);
    sketch.line(0, 0, 0, sketch.span).stroke('line', 3);
    if (trails)
      this.trails.forEach((trail, i) => trail && sketch.trail(trail, inkOf(i), 1.5, 0.85));
    if (twin) {
      this.traceRods(sketch, second).stroke('quiet', 1.25, 0.45);
      linkage.arms.forEach(({ mass }, i) => {
        sketch.circle(second.xs[i], second.ys[i], (radiusOf(mass) - 1) * point).fill('sky');
        sketch.fill(inkOf(i), 0.16).stroke(inkOf(i), 1, 0.55);
      });
    }
    this.drawBraces(sketch);
    this.traceRods(sketch, first).stroke('text', 2, 0.85);
    sketch.ball(0, 0, 4.5 * point, 'quiet');
    linkage.arms.forEach(({ mass }, i) => {
      const radius = radiusOf(mass) * point;
      sketch.glow(first.xs[i], first.ys[i], 3 * radius, inkOf(i), 0.45);
      sketch.ball(first.xs[i], first.ys[i], radius, inkOf(i));
      if (i === chosen)
        sketch.circle(first.xs[i], first.ys[i], radius + 4.5 * point).stroke('text', 1.25, 0.9);
    });
  }

  private traceRods(sketch: Sketch, mobile: Mobile): Sketch {
    const { xs, ys } = mobile;
    mobile.locate();
    sketch.path();
    mobile.linkage.arms.forEach(({ parent }, i) =>
      sketch.from(xs[parent] ?? 0, ys[parent] ?? 0).to(xs[i], ys[i]),
    );
    return sketch;
  }

  /** A web between the arms of each fan shows that they turn as one. */
  private drawBraces(sketch: Sketch): void {
    const { first, linkage } = this.pair;
    const { arms, yokeOf, restAngles } = linkage;
    first.locate();
    for (let yoke = 0; yoke < linkage.size; yoke++) {
      const [left, right] = [yokeOf.indexOf(yoke), yokeOf.lastIndexOf(yoke)];
      if (left === right) continue;
      const [x, y] = [first.xs[arms[left].parent] ?? 0, first.ys[arms[left].parent] ?? 0];
      const down = first.state[yoke] - Math.PI / 2;
      const radius = 0.42 * Math.min(arms[left].length, arms[right].length);
      sketch
        .path()
        .arc(x, y, radius, down + restAngles[left], down + restAngles[right])
        .stroke('text', 1.25, 0.6);
      sketch.to(x, y).fill('text', 0.07);
    }
  }
}
