/**
 * Draws a tank's objects over the picture. Each has both a dark part and a light part, so that the same
 * colours show on a white screen and on dark water.
 */
import { DEGREE } from '../../../physics/numerics/scalar.ts';
import { directionAt } from '../../../physics/tank/geometry.ts';
import { thicknessOn } from '../../../physics/tank/barriers.ts';
import { rightEdgeOf } from '../../../physics/tank/grid.ts';
import type { TankModel } from '../../../physics/tank/model.ts';
import {
  isShallows,
  type Bar,
  type Mover,
  type Point,
  type Source,
} from '../../../physics/tank/objects.ts';
import { isOutside, workingStrokes } from '../../../physics/tank/placement.ts';
import { continuedOutline } from '../../../physics/tank/plates.ts';
import { FAR, outlineOf, relativeTo } from '../../../physics/tank/shapes.ts';
import { moverAt } from '../../../physics/tank/timeline.ts';
import type { Surround } from '../../../render/export-canvas.ts';

const COLOURS = {
  dark: '#18242e',
  light: '#f1f6f9',
  barrier: '#3b4b58',
  source: '#ff5470',
  glass: '#58c4e62e',
  glassEdge: '#0b4f68',
};
/** Sizes are in this share of the tank's width, which is about one pixel on a phone. */
const UNIT = 1 / 320;
const HEAD_RADIUS = 5;
/** Where a bar's arrowheads are along it, as shares of the tank's width. */
const ARROWHEADS = Array.from({ length: 17 }, (_, i) => (i - 8) / 5);

type Context = CanvasRenderingContext2D;

