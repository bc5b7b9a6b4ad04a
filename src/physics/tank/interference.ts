/**
 * Where waves from two dippers, or from the gaps of a barrier, cancel.
 *
 * Two sources whose phases lag by l₁ and l₂ cycles cancel where (r₁ − r₂)/λ + l₁ − l₂ is a whole number
 * and a half. Here r₁ and r₂ are the distances from them, so each such line is a hyperbola.
 *
 * Far from one gap, its waves cancel where the same sum, taken for its two edges, is a whole number other
 * than 0. N gaps do so as one opening N pitches wide, except where that number is a multiple of N.
 */
import { dot } from '../numerics/scalar.ts';
import { thicknessOn } from './barriers.ts';
import { directionAt, distanceBetween, leftOf, moved, unit, vectorBetween } from './geometry.ts';
import type { TankModel } from './model.ts';
import { isBarrier, isSource, type Bar, type Dipper, type Point, type Slits } from './objects.ts';
import { relativeTo } from './shapes.ts';

/** The points on each half of a hyperbola. */
const CURVE_POINTS = 40;

export interface Interference {
  /** 2 for two dippers, and otherwise the number of gaps. */
  readonly count: number;
  /** The two dippers, the middles of two gaps, or else the two edges of the whole opening. */
  readonly foci: readonly [Point, Point];
  /** Cycles by which the first lags the second. */
  readonly lag: number;
  /** For gaps: the unit vector towards the side on which their waves come out. */
  readonly forwards?: Point;
}

/** Why the theory does not apply: the tank has neither two dippers nor lit gaps, or has other things besides. */
export type Inapplicable = 'noPair' | 'obstructed';

function throughSlits(
  model: TankModel,
  slits: Slits,
  source: Bar | Dipper,
): Interference | Inapplicable {
  const { gap, pitch } = slits;
  const count = gap >= pitch ? 1 : slits.count;
  const opening =
    count === 1 ? (slits.count - 1) * pitch + gap : count === 2 ? pitch : count * pitch;
  const position: Point = [source.x, source.y];
  const towardsSlits = vectorBetween(position, [slits.x, slits.y]);
  const arriving = source.kind === 'bar' ? directionAt(source.angle) : unit(towardsSlits);
  const facing = dot(arriving, directionAt(slits.angle));
  const isLit = dot(arriving, towardsSlits) > 0 && Math.abs(facing) > 1e-6;
  if (!isLit || gap <= 0 || slits.count < 1 || opening > 2 * model.setup.width) return 'noPair';
  const ahead = (Math.sign(facing) * thicknessOn(model.grid.spacing)) / 2;
  const sides = [opening / 2, -opening / 2];
  const [first, second] = sides.map((left) => {
    const entrance = relativeTo(slits, -ahead, left);
    return source.kind === 'bar' ? dot(entrance, arriving) : distanceBetween(position, entrance);
  });
  return {
    count,
    foci: [relativeTo(slits, ahead, sides[0]), relativeTo(slits, ahead, sides[1])],
    lag: (first - second) / model.wavelength,
    forwards: directionAt(slits.angle + (facing > 0 ? 0 : 180)),
  };
}

export function interferenceIn(model: TankModel): Interference | Inapplicable {
  const sources = model.objects.filter(isSource);
  const barriers = model.objects.filter(isBarrier);
  const [first, second] = sources;
  const slits = barriers.find((barrier) => barrier.kind === 'slits');
  if (sources.length === 1 && slits && (first.kind === 'bar' || first.kind === 'dipper'))
    return barriers.length + model.plates.length > 1
      ? 'obstructed'
      : throughSlits(model, slits, first);
  if (sources.length !== 2 || first.kind !== 'dipper' || second.kind !== 'dipper') return 'noPair';
  if (barriers.length + model.plates.length > 0) return 'obstructed';
  return {
    count: 2,
    foci: [
      [first.x, first.y],
      [second.x, second.y],
    ],
    lag: (second.phase - first.phase) / 360,
  };
}

/** The points that are `difference` mm further from the first focus than from the second, out to `reach` mm. */
function hyperbola({ foci, forwards }: Interference, difference: number, reach: number): Point[] {
  const focal = distanceBetween(...foci) / 2;
  const along = unit(vectorBetween(...foci));
  const middle = moved(foci[0], along, focal);
  const [a, b] = [difference / 2, Math.sqrt(focal ** 2 - difference ** 2 / 4)];
  const end = Math.acosh(1 + reach / focal);
  const first = forwards ? 0 : -CURVE_POINTS;
  return Array.from({ length: CURVE_POINTS - first + 1 }, (_, i) => {
    const t = (end * (first + i)) / CURVE_POINTS;
    return moved(
      moved(middle, along, a * Math.cosh(t)),
      forwards ?? leftOf(along),
      b * Math.sinh(t),
    );
  });
}

/** Each line runs at least `reach` mm from the sources. */
export function nodalLines(pattern: Interference, wavelength: number, reach: number): Point[][] {
  const { count, foci, lag } = pattern;
  const most = distanceBetween(...foci) / wavelength;
  const offset = count === 2 ? 0.5 : 0;
  const lines: Point[][] = [];
  for (let order = Math.floor(lag - most - offset) + 1; order + offset < lag + most; order++) {
    const isBright = count === 1 ? order === 0 : count > 2 && order % count === 0;
    if (!isBright) lines.push(hyperbola(pattern, (order + offset - lag) * wavelength, reach));
  }
  return lines;
}

/** mm from each of two sources to a point. It is undefined on the near side of a barrier's gaps. */
export function pathsTo({ foci, forwards }: Interference, point: Point): number[] | undefined {
  if (forwards && dot(vectorBetween(foci[0], point), forwards) < 0) return undefined;
  return foci.map((focus) => distanceBetween(focus, point));
}
