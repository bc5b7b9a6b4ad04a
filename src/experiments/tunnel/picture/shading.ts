import type { FlowQuantity, FlowCheckpoint } from '../../../physics/flow/checkpoint.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { Sketch } from '../../../render/canvas2d/sketch.ts';

/** From #rrggbb, to the little-endian word that ImageData holds, with no opacity. */
function packColour(colour: string): number {
  return parseInt(colour.trim().slice(1).match(/../g)!.reverse().join(''), 16);
}

/** Tints the stage by a quantity: in the accent below the middle of its scale, and in amber above. */
export class Shading {
  private readonly canvas = document.createElement('canvas');
  private image: ImageData | undefined;

  draw(
    sketch: Sketch,
    flow: FlowCheckpoint,
    quantity: FlowQuantity,
    middle: number,
    halfRange: number,
    opacity: number = 1,
  ): void {
    const { columns, rows, cellsPerChord, left, bottom } = flow.model.grid;
    const valueOf = flow.reader(quantity);
    // Only the cells in view, without those at the tunnel's edge.
    const [x, y] = sketch.corner;
    const cell = (position: number, from: number, count: number): number =>
      clamp(Math.floor((position - from) * cellsPerChord), 1, count - 2);
    const [first, last] = [cell(x, left, columns), cell(x + sketch.spanAcross, left, columns)];
    const [lowest, highest] = [cell(y - sketch.span, bottom, rows), cell(y, bottom, rows)];
    const [width, height] = [last - first + 1, highest - lowest + 1];
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    const [below, above] = [sketch.shining('accent'), sketch.shining('caution')].map(packColour);
    for (let row = highest, at = 0; row >= lowest; row--) {
      for (let column = first; column <= last; column++) {
        const share = (valueOf(row * columns + column) - middle) / halfRange;
        pixels[at++] = (share < 0 ? below : above) | ((255 * Math.min(1, Math.abs(share))) << 24);
      }
    }
    this.canvas.getContext('2d')!.putImageData(this.image, 0, 0);
    const { context, scale } = sketch;
    const side = scale / cellsPerChord;
    context.globalAlpha = opacity;
    context.drawImage(
      this.canvas,
      sketch.x(left) + first * side,
      sketch.y(bottom) - (highest + 1) * side,
      width * side,
      height * side,
    );
  }
}
