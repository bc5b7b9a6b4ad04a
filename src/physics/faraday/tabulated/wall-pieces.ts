import { findRoot } from '../../numerics/search.ts';
import { distanceInside, type Outline } from '../shapes.ts';

/** A short straight piece of the wall: its middle, its outward normal and its length, in mm. */
export interface WallPiece {
  readonly x: number;
  readonly y: number;
  readonly normalX: number;
  readonly normalY: number;
  readonly length: number;
}

/** The quarter of the wall where x and y are positive. With a multiple of three, none cuts a hexagon's corner. */
export function wallPieces(outline: Outline, count: number): WallPiece[] {
  const ends = Array.from({ length: count + 1 }, (_, i) => {
    const angle = (Math.PI * i) / (2 * count);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const radius = findRoot((r) => distanceInside(outline, r * cos, r * sin), 0, outline.width);
    return [radius * cos, radius * sin];
  });
  return ends.slice(1).map(([x, y], i) => {
    const [fromX, fromY] = ends[i];
    const length = Math.hypot(x - fromX, y - fromY);
    const [normalX, normalY] = [(y - fromY) / length, (fromX - x) / length];
    return { x: (x + fromX) / 2, y: (y + fromY) / 2, normalX, normalY, length };
  });
}
