/**
 * A table, laid out to be read as a GPU's sampler reads it: from a smaller level where the position changes quickly.
 *
 * It goes by half levels, called stages, and holds an image for each, so that a pixel needs only one
 * look-up. An odd stage mixes two levels. Its texels are half as far apart as the finer level's,
 * which puts one on every texel of both, and so it blurs neither.
 */
import { TABLE_LEVELS, TABLE_SIZE, type LookupTexture } from '../tables/table.ts';
import { LINEAR, mixPixels, pixelAt, fastClamp } from './pixels.ts';

/** Room for all the stages' images. */
export const SAMPLER_TEXELS = 8 * TABLE_SIZE ** 2;
const STAGES = 2 * TABLE_LEVELS - 1;
/** Each image starts at a multiple of this, so that a byte can say where. */
const BLOCK = 4096;

export class Sampler {
  /** The stages' images, one after another, each with a border. */
  readonly texels = new Int32Array(SAMPLER_TEXELS);
  /** The first block of each stage. */
  readonly firsts = new Uint8Array(STAGES);

  /** With `roots`, a byte holds the square root of its light, which a kernel can undo without a table. */
  constructor(
    readonly table: LookupTexture,
    roots: boolean,
  ) {
    const { texels, firsts } = this;
    const levels = table.map(
      (bytes) =>
        new Int32Array(
          (roots ? bytes.map((byte) => 0.5 + 255 * Math.sqrt(LINEAR[byte])) : bytes).buffer,
        ),
    );
    const inLevel = (level: number, x: number, y: number): number => {
      const side = TABLE_SIZE >> level;
      const atX = fastClamp((x >> (level + 1)) - 128, 0, 256 * side - 257);
      const atY = fastClamp((y >> (level + 1)) - 128, 0, 256 * side - 257);
      return pixelAt(levels[level], side, atX, atY);
    };
    for (let stage = 0, at = 0; stage < STAGES; stage++) {
      const level = stage >> 1;
      const shift = stage & 1 ? level : level + 1;
      const offset = stage & 1 ? 0 : 128;
      const side = ((2 * TABLE_SIZE) >> shift) + 2;
      firsts[stage] = Math.ceil(at / BLOCK);
      at = BLOCK * firsts[stage];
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
}
