/** The states that a dish starts from. */
import type { Surface } from '../liquid/surface.ts';
import { hash, OPENING_SEED, signedNoise } from '../numerics/hash.ts';
import { SLOPE_DIFFUSION } from './coefficients.ts';
import { forEachWetCell, type Grid } from './grid.ts';
import { feltAmplitude, type DishModel, type Prediction } from './model.ts';
import { modeShape, modesInShell, shellThickness, type Mode, type Shaping } from './modes.ts';
import { flatSurface, removeMean, rmsHeight } from './surface.ts';

/** mm: about the level at which the steps' own noise holds still water. */
const FAINT_NOISE = 1e-5;
/** An rms slope far above the noise, from which waves have room to grow exponentially. */
export const FAINT_START = 0.0008;
const FEWEST_STRIPES = 8;
const RANDOM_WAVES = 12;
const STEEPEST_START = 0.16;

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

/** Waves of one wavenumber from all directions, for a dish whose modes are unknown. */
function randomWaves(k: number): Shaping {
  const waves = Array.from({ length: RANDOM_WAVES }, (_, i) => {
    const angle = (Math.PI * (i + 0.5)) / (2 * RANDOM_WAVES);
    const size = signedNoise(hash(OPENING_SEED), i);
    return { across: k * Math.cos(angle), up: k * Math.sin(angle), size };
  });
  // Cosines share the dish's two mirror lines.
  return (x, y) =>
    waves.reduce(
      (sum, { across, up, size }) => sum + size * Math.cos(across * x) * Math.cos(up * y),
      0,
    );
}

/** Three waves, one facing each pair of a hexagon's walls. */
export function honeycomb({ onset: { wavenumber: k } }: Prediction): Shaping {
  return (x, y) =>
    -Math.cos(k * y) - 2 * Math.cos((k * y) / 2) * Math.cos((Math.sqrt(3) * k * x) / 2);
}

/** Straight crests, with the number of half waves across the width that comes nearest to kc. */
export function stripes({ setup, onset }: Prediction): Shaping {
  const halfWaves = Math.max(1, Math.round((onset.wavenumber * setup.width) / Math.PI));
  return (x) => Math.cos(Math.PI * halfWaves * (x / setup.width + 0.5));
}

/** The sum of a round dish's modes of these orders, each the nearest to kc. */
export function sumOfOrders({ setup, onset }: Prediction, orders: readonly number[]): Shaping {
  const nearest = Math.floor(onset.wavenumber / shellThickness(setup));
  const modes = [0, -1, 1, -2, 2].flatMap((offset) => modesInShell(setup, nearest + offset));
  const parts = orders.map((order) =>
    modeShape(
      setup,
      modes.find(({ m }) => m === order)!,
    ),
  );
  return (x, y) => parts.reduce((sum, heightAt) => sum + heightAt(x, y), 0);
}

/**
 * The rms slope at which growth stops: where the steepness adds as much damping as the excess
 * shaking can pay for. The factor depends on the mode's shape; this one suits the default dish.
 */
export function grownSlope(prediction: Prediction): number {
  const excess = feltAmplitude(prediction) / prediction.dishThreshold.amplitude - 1;
  return Math.min(STEEPEST_START, Math.sqrt((6 * Math.max(0, excess)) / SLOPE_DIFFUSION));
}

/** The mode that a head start takes, if the dish's modes are known. */
export function openingMode({ setup, dishThreshold, rules }: DishModel): Mode | undefined {
  const { mode } = dishThreshold;
  if (!mode || setup.shape !== 'square') return mode;
  // A viscous liquid ends up in stripes, and its wide tongue takes in the nearest that fit.
  const m = Math.round((mode.wavenumber * setup.width) / Math.PI);
  const viscous = rules.coefficients.slopeDrag > 0.3 * rules.coefficients.slopeDiffusion;
  return viscous && m >= FEWEST_STRIPES
    ? { wavenumber: (Math.PI * m) / setup.width, m, n: 0 }
    : mode;
}

/**
 * A head start, since water takes many seconds to grow from noise: the least stable mode, at about
 * the height where its growth would stop. Below the threshold the surface is still, unless an rms
 * `slope` is given. `shaping` replaces the mode. It belongs at phase zero of the shaking.
 */
export function grownSurface(
  model: DishModel,
  slope: number = grownSlope(model),
  shaping?: Shaping,
): Surface {
  const { grid, onset, setup } = model;
  const surface = stillSurface(grid, OPENING_SEED);
  const mode = openingMode(model);
  const fits = mode !== undefined || model.wavelength < setup.width;
  if (slope === 0 || !fits) return surface;

  const k = mode?.wavenumber ?? onset.wavenumber;
  const heightAt = shaping ?? (mode ? modeShape(setup, mode) : randomWaves(k));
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
