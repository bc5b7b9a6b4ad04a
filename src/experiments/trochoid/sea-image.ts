/**
 * Paints a sea in perspective from its height map. The map is a fan, of rows across the line of
 * sight. They are painted from near to far, each only where it rises above those before it.
 */
import type { Row, Sea, SeaSetup } from '../../physics/sea/sea.ts';
import { Shader, type Light } from './light.ts';

/** In wavelengths: the eye's height, and its distance from the buoy and the nearest and farthest rows. */
export const EYE = 0.42;
export const TO_BUOY = 1.35;
const NEAREST = 0.3;
const FARTHEST = 60;
/** In picture widths: the focal length, and the horizon's distance from the top. */
export const FOCAL = 1.1;
export const HORIZON = 0.26;
/**
 * The columns of pixels, and the rows of the map, for each line of pixels. Waves seen at a slant
 * are wide and low, so pixels can be wide too.
 */
const COLUMNS = 0.5;
const ROWS = 0.5;

/** A picture of the sea with a fixed number of lines and a fixed light. It is stretched to a square when drawn. */
export class SeaImage {
  readonly canvas = document.createElement('canvas');

  private readonly columns: number;
  private readonly shader: Shader;
  private readonly image: ImageData;
  /** The sky, over a sea of haze. */
  private readonly backdrop: Uint8ClampedArray;
  private readonly row: Row;
  /** For each column: the top of what is painted, and the last row's line, lift and slopes. */
  private readonly tops: Int32Array;
  private readonly last: Float32Array;

  constructor(
    readonly lines: number,
    readonly light: Light,
  ) {
    const columns = (this.columns = this.canvas.width = Math.ceil(COLUMNS * lines));
    this.canvas.height = lines;
    this.shader = new Shader(light);
    this.image = new ImageData(columns, lines);
    this.row = {
      x: 0,
      y: 0,
      strideX: 0,
      strideY: 0,
      finest: 0,
      values: new Float32Array(3 * columns),
    };
    this.tops = new Int32Array(columns);
    this.last = new Float32Array(4 * columns);
    const { data } = this.image;
    const horizon = Math.ceil(HORIZON * lines);
    for (let i = 0; i < columns * (horizon + 1); i++) {
      this.lookThrough(i % columns, Math.min(Math.floor(i / columns), HORIZON * lines));
      this.shader.sky();
      data[4 * i] = this.shader.red;
      data[4 * i + 1] = this.shader.green;
      data[4 * i + 2] = this.shader.blue;
      data[4 * i + 3] = 255;
    }
    // The haze has the colour of the horizon, all the way down.
    for (let line = horizon + 1; line < lines; line++)
      data.copyWithin(4 * columns * line, 4 * columns * horizon, 4 * columns * (horizon + 1));
    this.backdrop = this.image.data.slice();
  }

  /** The eye looks along `bearing` radians from the x axis. */
  paint(sea: Sea, setup: SeaSetup, bearing: number, cycles: number): void {
    const { lines, row } = this;
    const { wavelength } = setup;
    const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
    const rows = Math.round(ROWS * lines);
    this.image.data.set(this.backdrop);
    this.tops.fill(lines);
    // The previous row starts far below the picture, so that the first row is not blended with it.
    for (let column = 0; column < this.columns; column++) this.last[4 * column] = 1e9;
    let before = NEAREST;
    for (let i = 0; i <= rows; i++) {
      // Rows are closer together in front, where they are seen from above.
      const distance = NEAREST * (FARTHEST / NEAREST) ** ((0.55 + (0.45 * i) / rows) * (i / rows));
      const ahead = wavelength * (distance - TO_BUOY);
      const half = (wavelength * distance) / (2 * FOCAL);
      row.x = ahead * cos - half * sin;
      row.y = ahead * sin + half * cos;
      row.strideX = (2 * half * sin) / this.columns;
      row.strideY = (-2 * half * cos) / this.columns;
      row.finest = 3 * wavelength * (distance - before);
      sea.sample(row, cycles);
      this.paintRow(distance, setup, cos, sin);
      before = distance;
    }
    this.canvas.getContext('2d')!.putImageData(this.image, 0, 0);
  }

  private lookThrough(column: number, line: number): void {
    const { shader } = this;
    const across = (column / this.columns - 0.5) / FOCAL;
    const up = (HORIZON - line / this.lines) / FOCAL;
    shader.y = 1 / Math.sqrt(across * across + 1 + up * up);
    shader.x = across * shader.y;
    shader.z = up * shader.y;
  }

  /** `distance` is in wavelengths. */
  private paintRow(
    distance: number,
    { wavelength, sharpness }: SeaSetup,
    cos: number,
    sin: number,
  ): void {
    const { columns, lines, tops, last, shader, backdrop } = this;
    const { values } = this.row;
    const { data } = this.image;
    const haze = (distance / (distance + 14)) ** 2;
    // A height of this many wavelengths counts as a whole crest.
    const crest = 0.13 * sharpness + 1e-6;
    for (let column = 0; column < columns; column++) {
      const height = values[3 * column] / wavelength;
      const slopeX = values[3 * column + 1] * sin - values[3 * column + 2] * cos;
      const slopeY = values[3 * column + 1] * cos + values[3 * column + 2] * sin;
      const lift = 0.5 + (0.5 * height) / (crest + 0.3 * Math.abs(height));
      const down = lines * (HORIZON + (FOCAL * (EYE - height)) / distance);
      const top = Math.max(0, Math.ceil(down)) | 0;
      const kept = 4 * column;
      for (let line = top; line < tops[column]; line++) {
        // How far this pixel is from this row back to the last.
        const back = (line - down) / (last[kept] - down);
        this.lookThrough(column, line);
        shader.lift = lift + back * (last[kept + 1] - lift);
        shader.slopeX = slopeX + back * (last[kept + 2] - slopeX);
        shader.slopeY = slopeY + back * (last[kept + 3] - slopeY);
        shader.water();
        const pixel = 4 * (line * columns + column);
        data[pixel] = shader.red + haze * (backdrop[pixel] - shader.red);
        data[pixel + 1] = shader.green + haze * (backdrop[pixel + 1] - shader.green);
        data[pixel + 2] = shader.blue + haze * (backdrop[pixel + 2] - shader.blue);
      }
      if (top < tops[column]) tops[column] = top;
      last[kept] = down;
      last[kept + 1] = lift;
      last[kept + 2] = slopeX;
      last[kept + 3] = slopeY;
    }
  }
}
