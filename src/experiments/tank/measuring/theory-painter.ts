import { formatNumber } from '../../../core/numbers.ts';
import { DEGREE, dot, wrapAngle } from '../../../physics/numerics/scalar.ts';
import {
  directionAt,
  distanceBetween,
  leftOf,
  moved,
  unit,
  vectorBetween,
} from '../../../physics/tank/geometry.ts';
import type { Point } from '../../../physics/tank/objects.ts';
import type { Ray, Turn } from '../../../physics/tank/rays.ts';
import type { Projection } from '../../../render/liquid/looks/projection.ts';
import type { Paths } from './path-point.ts';

/** Each is dark enough for a white screen, and has a white edge for a dark one. */
const COLOURS = { ray: '#d9260f', normal: '#1b2730', node: '#1049d6', path: '#087a33' };
const EDGE = '#fffd';
/** Sizes are in CSS pixels. */
const NORMAL = { short: 12, long: 38 };
const [ARROW, ARC, LABEL_RADIUS, LABEL_HEIGHT] = [5, 19, 34, 16];
/** Degrees: the least angles that are worth a normal, that are worth a label, and that have room for it inside. */
const [SMALL_ANGLE, LABELLED_ANGLE, NARROW_ANGLE] = [5, 10, 36];
/** Only the first few turns of one ray from each source have their angles written. */
const LABELLED_TURNS = 3;

/** Its position is in mm. */
type Label = readonly [words: string, position: Point];

function obliqueTurns({ turns }: Ray): Turn[] {
  return turns.filter(({ incidence }) => incidence > LABELLED_ANGLE).slice(0, LABELLED_TURNS);
}

/** The turns of the ray that turns nearest to the centre of the tank. */
function turnsToLabel(rays: readonly Ray[]): Turn[] {
  const offCentre = ([{ at }]: Turn[]): number => Math.hypot(...at);
  const candidates = rays.map(obliqueTurns).filter((turns) => turns.length > 0);
  return candidates.toSorted((a, b) => offCentre(a) - offCentre(b))[0] ?? [];
}

