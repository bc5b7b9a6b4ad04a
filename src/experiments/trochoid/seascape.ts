import { clamp, DEGREE, median } from '../../physics/numerics/scalar.ts';
import type { Sea } from '../../physics/sea/sea.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { drawFloat } from './float.ts';
import { DAY, DUSK } from './light.ts';
import { EYE, FOCAL, HORIZON, SeaImage, TO_BUOY } from './sea-image.ts';
import type { TrochoidSettings } from './settings.ts';

/** Lines in a moving picture. */
const LINES = { min: 220, initial: 440, max: 900 };
/** The time to paint a picture, in ms. Between `min` and `max`, the picture's size is not changed. */
const PAINT_TIME = { min: 4, target: 6.5, max: 9 };
/** The number of pictures that are timed before each change of size. */
const TIMINGS = 30;

/** The sea and its buoy, as sharp as the processor can paint in a frame. */
export class Seascape {
  /** Each sketch has its own image, since the stage and a video may both be running. */
  private readonly images = new WeakMap<Sketch, SeaImage>();
  private lines = LINES.initial;
  private readonly timings: number[] = [];

  /** `cycles` is the sea's time. The buoy is at its origin. */
  draw(sketch: Sketch, sea: Sea, settings: TrochoidSettings, cycles: number): void {
    const { context, canvas } = sketch;
    const { wavelength, turn } = settings;
    const light = sketch.dark ? DUSK : DAY;
    const lines = sketch.still ? canvas.width : Math.min(canvas.width, this.lines);
    let image = this.images.get(sketch);
    if (image?.lines !== lines || image.light !== light)
      this.images.set(sketch, (image = new SeaImage(lines, light)));
    const bearing = (turn + 90) * DEGREE;
    const began = performance.now();
    image.paint(sea, settings, bearing, cycles);
    if (!sketch.still) this.adaptSize(performance.now() - began, lines);
    context.drawImage(image.canvas, 0, 0, sketch.size, sketch.size);

    // In wavelengths, at the buoy's distance.
    const span = TO_BUOY / FOCAL;
    sketch.setView(0, EYE - (0.5 - HORIZON) * span, span);
    const heightAt = (right: number): number =>
      sea.heightAt(
        right * wavelength * Math.sin(bearing),
        -right * wavelength * Math.cos(bearing),
        cycles,
      ) / wavelength;
    drawFloat(sketch, 0, heightAt(0), (heightAt(0.02) - heightAt(-0.02)) / 0.04);
  }

  private adaptSize(taken: number, lines: number): void {
    if (this.timings.push(taken) < TIMINGS) return;
    const typical = median(this.timings.splice(0));
    if (typical > PAINT_TIME.min && typical < PAINT_TIME.max) return;
    this.lines = Math.round(
      clamp(lines * Math.sqrt(PAINT_TIME.target / typical), LINES.min, LINES.max),
    );
  }
}
