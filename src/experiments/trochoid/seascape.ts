import { clamp, DEGREE, median } from '../../physics/numerics/scalar.ts';
import type { Sea } from '../../physics/sea/sea.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { drawFloat } from './float.ts';
import { DAY, DUSK } from './light.ts';
import { EYE, FOCAL, HORIZON, Plate, TO_BUOY } from './plate.ts';
import type { TrochoidSettings } from './settings.ts';

/** Lines in a moving picture. */
const LINES = { least: 220, first: 440, most: 900 };
/** ms that painting takes. Between `cheap` and `dear` the picture's size is left alone. */
const PAINTING = { cheap: 4, aim: 6.5, dear: 9 };
/** Pictures that are timed before each judgement. */
const TIMINGS = 30;

/** The sea and its buoy, as sharp as the processor can paint in a frame. */
export class Seascape {
  /** One for each sketch, since the stage and a film may both be running. */
  private readonly plates = new WeakMap<Sketch, Plate>();
  private lines = LINES.first;
  private readonly timings: number[] = [];

  /** `cycles` is the sea's time. The buoy is at its origin. */
  draw(sketch: Sketch, sea: Sea, settings: TrochoidSettings, cycles: number): void {
    const { context, canvas } = sketch;
    const { wavelength, turn } = settings;
    const light = sketch.dark ? DUSK : DAY;
    const lines = sketch.still ? canvas.width : Math.min(canvas.width, this.lines);
    let plate = this.plates.get(sketch);
    if (plate?.lines !== lines || plate.light !== light)
      this.plates.set(sketch, (plate = new Plate(lines, light)));
    const bearing = (turn + 90) * DEGREE;
    const began = performance.now();
    plate.paint(sea, settings, bearing, cycles);
    if (!sketch.still) this.time(performance.now() - began, lines);
    context.drawImage(plate.canvas, 0, 0, sketch.size, sketch.size);

    // In wavelengths, at the buoy's distance.
    const span = TO_BUOY / FOCAL;
    sketch.look(0, EYE - (0.5 - HORIZON) * span, span);
    const heightAt = (right: number): number =>
      sea.heightAt(
        right * wavelength * Math.sin(bearing),
        -right * wavelength * Math.cos(bearing),
        cycles,
      ) / wavelength;
    drawFloat(sketch, 0, heightAt(0), (heightAt(0.02) - heightAt(-0.02)) / 0.04);
  }

  private time(taken: number, lines: number): void {
    if (this.timings.push(taken) < TIMINGS) return;
    const usual = median(this.timings.splice(0));
    if (usual > PAINTING.cheap && usual < PAINTING.dear) return;
    this.lines = Math.round(
      clamp(lines * Math.sqrt(PAINTING.aim / usual), LINES.least, LINES.most),
    );
  }
}
