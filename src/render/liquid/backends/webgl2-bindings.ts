import type { Bindings } from '../../../gpu/webgl2.ts';

/** Texture units and uniform block bindings, by the names that the shaders use. */
export const UNIT = {
  previous: 0,
  cells: 1,
  wall: 2,
  earlier: 3,
  relief: 4,
  lookTable: 5,
  floorTable: 6,
  caustics: 7,
};
export const BLOCK = { Step: 0, Coefficients: 1, View: 2 };
export const BINDINGS: Bindings = { samplers: Object.keys(UNIT), blocks: Object.keys(BLOCK) };
