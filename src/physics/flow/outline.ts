/** Makes a drawn outline fit for the tunnel, and writes it for a link. */
import { distance, intersection, nearestOn, SHAPES, type Outline, type Point } from './shapes.ts';

export const MAX_CORNERS = 256;
/** Chords. The mean thickness below which a shape has no inside to speak of. */
export const MIN_THICKNESS = 0.015;
/** A code holds thousandths of a chord, as two digits of base 36 each. */
const CODE = { perChord: 1000, zero: 648, pattern: /^-(?:[0-9a-z]{4}){3,256}$/ };

export type Refusal = 'tiny' | 'thin';

export interface RepairedOutline {
  /** One chord long, round the origin. It is empty if it was refused. */
  readonly outline: Outline;
  readonly refusal?: Refusal;
  /** Whether it crossed itself, and lost more than a sliver. */
  readonly untangled?: boolean;
}

function areaOf(outline: Outline): number {
  const addEdge = (sum: number, [x, y]: Point, i: number): number =>
    sum + x * outline.at(i - 1)![1] - y * outline.at(i - 1)![0];
  return Math.abs(outline.reduce(addEdge, 0)) / 2;
}

/** The distance between the two corners that are furthest apart. */
function chordOf(outline: Outline): number {
  return outline.reduce(
    (most, a) => outline.reduce((longest, b) => Math.max(longest, distance(a, b)), most),
    0,
  );
}

/** Walks the outline, and cuts off each loop as it closes. None of them crosses itself. */
function loopsOf(outline: Outline): Outline[] {
  const loops: Outline[] = [];
  const path: Point[] = [outline[0]];
  const targets = [...outline.slice(1), outline[0]];
  for (let next = 0; next < targets.length;) {
    const [from, to] = [path.at(-1)!, targets[next]];
    let first = { share: 1 - 1e-9, edge: -1 };
    for (let edge = 0; edge < path.length - 2; edge++) {
      const [share, along] = intersection(from, to, path[edge], path[edge + 1]);
      if (share > -1e-9 && share < first.share && along >= 0 && along <= 1) first = { share, edge };
    }
    if (first.edge < 0) {
      path.push(targets[next++]);
      continue;
    }
    const crossing: Point = [
      from[0] + first.share * (to[0] - from[0]),
      from[1] + first.share * (to[1] - from[1]),
    ];
    loops.push([crossing, ...path.splice(first.edge + 1)]);
    path.push(crossing);
  }
  return [...loops, path.slice(0, -1)];
}

/** Drops the corners that matter least: all within `tolerance` of a straight edge, and any beyond MAX_CORNERS. */
export function simplified(outline: Outline, tolerance: number): Outline {
  const corners = [...outline];
  const bendAt = (i: number): number => {
    const [before, after] = [corners.at(i - 1)!, corners[(i + 1) % corners.length]];
    return distance(corners[i], nearestOn(before, after, corners[i]));
  };
  const bends = corners.map((_, i) => bendAt(i));
  while (corners.length > 3) {
    const least = bends.reduce((best, bend, i) => (bend < bends[best] ? i : best), 0);
    if (bends[least] >= tolerance && corners.length <= MAX_CORNERS) break;
    corners.splice(least, 1);
    bends.splice(least, 1);
    for (const i of [least + corners.length - 1, least])
      bends[i % corners.length] = bendAt(i % corners.length);
  }
  return corners;
}

/**
 * Keeps the largest loop, and makes it one chord long, so that no shape can block the tunnel. One
 * that was drawn shorter than `shortest` is refused.
 */
export function repairOutline(drawn: Outline, shortest: number): RepairedOutline {
  if (drawn.length === 0 || chordOf(drawn) < shortest) return { outline: [], refusal: 'tiny' };
  const loops = loopsOf(drawn).sort((a, b) => areaOf(b) - areaOf(a));
  const [loop] = loops;
  const chord = chordOf(loop);
  if (!(areaOf(loop) > MIN_THICKNESS * chord ** 2)) return { outline: [], refusal: 'thin' };
  if (chord < shortest) return { outline: [], refusal: 'tiny' };
  const [x, y] = [0, 1].map((axis) => {
    const coordinates = loop.map((corner) => corner[axis]);
    return (Math.min(...coordinates) + Math.max(...coordinates)) / 2;
  });
  const outline = loop.map((corner): Point => [(corner[0] - x) / chord, (corner[1] - y) / chord]);
  return {
    outline: simplified(outline, 0),
    untangled: loops.length > 1 && areaOf(loops[1]) > 0.02 * areaOf(loop),
  };
}

export function codeOf(outline: Outline): string {
  const digits = (coordinate: number): string =>
    (Math.round(CODE.perChord * coordinate) + CODE.zero).toString(36).padStart(2, '0');
  return `-${outline.flat().map(digits).join('')}`;
}

/** Whether a `shape` setting holds the corners of a drawn outline, and not the name of a built-in shape. */
export const isDrawnShape = (code: string): boolean => code.startsWith('-');

export function isShapeCode(code: string): boolean {
  return Object.hasOwn(SHAPES, code) || CODE.pattern.test(code);
}

/** Reads a shape's name, or what `codeOf` writes. Anyone can write a code, so its outline is repaired too. */
export function readShape(code: string): RepairedOutline {
  if (Object.hasOwn(SHAPES, code)) return { outline: SHAPES[code as keyof typeof SHAPES] };
  const coordinate = (digits: string): number => (parseInt(digits, 36) - CODE.zero) / CODE.perChord;
  const groups = code.slice(1).match(/.{4}/g)!;
  const corners = groups.map((each): Point => [
    coordinate(each.slice(0, 2)),
    coordinate(each.slice(2)),
  ]);
  return repairOutline(corners, 0.05);
}