/** Draws the theory on a canvas whose units are CSS pixels, `size` tall. Positions are in mm. */
export class TheoryPainter {
  /** mm in one CSS pixel. */
  private readonly pixel: number;
  /** The middle and the half-width of each label so far, in CSS pixels. */
  private readonly labels: { at: Point; half: number }[] = [];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    projection: Projection,
    private readonly size: number,
  ) {
    this.pixel = (2 * projection.halfSpan) / size;
    context.font = '600 12px system-ui, sans-serif';
  }

  rays(bySource: readonly Ray[][]): void {
    const rays = bySource.flat();
    const labelled = bySource.flatMap(turnsToLabel);
    const normals = rays
      .flatMap(({ turns }) => turns.filter(({ incidence }) => incidence > SMALL_ANGLE))
      .map((turn) => {
        const length = this.pixel * (labelled.includes(turn) ? NORMAL.long : NORMAL.short);
        const behind = turn.kind === 'reflection' ? 0 : -length;
        return [moved(turn.at, turn.normal, behind), moved(turn.at, turn.normal, length)];
      });
    const lines = rays.flatMap(({ points }) => [points, ...this.arrowsOn(points)]);
    this.stroke(lines, COLOURS.ray, 1.5);
    this.stroke(normals, COLOURS.normal, 1.25, [4, 3]);
    for (const { kind, at, normal, incoming, outgoing, incidence, departure } of labelled) {
      const reversed = (vector: Point): Point => moved([0, 0], vector, -1);
      const angles = [
        this.angle(at, normal, reversed(incoming), incidence),
        this.angle(at, kind === 'refraction' ? reversed(normal) : normal, outgoing, departure),
      ];
      const [arcs, labels] = [angles.map(({ arc }) => arc), angles.map(({ label }) => label)];
      // One angle means nothing without the other.
      if (!labels.every((label) => this.hasRoomFor(label))) continue;
      this.stroke(arcs, COLOURS.normal, 1.25);
      for (const label of labels) this.write(label, COLOURS.normal);
    }
  }

  nodalLines(lines: readonly Point[][]): void {
    this.stroke(lines, COLOURS.node, 1.5, [7, 4]);
  }

  paths({ sources, point, lengths }: Paths): void {
    this.stroke(
      sources.map((source) => [source, point]),
      COLOURS.path,
      2,
    );
    sources.forEach((source, i) => {
      const along = vectorBetween(source, point);
      const left = leftOf(unit(along));
      const outwards = dot(left, vectorBetween(sources[1 - i], source)) < 0 ? -1 : 1;
      const at = moved(moved(source, along, 0.5), left, 1.4 * outwards * LABEL_HEIGHT * this.pixel);
      const label: Label = [`${formatNumber(lengths[i], 4)} mm`, at];
      if (this.hasRoomFor(label)) this.write(label, COLOURS.path);
    });
  }

  /** An arrowhead a third of the way along each straight part that has room for one. */
  private arrowsOn(points: readonly Point[]): Point[][] {
    const size = ARROW * this.pixel;
    return points.slice(1).flatMap((to, i) => {
      const length = distanceBetween(points[i], to);
      if (length < 6 * size) return [];
      const along = unit(vectorBetween(points[i], to));
      const tip = moved(points[i], along, length / 3);
      const barb = (side: number): Point =>
        moved(moved(tip, along, -size), leftOf(along), side * size);
      return [[barb(0.7), tip, barb(-0.7)]];
    });
  }

  /** An arc from a normal to a ray, with its size in degrees. */
  private angle(
    at: Point,
    normal: Point,
    ray: Point,
    degrees: number,
  ): { arc: Point[]; label: Label } {
    const [from, to] = [normal, ray].map(([x, y]) => Math.atan2(y, x));
    const side = Math.sign(wrapAngle(to - from));
    const pointAt = (turned: number, radius: number): Point =>
      moved(at, directionAt(from / DEGREE + side * turned), radius * this.pixel);
    const arc = Array.from({ length: 9 }, (_, i) => pointAt((degrees * i) / 8, ARC));
    const turned = degrees < NARROW_ANGLE ? degrees + NARROW_ANGLE / 1.6 : degrees / 2;
    return { arc, label: [`${Math.round(degrees)}°`, pointAt(turned, LABEL_RADIUS)] };
  }

  private stroke(
    lines: readonly (readonly Point[])[],
    colour: string,
    width: number,
    dash: number[] = [],
  ): void {
    const { context } = this;
    context.beginPath();
    for (const line of lines)
      line.forEach((point, i) => context[i === 0 ? 'moveTo' : 'lineTo'](...this.onCanvas(point)));
    context.lineJoin = 'round';
    context.setLineDash(dash);
    context.strokeStyle = EDGE;
    context.lineWidth = width + 1.75;
    context.stroke();
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }

  private halfWidthOf(words: string): number {
    return this.context.measureText(words).width / 2 + 3;
  }

  /** Whether a label would cover none of those before it. */
  private hasRoomFor([words, position]: Label): boolean {
    const [x, y] = this.onCanvas(position);
    const own = this.halfWidthOf(words);
    return this.labels.every(
      ({ at, half }) => Math.abs(at[0] - x) >= half + own || Math.abs(at[1] - y) >= LABEL_HEIGHT,
    );
  }

  private write([words, position]: Label, colour: string): void {
    const { context, labels } = this;
    const [x, y] = this.onCanvas(position);
    const half = this.halfWidthOf(words);
    labels.push({ at: [x, y], half });
    context.beginPath();
    context.roundRect(x - half, y - LABEL_HEIGHT / 2, 2 * half, LABEL_HEIGHT, 4);
    context.fillStyle = '#fffe';
    context.fill();
    context.fillStyle = colour;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(words, x, y + 0.5);
  }

  private onCanvas([x, y]: Point): Point {
    return [this.size / 2 + x / this.pixel, this.size / 2 - y / this.pixel];
  }
}
