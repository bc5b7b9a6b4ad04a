import { integersOf } from '../../../../physics/numerics/kernels.ts';
import { tableFor } from '../tables/tables.ts';
import { isTilted, lookOf, VIEW, type ViewUniforms } from '../view.ts';
import { castRays } from './caustics.ts';
import { SLOPES, type Relief } from './relief.ts';
import { halftone, height, ringLight } from './rows.ts';
import { Sampler } from './sampler.ts';
import { Scanline } from './scanline.ts';
import { drape, raiseRow } from './tilt.ts';
import { prepareWater, water } from './water.ts';

const PAINT_ROW = { water, 'ring-light': ringLight, height, halftone };

/** The looks on the CPU. */
export class Painter {
  private scan: Scanline | undefined;
  private sampler: Sampler | undefined;
  private waterPrepared = false;

  /** Fills `pixels`, top row first. Those that the rim hides may be left blank. */
  paint(relief: Relief, view: ViewUniforms, pixels: Int32Array): void {
    const scan = this.scanFor(relief, view);
    const { size, stride } = scan;
    const look = lookOf(view);
    const tilted = isTilted(view);
    if (this.sampler?.table !== tableFor(view))
      this.sampler = new Sampler(tableFor(view), look === 'water');
    scan.use(this.sampler);
    if (look === 'water') {
      if (!this.waterPrepared) prepareWater(scan);
      this.waterPrepared = true;
      castRays(scan, view);
    }

    const overhead = integersOf(scan.arrays.overhead);
    for (let row = 0; row < size; row++) {
      scan.moveTo(row);
      PAINT_ROW[look](scan, view);
      if (tilted) raiseRow(scan, view, look === 'water' ? scan.keptSlopes : scan.sample(SLOPES));
      else
        pixels.set(overhead.subarray(row * stride, row * stride + size), (size - 1 - row) * size);
    }
    if (tilted) drape(scan, view, pixels);
  }

  private scanFor(relief: Relief, view: ViewUniforms): Scanline {
    // The size is made an integer, since otherwise every loop that it bounds would count in floats.
    const size = view[VIEW.size] | 0;
    const halfSpan = view[VIEW.halfSpan];
    const { scan } = this;
    if (scan?.relief === relief && scan.size === size && scan.halfSpan === halfSpan) return scan;
    this.waterPrepared = false;
    return (this.scan = new Scanline(relief, size, halfSpan));
  }
}
