/** The `water` look on the CPU: `looks.wgsl` without the caustics' coloured fringes. */
import { smoothstep } from '../../../../physics/numerics/scalar.ts';
import { distanceToWall } from '../picture-grid.ts';
import { floor } from '../tables/room.ts';
import { TABLE_SIZE, toSrgb } from '../tables/table.ts';
import { showsFloor, VIEW, type ViewUniforms } from '../view.ts';
import { LINEAR, pixelOf, fastClamp } from './pixels.ts';
import { SLOPES } from './relief.ts';
import { TABLE_SPAN, type Sampler } from './sampler.ts';
import type { Scanline } from './scanline.ts';

/** Light, in steps of 1/TONE_STEPS up to where it is white, to sRGB bytes. */
const TONE_STEPS = 1024;
const TONE = Uint8Array.from({ length: 6 * TONE_STEPS }, (_, step) =>
  Math.round(255 * toSrgb(1 - Math.exp(-(step + 0.5) / TONE_STEPS))),
);

/** As in `surface.wgsl`. */
const SLANT = [0.03, -0.035];

/** The light of one ray. Whole numbers add up faster than floats. */
const RAY = 128;
/** What a texel holds under flat water: four rays, shared out in 256ths, summed over four texels. */
const FLAT_LIGHT = 4 * RAY * 256 * 4;

function tone(steps: number): number {
  return steps < 6 * TONE_STEPS ? TONE[steps | 0] : 255;
}

export class Water {
  /** The slopes at each pixel, row by row. */
  readonly slopes: readonly Float32Array[];
  /** For each pixel: how much of a ray of the lamp reaches it, and the glaze's depth of colour. */
  private readonly lit: Uint8Array;
  private readonly vignette: Float32Array;
  /** The lamp's light on the floor, at half the resolution, so that a texel averages four rays. */
  private readonly lamp: Int32Array;
  private readonly side: number;
  /** The light and the glaze that each pixel of a row sees on the floor. */
  private readonly seen: Float64Array;
  /** The scanline that `lit` was computed for. */
  private litFor: Scanline | undefined;

  constructor(size: number) {
    this.slopes = Array.from({ length: size }, () => new Float32Array(2 * size));
    this.lit = new Uint8Array(size * size);
    this.vignette = new Float32Array(size * size).map((_, pixel) => {
      const x = (2 * (pixel % size) + 1) / size - 1;
      const y = (2 * Math.floor(pixel / size) + 1) / size - 1;
      return 1 - 0.6 * smoothstep(0, 1.3, Math.sqrt((x - 0.1) ** 2 + (y + 0.1) ** 2));
    });
    this.side = (size >> 1) + 2;
    this.lamp = new Int32Array(this.side ** 2);
    this.seen = new Float64Array(2 * size);
  }

  /** The first of two passes: the slopes, and where each pixel's ray of the lamp lands. */
  castRays(scan: Scanline, view: ViewUniforms): void {
    this.lamp.fill(0);
    for (let row = 0; row < scan.size; row++) {
      scan.moveTo(row);
      scan.sample(SLOPES, this.slopes[row]);
      if (this.litFor !== scan) this.castShadow(scan);
      if (showsFloor(view)) this.castRow(scan, view);
    }
    this.litFor = scan;
    if (showsFloor(view)) this.soften();
  }

  private castShadow({ size, row, start, end, halfSpan, relief: { grid } }: Scanline): void {
    const mm = (2 * halfSpan) / size;
    for (let i = start; i < end; i++) {
      const inside = distanceToWall(grid, mm * (i + 0.5) - halfSpan, mm * (row + 0.5) - halfSpan);
      this.lit[row * size + i] = 0.5 + RAY * smoothstep(-0.015, 0.025, (2 * inside) / grid.width);
    }
  }

  private castRow({ size, row, start, end, halfSpan }: Scanline, view: ViewUniforms): void {
    const { lit, lamp, side } = this;
    const slopes = this.slopes[row];
    // Positions are in 256ths of a texel, which makes 128 to a pixel.
    const perMm = (64 * size) / halfSpan;
    const lever = view[VIEW.lever] * perMm;
    const slantX = SLANT[0] * view[VIEW.slant] * perMm;
    const slantY = SLANT[1] * view[VIEW.slant] * perMm;
    const limit = 256 * (side - 1);
    for (let i = start, pixel = row * size + start; i < end; i++, pixel++) {
      const x = (128 * i + slantX + lever * slopes[2 * i]) | 0;
      const y = (128 * row + slantY + lever * slopes[2 * i + 1]) | 0;
      if (!(x > 0 && y > 0 && x < limit && y < limit)) continue;
      const at = (y >> 8) * side + (x >> 8);
      const above = lit[pixel] * (y & 255);
      const below = 256 * lit[pixel] - above;
      const belowRight = (below * (x & 255)) >> 8;
      const aboveRight = (above * (x & 255)) >> 8;
      lamp[at] += below - belowRight;
      lamp[at + 1] += belowRight;
      lamp[at + side] += above - aboveRight;
      lamp[at + side + 1] += aboveRight;
    }
  }

