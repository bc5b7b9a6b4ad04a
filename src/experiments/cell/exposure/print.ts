import { fitCanvas } from '../../../gpu/canvas.ts';

/** A dissolve ends after this many of its time constants. */
const DISSOLVE_LENGTH = 4.5;

/** The canvas on the stage, which dissolves from each picture to the next. */
export class Print {
  readonly canvas = document.createElement('canvas');
  /** The next picture is put together here. */
  spare = document.createElement('canvas');

  private readonly context = this.canvas.getContext('2d', { alpha: false })!;
  private latest = document.createElement('canvas');
  /** The time constants that are left of the dissolve. */
  private left = 0;

  /** Starts to dissolve to the picture in `spare`. */
  turnOver(): void {
    [this.latest, this.spare] = [this.spare, this.latest];
    this.left = DISSOLVE_LENGTH;
  }

  /** Moves the dissolve on by this many of its time constants, on a canvas `size` pixels across. */
  dissolve(progress: number, size: number): void {
    const { canvas, context } = this;
    if (canvas.width !== size) progress = Infinity;
    else if (this.left === 0 || progress === 0) return;
    fitCanvas(canvas, size);
    this.left = Math.max(0, this.left - progress);
    context.globalAlpha = this.left > 0 ? 1 - Math.exp(-progress) : 1;
    context.drawImage(this.latest, 0, 0, size, size);
  }
}
