/** The `water` look on the CPU: `looks.wgsl` without the caustics' coloured fringes. */
import { distanceInside } from '../../../../physics/dish/shapes.ts';
import { smoothstep } from '../../../../physics/numerics/scalar.ts';
import { floor } from '../tables/room.ts';
import { TABLE_SIZE, toSrgb } from '../tables/table.ts';
import { showsFloor, VIEW, type View } from '../view.ts';
import { LINEAR, pixelOf, type Sampler } from './pixels.ts';
import type { Scanline } from './scanline.ts';

/** Light, in steps of 1/TONE_STEPS up to where it is white, to sRGB bytes. */
const TONE_STEPS = 1024;
const TONE = Uint8Array.from({ length: 6 * TONE_STEPS }, (_, step) =>
  Math.round(255 * toSrgb(1 - Math.exp(-(step + 0.5) / TONE_STEPS))),
);

/** As in `surface.wgsl`. */
const SLANT = [0.03, -0.035];

function tone(light: number): number {
  return light < 6 ? TONE[(light * TONE_STEPS) | 0] : 255;
}

export class Water {
  private readonly scan: Scanline;
  /** For each pixel: the slopes, whether the lamp reaches it, and the glaze's depth of colour. */
  private readonly slopeX: Float32Array;
  private readonly slopeY: Float32Array;
  private readonly lit: Float32Array;
  private readonly pool: Float32Array;
  /** The lamp's light on the floor, at half the resolution, so that a texel averages four rays. */
  private readonly lamp: Float32Array;
  private readonly side: number;

  constructor(scan: Scanline) {
    const { size, halfSpan } = scan;
    const { grid } = scan.relief;
    this.scan = scan;
    this.slopeX = new Float32Array(size * size);
    this.slopeY = new Float32Array(size * size);
    this.lit = new Float32Array(size * size);
    this.pool = new Float32Array(size * size);
    this.side = (size >> 1) + 2;
    this.lamp = new Float32Array(this.side ** 2);
    for (let pixel = 0; pixel < size * size; pixel++) {
      const x = (2 * (pixel % size) + 1) / size - 1;
      const y = (2 * Math.floor(pixel / size) + 1) / size - 1;
      const inside = (2 * distanceInside(grid, x * halfSpan, y * halfSpan)) / grid.width;
      this.lit[pixel] = smoothstep(-0.015, 0.025, inside);
      this.pool[pixel] = 1 - 0.6 * smoothstep(0, 1.3, Math.sqrt((x - 0.1) ** 2 + (y + 0.1) ** 2));
    }
  }

  /** The first of two passes: the slopes, and where each pixel's ray of the lamp lands. */
  castRays(view: View): void {
    const { scan, slopeX, slopeY } = this;
    const { size } = scan;
    this.lamp.fill(0);
    for (let row = 0; row < size; row++) {
      scan.moveTo(row);
      slopeX.set(scan.sample(0), row * size);
      slopeY.set(scan.sample(1), row * size);
      if (showsFloor(view)) this.castRow(view);
    }
    if (showsFloor(view)) this.soften();
  }

  private castRow(view: View): void {
    const { slopeX, slopeY, lit, lamp, side } = this;
    const { size, row, start, end, halfSpan } = this.scan;
    const texelsPerMm = size / (4 * halfSpan);
    const lever = view[VIEW.lever] * texelsPerMm;
    const slantX = SLANT[0] * view[VIEW.halfSize] * texelsPerMm;
    const slantY = SLANT[1] * view[VIEW.halfSize] * texelsPerMm;
    for (let i = start, pixel = row * size + start; i < end; i++, pixel++) {
      const x = 0.5 * i + slantX + lever * slopeX[pixel];
      const y = 0.5 * row + slantY + lever * slopeY[pixel];
      if (!(x >= 0 && y >= 0 && x < side - 1 && y < side - 1)) continue;
      const at = (y | 0) * side + (x | 0);
      const right = x - (x | 0);
      const above = 0.25 * lit[pixel] * (y - (y | 0));
      const below = 0.25 * lit[pixel] - above;
      lamp[at] += below - below * right;
      lamp[at + 1] += below * right;
      lamp[at + side] += above - above * right;
      lamp[at + side + 1] += above * right;
    }
  }

  /** Where rays spread out they leave a lattice of their own, which this smooths away. */
  private soften(): void {
    const { lamp, side } = this;
    for (let at = 0; at < lamp.length - side - 1; at++) {
      lamp[at] = 0.25 * (lamp[at] + lamp[at + 1] + lamp[at + side] + lamp[at + side + 1]);
    }
  }

  paintRow(view: View, room: Sampler, pixels: Int32Array): void {
    const { slopeX, slopeY, pool, lamp, side } = this;
    const { size, row, start, end, halfSpan } = this.scan;
    const [red, green, blue, gloss] = view.subarray(VIEW.tint);
    const [cos, sin] = view.subarray(VIEW.turn);
    const reach = 1 / (2.4 * view[VIEW.fullSlope]);
    const lever = (0.22 * view[VIEW.lever] * size) / (2 * halfSpan);
    const level = size < 600 ? 1 : 0;
    const glazes = floor()[level];
    const tile = TABLE_SIZE >> level;
    const perPixel = (3 * tile) / size;
    const tiltUp = 0.045 * ((2 * row + 1) / size - 1);
    for (let i = start, pixel = row * size + start; i < end; i++, pixel++) {
      const tiltX = 0.045 * ((2 * i + 1) / size - 1) - slopeX[pixel];
      const tiltY = tiltUp - slopeY[pixel];
      const above = room.at(
        0.5 + reach * (cos * tiltX - sin * tiltY),
        0.5 + reach * (sin * tiltX + cos * tiltY),
        i,
      );

      const floorX = Math.min(Math.max(i + lever * slopeX[pixel], 1), size - 1);
      const floorY = Math.min(Math.max(row + lever * slopeY[pixel], 1), size - 1);
      // Softening moved the light by half a texel.
      const x = 0.5 * floorX - 0.5;
      const y = 0.5 * floorY - 0.5;
      const at = (y | 0) * side + (x | 0);
      const right = x - (x | 0);
      const lower = lamp[at] + right * (lamp[at + 1] - lamp[at]);
      const upper = lamp[at + side] + right * (lamp[at + side + 1] - lamp[at + side]);
      const light = lower + (y - (y | 0)) * (upper - lower);
      const texel = ((floorY * perPixel) & (tile - 1)) * tile + ((floorX * perPixel) & (tile - 1));
      const glaze = pool[pixel] * LINEAR[glazes[4 * texel + 1]];
      const direct = 0.85 * light;
      const burn = green * light * light;
      pixels[i] = pixelOf(
        tone(glaze * (red * (0.06 + direct) + 0.13 * burn) + gloss * LINEAR[above & 255]),
        tone(glaze * (green * (0.1 + direct) + 0.1 * burn) + gloss * LINEAR[(above >> 8) & 255]),
        tone(glaze * (blue * (0.22 + direct) + 0.06 * burn) + gloss * LINEAR[(above >> 16) & 255]),
      );
    }
  }
}
