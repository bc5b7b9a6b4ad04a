import { fitCanvas } from '../../../gpu/canvas.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import { WorkerLink } from '../../../runtime/worker-link.ts';
import type { PictureGrid } from '../looks/picture-grid.ts';
import { VIEW, type ViewUniforms } from '../looks/view.ts';
import type { PainterApi } from './paint-worker.ts';
import type { Renderer } from './renderer.ts';

/** Buffers of pixels that are kept to be used again. It is enough for steady play. */
const SPARES = 2;

/** Paints in a worker of its own, so that the steps have a core to themselves. */
export class CpuRenderer extends WorkerLink<PainterApi> implements Renderer {
  readonly canvas = document.createElement('canvas');

  private readonly sparePixels: ArrayBuffer[] = [];

  load(grid: PictureGrid): void {
    this.send('load', [grid]);
  }

  draw(keyframe: Surface | undefined, view: ViewUniforms | undefined, shown?: () => void): void {
    if (keyframe) this.send('saveKeyframe', [keyframe]);
    if (!view) return;
    const size = view[VIEW.size];
    const spare = this.sparePixels.pop();
    const blank = spare?.byteLength === 4 * size ** 2 ? spare : new ArrayBuffer(4 * size ** 2);
    this.pending++;
    this.send('paint', [view, blank], ({ pixels }) => {
      this.pending--;
      fitCanvas(this.canvas, size);
      const image = new ImageData(new Uint8ClampedArray(pixels), size);
      this.canvas.getContext('2d', { alpha: false })!.putImageData(image, 0, 0);
      shown?.();
      if (this.sparePixels.length < SPARES) this.sparePixels.push(pixels);
    });
  }

  memory(): Promise<number> {
    return this.ask('memory');
  }
}

export function create(): CpuRenderer {
  return new CpuRenderer(startPainter());
}

export function startPainter(): Worker {
  return new Worker(new URL('paint-worker.ts', import.meta.url), { type: 'module' });
}