function trace(context: Context, points: readonly Point[]): void {
  points.forEach(([x, y], i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
}

function stroke(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

function fill(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill('evenodd');
}

export class ObjectsSurround implements Surround {
  /** s: the moment at which the moving dippers are drawn. */
  time = 0;
  readonly movers: readonly Mover[];
  /** Gives the theory that lies over the stage, as a clear picture of this height. */
  theory: ((size: number) => CanvasImageSource) | undefined;

  /** mm */
  private readonly unit: number;

  constructor(private readonly model: TankModel) {
    this.unit = UNIT * model.setup.width;
    this.movers = model.objects.filter((object) => object.kind === 'mover');
  }

  clipPath(): string {
    return '';
  }

  opening(size: number): Path2D {
    return new Path2D(`M0 0H${size}V${size}H0z`);
  }

  paint(context: Context, size: number): void {
    const { objects, grid } = this.model;
    this.inMillimetres(context, size, () => {
      for (const plate of objects.filter(isShallows))
        if (!isOutside(plate, grid.shownWidth))
          this.plate(context, continuedOutline(grid, outlineOf(plate)));
      for (const object of objects) if (object.kind === 'bar') this.bar(context, object);
      for (const mover of this.movers) this.track(context, mover);
      this.barriers(context);
      for (const object of objects)
        if (object.kind === 'dipper' || object.kind === 'pulse')
          this.head(context, object, [object.x, object.y]);
    });
  }

  paintMoving(context: Context, size: number): void {
    this.paintMovers(context, size);
    if (this.theory) context.drawImage(this.theory(size), 0, 0);
  }

  paintMovers(context: Context, size: number): void {
    const { width } = this.model.setup;
    this.inMillimetres(context, size, () => {
      for (const mover of this.movers)
        this.head(context, mover, moverAt(mover, width, this.time).position);
    });
  }

  private inMillimetres(context: Context, size: number, draw: () => void): void {
    const scale = size / this.model.setup.width;
    context.save();
    // A saved picture's caption is on the same canvas, under the water.
    context.clip(
      new Path2D(
        `M0 0H${scale * (this.model.setup.width / 2 + rightEdgeOf(this.model.grid))}V${size}H0z`,
      ),
    );
    context.transform(scale, 0, 0, -scale, size / 2, size / 2);
    context.lineJoin = context.lineCap = 'round';
    draw();
    context.restore();
  }

  private plate(context: Context, outline: readonly Point[]): void {
    context.beginPath();
    trace(context, outline);
    context.closePath();
    fill(context, COLOURS.glass);
    stroke(context, COLOURS.light, 3 * this.unit);
    stroke(context, COLOURS.glassEdge, 1.4 * this.unit);
  }

  /** All the light edges go first, so that barriers that meet look like one. */
  private barriers(context: Context): void {
    const thickness = thicknessOn(this.model.grid.spacing);
    const strokes = workingStrokes(this.model);
    for (const isEdge of [true, false]) {
      for (const { points, ends } of strokes) {
        context.beginPath();
        trace(context, points);
        context.lineCap = ends === 'round' ? 'round' : 'butt';
        if (isEdge) stroke(context, COLOURS.light, thickness + 2 * this.unit);
        else stroke(context, COLOURS.barrier, thickness);
      }
    }
    context.lineCap = 'round';
  }

  private bar(context: Context, bar: Bar): void {
    const { unit } = this;
    const [cos, sin] = directionAt(bar.angle);
    // The arrowheads are spaced from the point of the bar that is nearest to the centre.
    const middle = bar.x * sin - bar.y * cos;
    context.beginPath();
    trace(context, [relativeTo(bar, 0, -FAR), relativeTo(bar, 0, FAR)]);
    for (const share of ARROWHEADS)
      this.arrowhead(context, bar, 7 * unit, middle + share * this.model.setup.width);
    this.casing(context, 5);
    stroke(context, COLOURS.source, 3 * unit);
    fill(context, COLOURS.source);
  }

  /** An arrow from where a moving dipper starts. */
  private track(context: Context, mover: Mover): void {
    const { unit } = this;
    context.beginPath();
    trace(context, [relativeTo(mover, 0, 3 * unit), relativeTo(mover, 0, -3 * unit)]);
    trace(context, [[mover.x, mover.y], relativeTo(mover, 22 * unit, 0)]);
    this.arrowhead(context, mover, 22 * unit, 0);
    this.casing(context, 3.6);
    stroke(context, COLOURS.source, 1.8 * unit);
  }

  /** A dark line this many units wide with light edges, which sets a source off from any colour. */
  private casing(context: Context, width: number): void {
    stroke(context, COLOURS.light, (width + 1.8) * this.unit);
    stroke(context, COLOURS.dark, width * this.unit);
  }

  private arrowhead(context: Context, object: Bar | Mover, ahead: number, left: number): void {
    const [length, half] = [6 * this.unit, 4 * this.unit];
    trace(context, [
      relativeTo(object, ahead - length, left + half),
      relativeTo(object, ahead, left),
      relativeTo(object, ahead - length, left - half),
    ]);
  }

  /** A dipper's phase is a dark sector of its head. A pulse source is a dot inside a ring. */
  private head(context: Context, source: Source, [x, y]: Point): void {
    const { unit } = this;
    const circle = (radius: number): void => {
      context.beginPath();
      context.arc(x, y, radius * unit, 0, 2 * Math.PI);
    };
    if (source.kind === 'pulse') {
      circle(HEAD_RADIUS + 2);
      this.casing(context, 3.4);
      stroke(context, COLOURS.source, 1.6 * unit);
    }
    circle(source.kind === 'pulse' ? HEAD_RADIUS / 2 : HEAD_RADIUS);
    this.casing(context, 2.2);
    fill(context, COLOURS.source);
    if (source.kind !== 'dipper') return;
    const phase = source.phase - 360 * Math.floor(source.phase / 360);
    context.beginPath();
    context.moveTo(x, y);
    context.arc(x, y, (HEAD_RADIUS - 1) * unit, 0, phase * DEGREE);
    fill(context, COLOURS.dark);
  }
}
