/** The states that a dish starts from. */
import type { Surface } from '../liquid/surface.ts';
import { hash, OPENING_SEED, signedNoise } from '../numerics/hash.ts';
import { forEachWetCell, type Grid } from '../surface/grid.ts';
import { settledSlope } from './heights.ts';
import {
  feltAmplitude,
  modelDish,
  type DishModel,
  type DishSetup,
  type Prediction,
} from './model.ts';
import {
  modeShape,
  modesInShell,
  shellThickness,
  type Mode,
  type HeightFunction,
} from './modes.ts';
import { flatSurface, removeMean, rmsHeight } from '../surface/surface.ts';

/** About the height, in mm, that the noise of the steps produces on still water. */
const FAINT_NOISE = 1e-5;
/** An rms slope far above the noise, from which waves have room to grow exponentially. */
export const FAINT_START = 0.0008;
const MIN_STRIPES = 8;
const MAX_START_SLOPE = 0.16;

/** Flat but for faint noise. */
export function stillSurface(grid: Grid, seed: number): Surface {
  const surface = flatSurface(grid);
  const key = hash(~seed);
  forEachWetCell(grid, (cell, _x, _y, mass) => {
    surface.height[cell] = FAINT_NOISE * mass * signedNoise(key, cell);
  });
  removeMean(grid, surface.height);
  return surface;
}

/** Three waves, one facing each pair of a hexagon's walls. */
function honeycomb({ onset: { wavenumber: k } }: Prediction): HeightFunction {
  return (x, y) =>
    -Math.cos(k * y) - 2 * Math.cos((k * y) / 2) * Math.cos((Math.sqrt(3) * k * x) / 2);
}

/** Straight crests, with the number of half waves across the width that comes nearest to kc. */
function stripes({ setup, onset }: Prediction): HeightFunction {
  const halfWaves = Math.max(1, Math.round((onset.wavenumber * setup.width) / Math.PI));
  return (x) => Math.cos(Math.PI * halfWaves * (x / setup.width + 0.5));
}

/** The sum of a round dish's modes of these orders, each the nearest to kc. */
function sumOfOrders({ setup, onset }: Prediction, orders: readonly number[]): HeightFunction {
  const nearest = Math.floor(onset.wavenumber / shellThickness(setup));
  const modes = [0, -1, 1, -2, 2].flatMap((offset) => modesInShell(setup, nearest + offset));
  const modeOf = (order: number): Mode => modes.find(({ m }) => m === order)!;
  const parts = orders.map((order) => modeShape(setup, modeOf(order)));
  return (x, y) => parts.reduce((sum, heightAt) => sum + heightAt(x, y), 0);
}

/** The rms slope at which growth stops, or the steepest that makes a smooth start. */
export function grownSlope(prediction: Prediction): number {
  const multiple = feltAmplitude(prediction) / prediction.dishThreshold.amplitude;
  return Math.min(MAX_START_SLOPE, settledSlope(prediction, multiple));
}

/** The mode that a head start takes. */
export function openingMode({ setup, dishThreshold, rules }: DishModel): Mode {
  const { mode } = dishThreshold;
  if (setup.shape !== 'square') return mode;
  // A viscous liquid ends up in stripes, and its wide tongue takes in the nearest that fit.
  const m = Math.round((mode.wavenumber * setup.width) / Math.PI);
  const viscous = rules.coefficients.slopeDrag > 0.3 * rules.coefficients.slopeDiffusion;
  return viscous && m >= MIN_STRIPES
    ? { ...mode, wavenumber: (Math.PI * m) / setup.width, m, n: 0 }
    : mode;
}

/**
 * A head start, since water takes many seconds to grow from noise: the least stable mode, at about
 * the height where its growth would stop. Below the threshold the surface is still, unless an rms
 * `slope` is given. `shaping` replaces the mode. The result is at phase zero of the shaking.
 */
export function grownSurface(
  model: DishModel,
  slope: number = grownSlope(model),
  shaping?: HeightFunction,
): Surface {
  const { grid, setup } = model;
  const surface = stillSurface(grid, OPENING_SEED);
  const mode = openingMode(model);
  if (slope === 0) return surface;

  const k = mode.wavenumber;
  const heightAt = shaping ?? modeShape(setup, mode);
  const shape = new Float32Array(surface.height.length);
  forEachWetCell(grid, (cell, x, y) => (shape[cell] = heightAt(x, y)));
  removeMean(grid, shape);

  const size = Math.min(slope / k, setup.depth / 8) / rmsHeight(grid, shape);
  // The wave that the shaking feeds goes as cos(πft − π/4).
  for (let cell = 0; cell < shape.length; cell++) {
    surface.height[cell] += Math.SQRT1_2 * size * shape[cell];
    surface.velocity[cell] = Math.SQRT1_2 * Math.PI * setup.frequency * size * shape[cell];
  }
  return surface;
}

/** A head start, as plain data that can go to a worker. */
export interface HeadStart {
  /** The rms slope, where the shaking alone would give it none. */
  readonly slope?: number;
  /** The shape, where it is not the dish's first mode. A list gives the orders of a round dish's modes. */
  readonly shaping?: 'honeycomb' | 'stripes' | readonly number[];
}

/** A head start, or still water with the noise of this seed. */
export type StartingWaves = HeadStart | { readonly seed: number };

export interface DishStart {
  readonly model: DishModel;
  readonly surface: Surface;
}

export function startDish(setup: DishSetup, waves: StartingWaves): DishStart {
  const model = modelDish(setup);
  if ('seed' in waves) return { model, surface: stillSurface(model.grid, waves.seed) };
  const { slope, shaping } = waves;
  const heightAt =
    typeof shaping === 'string'
      ? { honeycomb, stripes }[shaping](model)
      : shaping && sumOfOrders(model, shaping);
  return { model, surface: grownSurface(model, slope, heightAt) };
}
