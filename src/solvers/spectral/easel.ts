import type { Solver } from '../../core/solver.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import type { View } from '../../render/liquid/looks/view.ts';

/** Draws what the stepping worker hands over. */
export interface Renderer extends Solver {
  readonly canvas: HTMLCanvasElement;
  /** Of the fields that grow with the grid. */
  readonly bytes: number;
  /** One with as many cells as the last keeps the picture that is on show. */
  setGrid(grid: SpectralGrid): void;
  /** Keeps any key, and then draws any view. It copies both. */
  draw(key: Surface | undefined, view: View | undefined): void;
}

/** A key passes between workers as one buffer: all its heights, then all its velocities. */
export function keyIn(buffer: ArrayBuffer): Surface {
  const cells = buffer.byteLength / 8;
  return {
    height: new Float32Array(buffer, 0, cells),
    velocity: new Float32Array(buffer, 4 * cells),
  };
}
