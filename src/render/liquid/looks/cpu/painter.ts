import { tableFor } from '../tables/tables.ts';
import { isTilted, lookOf, VIEW, type ViewUniforms } from '../view.ts';
import { SLOPES, type Relief } from './relief.ts';
import { halftone, height, ringLight } from './rows.ts';
import { Sampler } from './sampler.ts';
import { Scanline } from './scanline.ts';
import { Tilt } from './tilt.ts';
import { Water } from './water.ts';

const PAINT_ROW = { 'ring-light': ringLight, height, halftone };

/** The looks on the CPU. */
export class Painter {
  private scan: Scanline | undefined;
  private sampler: Sampler | undefined;
  /** Made when first needed. They outlast a change of grid, but not of the picture's size. */
  private water: Water | undefined;
  private tilt: Tilt | undefined;

  /** Fills `pixels`, top row first. Those that the rim hides may be left blank. */
  paint(relief: Relief, view: ViewUniforms, pixels: Int32Array): void {
    const scan = this.scanFor(relief, view);
    const { size, colours } = scan;
    const look = lookOf(view);
    if (this.sampler?.table !== tableFor(view)) this.sampler = new Sampler(tableFor(view));
    const tilt = isTilted(view) ? (this.tilt ??= new Tilt(size)) : undefined;
    const water = look === 'water' ? (this.water ??= new Water(size)) : undefined;
    water?.castRays(scan, view);

    for (let row = 0; row < size; row++) {
      scan.moveTo(row);
      colours.fill(0);
      if (look === 'water') water?.paintRow(scan, view, this.sampler);
      else PAINT_ROW[look](scan, view, this.sampler);
      if (tilt) tilt.takeRow(scan, view, water?.slopes[row] ?? scan.sample(SLOPES));
      else pixels.set(colours, (size - 1 - row) * size);
    }
    tilt?.drape(scan, view, pixels);
  }

  private scanFor(relief: Relief, view: ViewUniforms): Scanline {
    // The size is made an integer, since otherwise every loop that it bounds would count in floats.
    const size = view[VIEW.size] | 0;
    const halfSpan = view[VIEW.halfSpan];
    const { scan } = this;
    if (scan?.relief === relief && scan.size === size && scan.halfSpan === halfSpan) return scan;
    if (scan?.size !== size) this.water = this.tilt = undefined;
    return (this.scan = new Scanline(relief, size, halfSpan));
  }
}