  /** Where rays spread out they leave a lattice of their own, which this smooths away. */
  private soften(): void {
    const { lamp, side } = this;
    for (let at = 0; at < lamp.length - side - 1; at++) {
      lamp[at] += lamp[at + 1] + lamp[at + side] + lamp[at + side + 1];
    }
  }

  /** It uses several short loops, since the processor then overlaps more of their iterations. */
  paintRow(scan: Scanline, view: ViewUniforms, environment: Sampler): void {
    this.lookUp(scan, view);
    environment.read(scan);
    this.lookDown(scan, view);
    this.shade(scan, view);
  }

  /** Finds the position in the room that each pixel mirrors. */
  private lookUp({ size, row, start, end, texCoords }: Scanline, view: ViewUniforms): void {
    const slopes = this.slopes[row];
    const reach = TABLE_SPAN / (2.4 * view[VIEW.fullSlope]);
    const cos = reach * view[VIEW.turn];
    const sin = reach * view[VIEW.turn + 1];
    const perPixel = 0.09 / size;
    const centre = (size - 1) / 2;
    for (let i = start; i < end; i++) {
      const x = perPixel * (i - centre) - slopes[2 * i];
      const y = perPixel * (row - centre) - slopes[2 * i + 1];
      texCoords[2 * i] = TABLE_SPAN / 2 + cos * x - sin * y;
      texCoords[2 * i + 1] = TABLE_SPAN / 2 + sin * x + cos * y;
    }
  }

  private lookDown({ size, row, start, end, halfSpan }: Scanline, view: ViewUniforms): void {
    const { vignette, lamp, side, seen } = this;
    const slopes = this.slopes[row];
    const lever = (0.22 * view[VIEW.lever] * size) / (2 * halfSpan);
    const level = size < 600 ? 1 : 0;
    const glazes = floor()[level];
    const tile = TABLE_SIZE >> level;
    const perPixel = (3 * tile) / size;
    for (let i = start, pixel = row * size + start; i < end; i++, pixel++) {
      const floorX = fastClamp(i + lever * slopes[2 * i], 1, size - 1);
      const floorY = fastClamp(row + lever * slopes[2 * i + 1], 1, size - 1);
      // Softening moved the light by half a texel.
      const x = 0.5 * floorX - 0.5;
      const y = 0.5 * floorY - 0.5;
      const at = (y | 0) * side + (x | 0);
      const right = x - (x | 0);
      const lower = lamp[at] + right * (lamp[at + 1] - lamp[at]);
      const upper = lamp[at + side] + right * (lamp[at + side + 1] - lamp[at + side]);
      const texel = ((floorY * perPixel) & (tile - 1)) * tile + ((floorX * perPixel) & (tile - 1));
      seen[2 * i] = (lower + (y - (y | 0)) * (upper - lower)) / FLAT_LIGHT;
      seen[2 * i + 1] = TONE_STEPS * vignette[pixel] * LINEAR[glazes[4 * texel + 1]];
    }
  }

  private shade({ start, end, colours }: Scanline, view: ViewUniforms): void {
    const { seen } = this;
    const red = view[VIEW.tint];
    const green = view[VIEW.tint + 1];
    const blue = view[VIEW.tint + 2];
    const gloss = TONE_STEPS * view[VIEW.gloss];
    for (let i = start; i < end; i++) {
      const light = seen[2 * i];
      const glaze = seen[2 * i + 1];
      const above = colours[i];
      const direct = 0.85 * light;
      const burn = green * light * light;
      colours[i] = pixelOf(
        tone(glaze * (red * (0.06 + direct) + 0.13 * burn) + gloss * LINEAR[above & 255]),
        tone(glaze * (green * (0.1 + direct) + 0.1 * burn) + gloss * LINEAR[(above >> 8) & 255]),
        tone(glaze * (blue * (0.22 + direct) + 0.06 * burn) + gloss * LINEAR[(above >> 16) & 255]),
      );
    }
  }
}
