/** Where a photograph lies on the stage. Points on the stage run from −1 to 1, across and up. */
import { clamp } from '../../../physics/numerics/scalar.ts';

export type Point = readonly [across: number, up: number];

export interface Placement {
  /** The photograph's longer side ÷ the stage's width. */
  readonly scale: number;
  /** Degrees clockwise, from −180 to 180. */
  readonly turn: number;
  /** From the stage's centre to the photograph's, as shares of the photograph's longer side. */
  readonly right: number;
  readonly up: number;
}

export const SCALES = { min: 0.5, max: 10 };
export const MAX_OFFSET = 0.5;

const DEGREE = Math.PI / 180;
const CENTRE: Point = [0, 0];

/** Centred, and just covering the stage. */
export function firstPlacement(width: number, height: number): Placement {
  const scale = Math.min(Math.max(width / height, height / width), SCALES.max);
  return { scale, turn: 0, right: 0, up: 0 };
}

/** Enlarges the photograph and turns it clockwise about the point `from`, and carries that point to `to`. */
export function moved(
  placement: Placement,
  { from = CENTRE, to = from, factor = 1, degrees = 0 }: Move,
): Placement {
  const scale = clamp(placement.scale * factor, SCALES.min, SCALES.max);
  const grown = scale / placement.scale;
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
  const x = grown * (2 * placement.scale * placement.right - from[0]);
  const y = grown * (2 * placement.scale * placement.up - from[1]);
  const offset = (centre: number): number => clamp(centre / (2 * scale), -MAX_OFFSET, MAX_OFFSET);
  const turn = placement.turn + degrees;
  return {
    scale,
    turn: Math.abs(turn) > 180 ? turn - 360 * Math.round(turn / 360) : turn,
    right: offset(to[0] + cos * x + sin * y),
    up: offset(to[1] - sin * x + cos * y),
  };
}

export interface Move {
  readonly from?: Point;
  readonly to?: Point;
  readonly factor?: number;
  readonly degrees?: number;
}

/** The move that keeps the photograph under a finger that goes `from` `to`, and under any other that holds still. */
export function fingerMove(from: Point, to: Point, held?: Point): Move {
  if (!held) return { from, to };
  const [before, after] = [from, to].map(([across, up]) => ({
    gap: Math.hypot(across - held[0], up - held[1]),
    angle: Math.atan2(up - held[1], across - held[0]),
  }));
  if (before.gap === 0 || after.gap === 0) return {};
  return {
    from: held,
    factor: after.gap / before.gap,
    degrees: (before.angle - after.angle) / DEGREE,
  };
}

/** The CSS transform of a box that fills the stage and just holds the photograph. */
export function transformOf({ scale, turn, right, up }: Placement): string {
  return `scale(${scale}) translate(${100 * right}%, ${-100 * up}%) rotate(${turn}deg)`;
}
