import { MAX_SPARE_BYTES } from '../../../core/solver.ts';
import { fitCanvas } from '../../../gpu/canvas.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import { bytesIn, WorkerLink } from '../../../runtime/worker-link.ts';
import type { PictureGrid } from '../looks/picture-grid.ts';
import { VIEW, widthOf, type ViewUniforms } from '../looks/view.ts';
import type { PainterApi } from './paint-worker.ts';
import type { Renderer } from './renderer.ts';

/** Buffers of each kind that are kept to be used again. It is enough for steady play. */
const SPARES = 2;

/** Paints in a worker of its own, so that the steps have a core to themselves. */
export class CpuRenderer extends WorkerLink<PainterApi> implements Renderer {
  readonly canvas = document.createElement('canvas');

  private readonly sparePixels: ArrayBuffer[] = [];
  /** The buffers of keyframes that the worker has saved. */
  private readonly spareKeyframes: ArrayBuffer[] = [];

  load(grid: PictureGrid): void {
    this.send('load', [grid]);
  }

  draw(
    keyframe: Surface | undefined,
    view: ViewUniforms | undefined,
    shown?: () => void,
  ): ArrayBuffer | void {
    if (keyframe) this.saveKeyframe(keyframe);
    if (view) this.paint(view, shown);
    if (keyframe) return this.spareKeyframes.pop() ?? new ArrayBuffer(0);
  }

  async memory(): Promise<number> {
    return (await this.ask('memory')) + bytesIn(this.spareKeyframes);
  }

  /** Both arrays lie in one buffer. As an argument too, it is moved to the worker and not copied. */
  private saveKeyframe(keyframe: Surface): void {
    this.send('saveKeyframe', [keyframe, keyframe.height.buffer], ({ buffer }) => {
      if (this.spareKeyframes.length < SPARES && buffer.byteLength <= MAX_SPARE_BYTES)
        this.spareKeyframes.push(buffer);
    });
  }

  private paint(view: ViewUniforms, shown?: () => void): void {
    const [width, height] = [widthOf(view), view[VIEW.size]];
    const bytes = 4 * width * height;
    const spare = this.sparePixels.pop();
    const blank = spare?.byteLength === bytes ? spare : new ArrayBuffer(bytes);
    this.pending++;
    this.send('paint', [view, blank], ({ pixels }) => {
      this.pending--;
      fitCanvas(this.canvas, width, height);
      const image = new ImageData(new Uint8ClampedArray(pixels), width);
      this.canvas.getContext('2d', { alpha: false })!.putImageData(image, 0, 0);
      shown?.();
      // A spare of another size would never be used, and a saved picture's is very large.
      if (this.sparePixels[0]?.byteLength !== pixels.byteLength) this.sparePixels.length = 0;
      if (this.sparePixels.length < SPARES) this.sparePixels.push(pixels);
    });
  }
}

export function create(): CpuRenderer {
  return new CpuRenderer(startPainter());
}

export function startPainter(): Worker {
  return new Worker(new URL('paint-worker.ts', import.meta.url), { type: 'module' });
}
