/** How a surface and its grid lie in GPU memory, where the solvers write them and the renderers read them. */
import type { Surface } from '../physics/liquid/surface.ts';
import { INTERIOR, OUTSIDE, type Grid } from '../physics/surface/grid.ts';
import type { Bindings } from './webgl2.ts';

type Floats = Float32Array<ArrayBuffer>;

/** Buffers or textures that a solver lends to the renderer, so that neither needs a second copy. */
export interface SharedFields<Field> {
  /** As `packSurface` lays it out. */
  readonly surface: Field;
  /** As `packCells` lays them out, and the grid's wall records. */
  readonly cells?: Field;
  readonly wall?: Field;
}

/** WebGL2's texture units and uniform block bindings, by the names that the shaders use. */
export const UNIT = {
  previous: 0,
  cells: 1,
  wall: 2,
  earlier: 3,
  relief: 4,
  lookTable: 5,
  floorTable: 6,
  caustics: 7,
  distances: 8,
  medium: 9,
};
export const BLOCK = { Step: 0, Coefficients: 1, View: 2 };
export const BINDINGS: Bindings = { samplers: Object.keys(UNIT), blocks: Object.keys(BLOCK) };

/** One float a cell: an interior cell's distance, −1 outside, or −2 minus its wall record's number. */
export function packCells({ record, distance }: Grid): Floats {
  const packed = new Float32Array(record.length);
  for (let cell = 0; cell < record.length; cell++) {
    const kind = record[cell];
    packed[cell] = kind === INTERIOR ? distance[cell] : kind === OUTSIDE ? -1 : -2 - kind;
  }
  return packed;
}

/** Each cell's height and velocity, side by side. It fills `spare` if that is of the right length. */
export function packSurface({ height, velocity }: Surface, spare?: Floats): Floats {
  const packed = spare?.length === 2 * height.length ? spare : new Float32Array(2 * height.length);
  for (let cell = 0; cell < height.length; cell++) {
    packed[2 * cell] = height[cell];
    packed[2 * cell + 1] = velocity[cell];
  }
  return packed;
}
