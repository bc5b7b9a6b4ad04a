/**
 * Reads a table as a GPU's sampler does: from a smaller level where the position changes quickly.
 *
 * It goes by half levels, called stages, and holds an image for each, so that a pixel needs only one
 * look-up. An odd stage mixes two levels. Its texels are half as far apart as the finer level's,
 * which puts one on every texel of both, and so it blurs neither.
 */
import { TABLE_LEVELS, TABLE_SIZE, type LookupTexture } from '../tables/table.ts';
import { mixPixels, pixelAt, fastClamp } from './pixels.ts';
import type { Scanline } from './scanline.ts';

/** A position in a table runs from 0 to this, in 512ths of a texel. */
export const TABLE_SPAN = 512 * TABLE_SIZE;

/** 2¹⁷ × 1.4 × the square of a step's length in texels. Steps of over 128 texels wrap round. */
function squared(x: number, y: number): number {
  return Math.imul((Math.imul(x, x) + Math.imul(y, y)) >>> 10, 717);
}

export class Sampler {
  /** The stages' images, one after another, each with a border. */
  private readonly texels = new Int32Array(7 * TABLE_SIZE ** 2);
  /**
   * The stage for each count of leading zeros in `squared`. From the top down, the bits hold its
   * first texel, its offset (0 or 128), and the shift from a position to 256ths of its texels.
   */
  private readonly stages = new Int32Array(33);

  constructor(readonly table: LookupTexture) {
    const { texels, stages } = this;
    const levels = table.map((bytes) => new Int32Array(bytes.buffer));
    const inLevel = (level: number, x: number, y: number): number => {
      const side = TABLE_SIZE >> level;
      const atX = fastClamp((x >> (level + 1)) - 128, 0, 256 * side - 257);
      const atY = fastClamp((y >> (level + 1)) - 128, 0, 256 * side - 257);
      return pixelAt(levels[level], 0, side, atX, atY);
    };
    for (let stage = 0, at = 0; stage < 2 * TABLE_LEVELS - 1; stage++) {
      const level = stage >> 1;
      const shift = stage & 1 ? level : level + 1;
      const offset = stage & 1 ? 0 : 128;
      const side = ((2 * TABLE_SIZE) >> shift) + 2;
      stages.fill((at << 8) | offset | shift, 0, stage ? 15 - stage : 33);
      for (let row = 0; row < side; row++) {
        for (let column = 0; column < side; column++) {
          const x = (256 * column - offset) << shift;
          const y = (256 * row - offset) << shift;
          const finer = inLevel(level, x, y);
          texels[at++] = stage & 1 ? mixPixels(finer, inLevel(level + 1, x, y), 128) : finer;
        }
      }
    }
  }

  /** Turns the row's coordinates into its colours. Call it for the rows in order. */
  read({ start, end, texCoords, texCoordsBelow, colours }: Scanline): void {
    const { texels, stages } = this;
    // Two short loops are faster than one long one, since the processor overlaps more of their turns.
    for (let i = start, leftX = 0, leftY = 0; i < end; i++) {
      const x = texCoords[2 * i];
      const y = texCoords[2 * i + 1];
      const across = squared(x - leftX, y - leftY);
      const up = squared(x - texCoordsBelow[2 * i], y - texCoordsBelow[2 * i + 1]);
      colours[i] = stages[Math.clz32(across | up)];
      leftX = x;
      leftY = y;
    }
    texCoordsBelow.set(texCoords);
    for (let i = start; i < end; i++) {
      const stage = colours[i];
      // A shift takes only the lowest five bits of its count.
      const x = (fastClamp(texCoords[2 * i], 0, TABLE_SPAN) >> stage) + (stage & 128);
      const y = (fastClamp(texCoords[2 * i + 1], 0, TABLE_SPAN) >> stage) + (stage & 128);
      colours[i] = pixelAt(texels, stage >> 8, ((2 * TABLE_SIZE) >> stage) + 2, x, y);
    }
  }
}
