/**
 * Rays from a tank's sources. At a barrier, a ray leaves at the angle i at which it came, measured from the
 * normal. At the edge of a plate it leaves at the angle r of Snell's law, sin r ÷ sin i = λ₂ ÷ λ₁, where λ₁
 * and λ₂ are the exact wavelengths before and after the edge. If that has no answer, it is totally reflected.
 */
import { DEGREE, dot } from '../numerics/scalar.ts';
import { thicknessOn } from './barriers.ts';
import { facesOf, firstHit, outlineOfStroke, type Face, type Hit } from './faces.ts';
import { directionAt, isInside, leftOf, moved } from './geometry.ts';
import { rightEdgeOf, type TankGrid } from './grid.ts';
import type { TankModel } from './model.ts';
import { isSource, type Point, type Source } from './objects.ts';
import { workingStrokes } from './placement.ts';
import { plateAt } from './plates.ts';

/** More sources than this would cover the tank with rays. */
export const MAX_RAY_SOURCES = 4;
const RAYS = { bar: 9, point: 12, lens: 5 };
/**
 * The rays through a lens stay within these shares of its faces' radius and of its size from its axis. Those
 * further out cross the axis well before the focus, which is spherical aberration.
 */
const NEAR_AXIS = { ofRadius: 0.24, ofSize: 0.4 };
/** A ray ends when it has met this many faces, or would be reflected by one more barrier than this. */
const MOST = { faces: 12, bounces: 2 };
/** mm to each side of an edge at which the wavelength is looked up. */
const NUDGE = 1e-3;
/** A plate with more corners than this, such as a lens, has curved faces. */
const CURVE_CORNERS = 24;

/** A change of a ray's direction. Its vectors have length 1. */
export interface Turn {
  readonly kind: 'reflection' | 'refraction' | 'totalReflection';
  readonly at: Point;
  /** It points to the side that the ray comes from. */
  readonly normal: Point;
  readonly incoming: Point;
  readonly outgoing: Point;
  /** Degrees from the normal, before and after. */
  readonly incidence: number;
  readonly departure: number;
}

export interface Ray {
  /** Its start, each of its turns, and its end. */
  readonly points: readonly Point[];
  readonly turns: readonly Turn[];
}

/** A moving dipper has no fixed rays, and one inside a barrier makes no waves. */
export function raySources({ objects, misplaced }: TankModel): Source[] {
  return objects
    .filter((_, i) => !misplaced.some(({ index, cause }) => index === i && cause === 'buried'))
    .filter(isSource)
    .filter((source) => source.kind !== 'mover' || source.speed === 0);
}

/** mm along a line from `start` at which it enters the water on show, and at which it leaves. */
function crossingOfTank(start: Point, direction: Point, grid: TankGrid): [number, number] {
  const half = grid.shownWidth / 2;
  const [xs, ys] = [rightEdgeOf(grid), half].map((far, axis) =>
    [-half, far].map((edge) => (edge - start[axis]) / (direction[axis] || 1e-12)),
  );
  return [Math.max(Math.min(...xs), Math.min(...ys)), Math.min(Math.max(...xs), Math.max(...ys))];
}

/** mm to the left of the tank's centre, for each ray of a bar. They cover the tank, unless it holds only a lens. */
function offsetsOf({ objects, setup }: TankModel, direction: Point): number[] {
  const [only, ...others] = objects.filter((object) => !isSource(object));
  if (only?.kind === 'lens' && others.length === 0) {
    const axis = dot([only.x, only.y], leftOf(direction));
    const reach = Math.min(
      NEAR_AXIS.ofRadius * Math.abs(only.radius),
      NEAR_AXIS.ofSize * only.size,
    );
    return Array.from(
      { length: RAYS.lens },
      (_, i) => axis + reach * ((2 * i) / (RAYS.lens - 1) - 1),
    );
  }
  const breadth = setup.width * (Math.abs(direction[0]) + Math.abs(direction[1]));
  return Array.from({ length: RAYS.bar }, (_, i) => breadth * ((i + 0.5) / RAYS.bar - 0.5));
}

