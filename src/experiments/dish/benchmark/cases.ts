/** The dishes that the benchmark steps. */
import type { DishSetup } from '../../../physics/faraday/model.ts';
import { LIQUIDS } from '../../../physics/liquid/liquids.ts';

const WATER: DishSetup = {
  ...LIQUIDS.water,
  liquid: 'water',
  frequency: 40,
  amplitude: 0.18,
  depth: 10,
  surface: 'clean',
  shape: 'round',
  width: 100,
  wallFriction: true,
  quality: 'medium',
};

/** Smallest first. Each is shaken at about twice its threshold, so that it holds real waves. */
export const CASES = {
  40: WATER,
  80: { ...WATER, frequency: 80, amplitude: 0.4 },
  120: { ...WATER, frequency: 120, amplitude: 0.75 },
  240: { ...WATER, frequency: 240, amplitude: 2.2 },
  // The largest grid there is. It is square, so that nearly every cell is wet.
  1024: { ...WATER, frequency: 400, amplitude: 5, shape: 'square', width: 200, quality: 'high' },
} satisfies Record<string, DishSetup>;

export type CaseId = `${keyof typeof CASES}`;
export const CASE_IDS = Object.keys(CASES) as CaseId[];
