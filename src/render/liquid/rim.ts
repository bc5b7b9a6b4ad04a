/**
 * The dish's steel rim, and its outer wall. They are drawn over the water with Canvas 2D, so that
 * they are the same on every back end, and sharp however few pixels the water gets.
 */
import type { OutlinePoint } from '../../physics/surface/outline.ts';
import type { Projection } from './looks/projection.ts';
import type { Surround } from '../export-canvas.ts';

/** The outer wall reaches this share of the width below the still surface. */
const WALL_DEPTH = 0.06;

/** Greys at equal angles, clockwise from the right, as turned steel under a window has them. */
const BRIGHT_EDGE = [70, 46, 92, 60, 40, 120, 200, 250, 255, 215, 130, 84];
const FACE = [96, 150, 186, 120, 74, 66, 112, 196, 226, 160, 88, 70];
const INNER_BEVEL = [150, 240, 250, 170, 70, 34, 24, 30, 38, 28, 36, 76];
/** How brightly the meniscus glints, at the same angles. */
const MENISCUS = [0.2, 0.75, 0.85, 0.2, 0.06, 0.04, 0.12, 0.4, 0.45, 0.12, 0.04, 0.06, 0.2];
/** Outermost first: how far each band reaches from the wall, as a share of the width. */
const BANDS = [
  { reach: 0.0265, greys: BRIGHT_EDGE },
  { reach: 0.0225, greys: FACE },
  { reach: 0.0075, greys: INNER_BEVEL },
  { reach: 0.0015, greys: [14] },
];

function steel(grey: number): string {
  return `rgb(${0.94 * grey} ${0.985 * grey + 2} ${grey + 8})`;
}

/** `facing` is the angle of the wall's normal from the viewer's right. */
function wallColour(facing: number): string {
  const gleam = (at: number, spread: number): number =>
    Math.exp(-(((Math.cos(facing) - at) / spread) ** 2));
  return steel(34 + 60 * gleam(-0.45, 0.5) + 110 * gleam(-0.6, 0.13) + 46 * gleam(0.72, 0.16));
}

export class Rim implements Surround {
  /** `width` is the dish's, in mm. A `wet` rim shades the liquid and lifts a meniscus, which would spoil a diagram. */
  constructor(
    private readonly outline: readonly OutlinePoint[],
    private readonly width: number,
    private readonly projection: Projection,
    private readonly wet: boolean,
  ) {}

  /** A CSS clip path for the water's picture. Its edge lies under the rim. */
  clipPath(): string {
    const points = this.edge(BANDS[2].reach).map((point) => this.toPixels(point, 100));
    return `polygon(${points.map(([x, y]) => `${x.toFixed(2)}% ${y.toFixed(2)}%`).join()})`;
  }

  /** The same, for a stage `size` pixels across. */
  opening(size: number): Path2D {
    return this.path(BANDS[2].reach, size);
  }

  paint(context: CanvasRenderingContext2D, size: number): void {
    if (this.wet) this.paintMeniscus(context, size);
    const outside = this.path(0, size);
    outside.rect(0, 0, size, size);
    context.save();
    context.clip(outside, 'evenodd');
    this.paintShadow(context, size);
    if (this.projection.sinTilt > 0) this.paintWall(context, size);
    const [x, y] = this.toPixels({ x: 0, y: 0, facing: 0 }, size);
    for (const { reach, greys } of BANDS) {
      const sheen = context.createConicGradient(0, x, y);
      [...greys, greys[0]].forEach((grey, i) => sheen.addColorStop(i / greys.length, steel(grey)));
      context.fillStyle = sheen;
      context.fill(this.path(reach, size));
    }
    context.restore();
  }

  private paintMeniscus(context: CanvasRenderingContext2D, size: number): void {
    const wall = this.path(0, size);
    const glint = context.createConicGradient(0, size / 2, size / 2);
    MENISCUS.forEach((alpha, i) =>
      glint.addColorStop(i / (MENISCUS.length - 1), `rgb(215 240 255 / ${alpha})`),
    );
    context.save();
    context.clip(wall);
    // Many faint bands add up to a soft shadow.
    context.strokeStyle = '#00060c12';
    for (let band = 1; band <= 12; band++) {
      context.lineWidth = (0.006 + 0.0004 * band * band) * size;
      context.stroke(wall);
    }
    context.strokeStyle = glint;
    context.lineWidth = 0.0022 * size;
    context.translate(0.005 * size, 0.005 * size);
    context.scale(0.99, 0.99);
    context.stroke(wall);
    context.restore();
  }

  private paintShadow(context: CanvasRenderingContext2D, size: number): void {
    context.save();
    context.fillStyle = steel(20);
    context.shadowColor = '#0008';
    context.shadowBlur = 0.008 * size;
    context.shadowOffsetY = (0.003 + 0.01 * this.projection.sinTilt) * size;
    context.fill(this.path(BANDS[0].reach, size, -WALL_DEPTH * this.width));
    context.restore();
  }

  /** Only the near side shows. It catches the light by the way that each part of it faces. */
  private paintWall(context: CanvasRenderingContext2D, size: number): void {
    const turn = Math.atan2(this.projection.sinTurn, this.projection.cosTurn);
    const near = this.edge(BANDS[0].reach)
      .filter(({ facing }) => Math.sin(facing + turn) <= 0)
      .sort((a, b) => this.toPixels(a, size)[0] - this.toPixels(b, size)[0]);
    const wall = new Path2D();
    const sheen = context.createLinearGradient(0, 0, size, 0);
    for (const point of near) {
      const [x, y] = this.toPixels(point, size);
      wall.lineTo(x, y - 1);
      sheen.addColorStop(x / size, wallColour(point.facing + turn));
    }
    for (const point of near.reverse()) {
      wall.lineTo(...this.toPixels(point, size, -WALL_DEPTH * this.width));
    }
    context.fillStyle = sheen;
    context.fill(wall);
  }

  /** The outline, moved outwards by `reach` × the width. */
  private edge(reach: number): OutlinePoint[] {
    return this.outline.map(({ x, y, facing }) => ({
      x: x + reach * this.width * Math.cos(facing),
      y: y + reach * this.width * Math.sin(facing),
      facing,
    }));
  }

  private path(reach: number, size: number, z?: number): Path2D {
    const path = new Path2D();
    for (const point of this.edge(reach)) path.lineTo(...this.toPixels(point, size, z));
    path.closePath();
    return path;
  }

  /** In pixels, at the height of the rim unless told otherwise. */
  private toPixels({ x, y }: OutlinePoint, size: number, z?: number): [number, number] {
    const [across, up] = this.projection.toStage(x, y, z ?? this.projection.rimHeight);
    return [((1 + across) * size) / 2, ((1 - up) * size) / 2];
  }
}
