import { tableFor } from '../tables/tables.ts';
import { isTilted, lookOf, VIEW, type View } from '../view.ts';
import { Sampler } from './pixels.ts';
import type { Relief } from './relief.ts';
import { halftone, height, ringLight } from './rows.ts';
import { Scanline } from './scanline.ts';
import { Tilt } from './tilt.ts';
import { Water } from './water.ts';

const PAINT_ROW = { 'ring-light': ringLight, height, halftone };

/** All that depends on the grid and the picture's size. The parts are made when first needed. */
interface Easel {
  readonly scan: Scanline;
  sampler?: Sampler;
  water?: Water;
  tilt?: Tilt;
}

/** The looks on the CPU. */
export class Painter {
  private easel: Easel | undefined;

  /** Fills `pixels`, top row first. Those that the rim hides may be left as they are. */
  paint(relief: Relief, view: View, pixels: Int32Array): void {
    const easel = this.easelFor(relief, view);
    const { scan } = easel;
    const { size } = scan;
    const look = lookOf(view);
    if (easel.sampler?.table !== tableFor(view)) easel.sampler = new Sampler(tableFor(view), size);
    const tilt = isTilted(view) ? (easel.tilt ??= new Tilt(scan)) : undefined;
    if (look === 'water') (easel.water ??= new Water(scan)).castRays(view);

    for (let row = 0; row < size; row++) {
      const line = tilt?.overhead.subarray(row * size) ?? pixels.subarray((size - 1 - row) * size);
      scan.moveTo(row);
      if (look === 'water') easel.water?.paintRow(view, easel.sampler, line);
      else PAINT_ROW[look](scan, view, easel.sampler, line);
      tilt?.shapeRow(view);
    }
    tilt?.drape(view, pixels);
  }

  private easelFor(relief: Relief, view: View): Easel {
    const [size, halfSpan] = [view[VIEW.size], view[VIEW.halfSpan]];
    const scan = this.easel?.scan;
    const fits = scan?.relief === relief && scan.size === size && scan.halfSpan === halfSpan;
    return (this.easel =
      fits && this.easel ? this.easel : { scan: new Scanline(relief, size, halfSpan) });
  }
}
