/** The signed distance to a tank's barriers, in mm. It is positive in the liquid. */
import { clamp } from '../numerics/scalar.ts';
import { BARRIER_THICKNESS, type Barrier, type Point } from './objects.ts';
import { FAR, strokesOf, type Stroke } from './shapes.ts';

/** A barrier this many cells thick lets no wave through, at any angle. */
export const TIGHT_CELLS = 2.42;
/** mm: any greater distance is given as this, so that only the nearby pieces need be looked at. */
const REACH = 12;
/** mm across each of the squares into which the pieces are sorted. */
const BIN = 12;

/** One straight piece of a stroke. */
export interface Piece {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
  /** The unit vector along it. */
  readonly alongX: number;
  readonly alongY: number;
  readonly ends: Stroke['ends'];
}

export function thicknessOn(spacing: number): number {
  return Math.max(BARRIER_THICKNESS, TIGHT_CELLS * spacing);
}

function pieceOf(from: Point, to: Point, ends: Stroke['ends']): Piece {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [alongX, alongY] = length > 0 ? [0, 1].map((i) => (to[i] - from[i]) / length) : [1, 0];
  return { from, to, length, alongX, alongY, ends };
}

function distanceTo(piece: Piece, x: number, y: number, halfThickness: number): number {
  const { from, length, alongX, alongY } = piece;
  const along = (x - from[0]) * alongX + (y - from[1]) * alongY;
  const aside = Math.abs((x - from[0]) * alongY - (y - from[1]) * alongX);
  const pastEnd = Math.abs(along - length / 2) - length / 2;
  if (piece.ends === 'round')
    return Math.sqrt(Math.max(0, pastEnd) ** 2 + aside ** 2) - halfThickness;
  const pastSide = aside - halfThickness;
  return pastEnd > 0 && pastSide > 0
    ? Math.sqrt(pastEnd ** 2 + pastSide ** 2)
    : Math.max(pastEnd, pastSide);
}

/** An end that reaches the edge of the square on show goes on through any extra water and the beach, so that no wave passes round it. */
function continuation(before: Point, end: Point, edge: number): Piece[] {
  const leaves = [0, 1].some(
    (axis) => Math.abs(end[axis]) >= edge && (end[axis] - before[axis]) * end[axis] > 0,
  );
  if (!leaves) return [];
  const { alongX, alongY } = pieceOf(before, end, 'round');
  return [pieceOf(end, [end[0] + FAR * alongX, end[1] + FAR * alongY], 'round')];
}

/** The stroke with its continuations, for drawing. */
export function continuedStroke(stroke: Stroke, thickness: number, shownWidth: number): Stroke {
  const { points, ends } = stroke;
  if (ends === 'square') return stroke;
  const [before, after] = continuationsOf(points, (shownWidth - thickness) / 2);
  return { points: [...before.map(({ to }) => to), ...points, ...after.map(({ to }) => to)], ends };
}

function continuationsOf(points: readonly Point[], edge: number): [Piece[], Piece[]] {
  const [first, second, lastButOne, last] = [0, 1, -2, -1].map((i) => points.at(i)!);
  return [continuation(second, first, edge), continuation(lastButOne, last, edge)];
}

function piecesOf({ points, ends }: Stroke, edge: number): Piece[] {
  const pieces = points.slice(1).map((to, i) => pieceOf(points[i], to, ends));
  return ends === 'square' ? pieces : [...pieces, ...continuationsOf(points, edge).flat()];
}

/** The middle lines of the barriers, in a tank whose square on show is `shownWidth` across. */
export function barrierPieces(
  barriers: readonly Barrier[],
  thickness: number,
  shownWidth: number,
): Piece[] {
  return barriers
    .flatMap((barrier) => strokesOf(barrier, thickness))
    .flatMap((stroke) => piecesOf(stroke, (shownWidth - thickness) / 2));
}

/** The function holds over a square of side `width`. */
export function barrierDistance(
  pieces: readonly Piece[],
  thickness: number,
  width: number,
): (x: number, y: number) => number {
  const halfThickness = thickness / 2;
  const count = Math.ceil(width / BIN) + 2;
  const binAt = (mm: number): number => clamp(Math.floor(mm / BIN + count / 2), 0, count - 1);
  const centreOf = (bin: number): number => (bin + 0.5 - count / 2) * BIN;
  const bins = Array.from({ length: count * count }, (): Piece[] => []);
  for (const piece of pieces) {
    const [[left, right], [bottom, top]] = [0, 1].map((axis) => [
      binAt(Math.min(piece.from[axis], piece.to[axis]) - REACH - thickness),
      binAt(Math.max(piece.from[axis], piece.to[axis]) + REACH + thickness),
    ]);
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        const distance = distanceTo(piece, centreOf(column), centreOf(row), halfThickness);
        if (distance < REACH + Math.SQRT1_2 * BIN) bins[row * count + column].push(piece);
      }
    }
  }
  return (x, y) => {
    let least = REACH;
    for (const piece of bins[binAt(y) * count + binAt(x)])
      least = Math.min(least, distanceTo(piece, x, y, halfThickness));
    return least;
  };
}
