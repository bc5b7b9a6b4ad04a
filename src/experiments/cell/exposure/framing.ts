import type { Projection } from '../../../render/liquid/looks/projection.ts';

/** Where the dish lies in a picture, which is square and has the dish's centre in its middle. */
export interface Framing {
  /** Pixels across. */
  readonly size: number;
  /** Radii of the dish across. */
  readonly span: number;
  /** The 3-D view's squeeze from top to bottom, and its turn in radians. */
  readonly cosTilt: number;
  readonly turn: number;
}

/** `radius` is the dish's, in mm. */
export function framingOf(projection: Projection, radius: number, size: number): Framing {
  const { halfSpan, cosTilt, sinTurn, cosTurn } = projection;
  return { size, span: (2 * halfSpan) / radius, cosTilt, turn: Math.atan2(sinTurn, cosTurn) };
}

/** A picture is made in bands of at most this many pixels, so that a large one needs no more memory. */
export const BAND_PIXELS = 2 ** 17;

/** The first row of each band, and its number of rows. */
export function bandsOf(size: number): [first: number, count: number][] {
  const rows = Math.ceil(size / Math.ceil(size / Math.floor(BAND_PIXELS / size)));
  return Array.from({ length: Math.ceil(size / rows) }, (_, band) => [
    band * rows,
    Math.min(rows, size - band * rows),
  ]);
}