function startsOf(model: TankModel, source: Source): [start: Point, direction: Point][] {
  const position: Point = [source.x, source.y];
  if (source.kind !== 'bar')
    return Array.from({ length: RAYS.point }, (_, i) => [
      position,
      directionAt((360 * i) / RAYS.point),
    ]);
  const direction = directionAt(source.angle);
  const middle = moved([0, 0], direction, dot(position, direction));
  return offsetsOf(model, direction).map((offset) => {
    const onBar = moved(middle, leftOf(direction), offset);
    const [enters] = crossingOfTank(onBar, direction, model.grid);
    return [moved(onBar, direction, Math.max(0, enters)), direction];
  });
}

/** `ratio` is λ₂ ÷ λ₁, or undefined at a barrier. */
function turnAt(at: Point, incoming: Point, normal: Point, ratio?: number): Turn {
  const cos = Math.min(1, -dot(incoming, normal));
  const sin = (ratio ?? 1) * Math.sqrt(1 - cos ** 2);
  const incidence = Math.acos(cos) / DEGREE;
  const common = { at, normal, incoming, incidence };
  if (ratio === undefined || sin >= 1) {
    const kind = ratio === undefined ? 'reflection' : 'totalReflection';
    return { ...common, kind, outgoing: moved(incoming, normal, 2 * cos), departure: incidence };
  }
  const alongFace = moved([0, 0], moved(incoming, normal, cos), ratio);
  const outgoing = moved(alongFace, normal, -Math.sqrt(1 - sin ** 2));
  return { ...common, kind: 'refraction', outgoing, departure: Math.asin(sin) / DEGREE };
}

/** λ₂ ÷ λ₁ for a ray that crosses the edge of a plate at this point. */
function wavelengthRatio({ plates, wave }: TankModel, at: Point, { normal }: Hit): number {
  const [before, after] = [NUDGE, -NUDGE].map(
    (side) => (plateAt(plates, moved(at, normal, side))?.wave ?? wave).wavelength,
  );
  return after / before;
}

function trace(model: TankModel, faces: readonly Face[], start: Point, heading: Point): Ray {
  const turns: Turn[] = [];
  let [at, direction, bounces] = [start, heading, 0];
  for (let met = 0; met < MOST.faces; met++) {
    const hit = firstHit(faces, at, direction);
    const toEdge = Math.max(0, crossingOfTank(at, direction, model.grid)[1]);
    const leaves = !hit || hit.distance > toEdge - NUDGE;
    at = moved(at, direction, leaves ? toEdge : hit.distance);
    if (leaves && model.setup.edges === 'absorbing') break;
    const ratio = leaves || hit.face.isBarrier ? undefined : wavelengthRatio(model, at, hit);
    // This edge lies under a shallower plate, or against one of the same depth.
    if (ratio === 1) continue;
    if (ratio === undefined && bounces++ === MOST.bounces) break;
    const inwards: Point =
      Math.abs(at[0]) > Math.abs(at[1]) ? [-Math.sign(at[0]), 0] : [0, -Math.sign(at[1])];
    const turn = turnAt(at, direction, leaves ? inwards : hit.normal, ratio);
    turns.push(turn);
    direction = turn.outgoing;
  }
  return { points: [start, ...turns.map((turn) => turn.at), at], turns };
}

/** The rays of each of the first few sources, within the water on show. */
export function traceRays(model: TankModel): Ray[][] {
  const thickness = thicknessOn(model.grid.spacing);
  const barriers = workingStrokes(model).map((stroke) => outlineOfStroke(stroke, thickness));
  const faces = [
    ...barriers.flatMap((outline) => facesOf(outline, true, true)),
    ...model.plates.flatMap(({ outline }) =>
      facesOf(outline, false, outline.length > CURVE_CORNERS),
    ),
  ];
  return raySources(model)
    .slice(0, MAX_RAY_SOURCES)
    .map((source) =>
      startsOf(model, source)
        .filter(([start, direction]) => {
          const [enters, leaves] = crossingOfTank(start, direction, model.grid);
          return leaves > Math.max(enters, NUDGE);
        })
        .filter(([start]) => !barriers.some((outline) => isInside(outline, start)))
        .map(([start, direction]) => trace(model, faces, start, direction)),
    );
}
