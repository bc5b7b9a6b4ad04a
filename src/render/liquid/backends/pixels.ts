/** A picture that a worker paints, as four bytes a pixel. */
import { fitCanvas } from '../../../gpu/canvas.ts';
import { VIEW, type View } from '../looks/view.ts';

/** The spare buffer itself, if it is of the right size. */
export function pixelsFor(view: View, spare?: ArrayBuffer): ArrayBuffer {
  const bytes = 4 * view[VIEW.size] ** 2;
  return spare?.byteLength === bytes ? spare : new ArrayBuffer(bytes);
}

export function showPixels(canvas: HTMLCanvasElement, pixels: ArrayBuffer): void {
  const size = Math.sqrt(pixels.byteLength / 4);
  fitCanvas(canvas, size);
  canvas
    .getContext('2d', { alpha: false })!
    .putImageData(new ImageData(new Uint8ClampedArray(pixels), size), 0, 0);
}
