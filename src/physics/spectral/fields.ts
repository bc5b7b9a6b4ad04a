/** Converts between a real field's modes and its values at the cells, in rows from the bottom. */
import { Fft } from '../numerics/fft.ts';
import { forEachMode, modeCount, type ModeGrid } from './mode-grid.ts';

/** For each mode, a real and an imaginary part side by side. */
export type Modes = Float64Array;

/** Two real fields share each transform, as its real and imaginary parts. */
export class Fields {
  private readonly fft: Fft;

  /** A `size` larger than the mode grid's interpolates the field. */
  constructor(
    readonly modeGrid: ModeGrid,
    readonly size: number = modeGrid.size,
  ) {
    this.fft = new Fft(size);
  }

  newModes(): Modes {
    return new Float64Array(2 * modeCount(this.modeGrid));
  }

  newValues(): Float64Array {
    return new Float64Array(this.size ** 2);
  }

  toCells(
    a: Modes,
    b: Modes,
    re: Float64Array = this.newValues(),
    im: Float64Array = this.newValues(),
  ): [Float64Array, Float64Array] {
    const { size, fft, modeGrid } = this;
    re.fill(0);
    im.fill(0);
    forEachMode(modeGrid, (mode, i, j) => {
      const at = 2 * mode;
      re[this.binOf(i, j)] = a[at] - b[at + 1];
      im[this.binOf(i, j)] = a[at + 1] + b[at];
      re[this.binOf(-i, -j)] = a[at] + b[at + 1];
      im[this.binOf(-i, -j)] = b[at] - a[at + 1];
    });
    for (let i = -modeGrid.reach; i <= modeGrid.reach; i++)
      fft.line(re, im, this.binOf(i, 0), size, true);
    for (let row = 0; row < size; row++) fft.line(re, im, row * size, 1, true);
    return [re, im];
  }

  /** Transforms two fields to their modes. It overwrites `re` and `im`. */
  toModes(re: Float64Array, im: Float64Array): [Modes, Modes] {
    const [a, b] = [this.newModes(), this.newModes()];
    const scale = 0.5 / this.size ** 2;
    this.fft.plane(re, im);
    forEachMode(this.modeGrid, (mode, i, j) => {
      const own = this.binOf(i, j);
      const mirror = this.binOf(-i, -j);
      a[2 * mode] = scale * (re[own] + re[mirror]);
      a[2 * mode + 1] = scale * (im[own] - im[mirror]);
      b[2 * mode] = scale * (im[own] + im[mirror]);
      b[2 * mode + 1] = scale * (re[mirror] - re[own]);
    });
    return [a, b];
  }

  private binOf(i: number, j: number): number {
    return (j & (this.size - 1)) * this.size + (i & (this.size - 1));
  }
}
