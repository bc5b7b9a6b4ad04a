/** With no GPU a second worker paints, so that the steps have a core to themselves. */
import { InWorker } from '../../runtime/worker-link.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { pixelsFor, showPixels } from '../../render/liquid/backends/pixels.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { Renderer } from './easel.ts';
import { PoolInWorker } from './in-worker.ts';
import type { PaintRequest } from './paint-worker.ts';
import type { PoolSolver } from './solver.ts';

/** The fields of a `Relief`, and the bytes of a float. */
const RELIEF_BYTES = 7 * 4;
const SPARES = 2;

class WorkerEasel extends InWorker<PaintRequest, { pixels?: ArrayBuffer }> implements Renderer {
  readonly canvas = document.createElement('canvas');

  private readonly sparePixels: ArrayBuffer[] = [];
  private grid!: SpectralGrid;

  get bytes(): number {
    return RELIEF_BYTES * this.grid.columns * this.grid.rows;
  }

  setGrid(grid: SpectralGrid): void {
    this.grid = grid;
  }

  draw(key: Surface | undefined, view: View | undefined): void {
    const picture = view && { view, pixels: pixelsFor(view, this.sparePixels.pop()) };
    this.pending++;
    this.link.send({ grid: this.grid, key, picture }, picture ? [picture.pixels] : []);
  }

  protected receive({ pixels }: { pixels?: ArrayBuffer }): void {
    this.pending--;
    if (!pixels) return;
    showPixels(this.canvas, pixels);
    if (this.sparePixels.length < SPARES) this.sparePixels.push(pixels);
  }
}

export function open(): PoolSolver {
  const worker = new Worker(new URL('paint-worker.ts', import.meta.url), { type: 'module' });
  return new PoolInWorker(new WorkerEasel(worker));
}
