import { integersOf } from '../../../../physics/numerics/kernels.ts';
import { tableFor } from '../tables/tables.ts';
import { isTilted, lookOf, VIEW, type ViewUniforms } from '../view.ts';
import { castRays } from './caustics.ts';
import { SLOPES, type Relief } from './relief.ts';
import { halftone, height, intensity, ringLight } from './rows.ts';
import { Sampler } from './sampler.ts';
import { Scanline } from './scanline.ts';
import { drape, raiseRow } from './tilt.ts';
import { prepareWater, shadow, water } from './water.ts';

const PAINT_ROW = { water, 'ring-light': ringLight, height, halftone, shadow, intensity };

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
    if (look === 'water' || look === 'shadow') {
      if (!this.waterPrepared) prepareWater(scan);
      this.waterPrepared = true;
      castRays(scan, view);
    }

    const overhead = integersOf(scan.arrays.overhead);
    const margin = view[VIEW.margin] | 0;
    const shown = scan.width - 2 * margin;
    // A row's table is smoothed by how much it differs from the row before, so the first is painted twice.
    scan.moveTo(margin);
    PAINT_ROW[look](scan, view);
    for (let row = margin; row < size - margin; row++) {
      const first = row * stride + margin;
      scan.moveTo(row);
      PAINT_ROW[look](scan, view);
      if (tilted) raiseRow(scan, view, look === 'water' ? scan.keptSlopes : scan.sample(SLOPES));
      else pixels.set(overhead.subarray(first, first + shown), (size - margin - 1 - row) * shown);
    }
    if (tilted) drape(scan, view, pixels);
  }

  private scanFor(relief: Relief, view: ViewUniforms): Scanline {
    // The size is made an integer, since otherwise every loop that it bounds would count in floats.
    const size = (view[VIEW.size] + 2 * view[VIEW.margin]) | 0;
    const width = (size + view[VIEW.extraPixels]) | 0;
    const halfSpan = view[VIEW.halfSpan] * (size / view[VIEW.size]);
    const { scan } = this;
    if (
      scan?.relief === relief &&
      scan.size === size &&
      scan.width === width &&
      scan.halfSpan === halfSpan
    )
      return scan;
    this.waterPrepared = false;
    return (this.scan = new Scanline(relief, size, halfSpan, width));
  }
}
