import type { ComputeDevice } from '../../../core/solver.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import type { PictureGrid } from '../looks/picture-grid.ts';
import type { ViewUniforms } from '../looks/view.ts';

/**
 * Draws a liquid on one back end, whichever solver steps it. It makes each picture from the
 * strobe's keyframe, which is the surface at the phase on screen.
 */
export interface Renderer extends ComputeDevice {
  /** Each renderer has its own canvas, since a canvas can only ever have one kind of context. */
  readonly canvas: HTMLCanvasElement;
  /** A keyframe must follow before the next picture. */
  load(grid: PictureGrid): void;
  /**
   * Saves the keyframe if there is one, and then draws the view if there is one. It copies both,
   * unless it paints in a worker: then it takes the keyframe's buffer, and returns one to use in its place.
   * `shown` is called in the task that draws, since a WebGPU canvas can be copied only then.
   */
  draw(
    keyframe: Surface | undefined,
    view: ViewUniforms | undefined,
    shown?: () => void,
  ): ArrayBuffer | void;
  /** The bytes that grow with the grid. Tables of colour and pixels are left out. */
  memory(): Promise<number>;
}
