import type { Solver } from '../../../core/solver.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import type { PictureGrid } from '../looks/picture-grid.ts';
import type { View } from '../looks/view.ts';

/**
 * Draws a liquid on one back end, whatever steps it. It holds the strobe's key, which is the surface
 * at the phase on show, and makes each picture from that.
 */
export interface Renderer extends Solver {
  /** Its own, since a canvas can only ever have one kind of context. */
  readonly canvas: HTMLCanvasElement;
  /** A key must follow before the next picture. */
  load(grid: PictureGrid): void;
  /** Keeps any key, and then draws any view. It copies both. */
  draw(key: Surface | undefined, view: View | undefined): void;
  /** The bytes that grow with the grid. Tables of colour and pixels are left out. */
  memory(): Promise<number>;
}
