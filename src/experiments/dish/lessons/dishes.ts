/** Dishes for the lessons, chosen from the theory so that each shows what it is meant to. */
import { formatNumber } from '../../../core/numbers.ts';
import type { Values } from '../../../core/settings.ts';
import { predictDish, type DishSetup } from '../../../physics/faraday/model.ts';
import { inviscidAngularFrequency, layerOf } from '../../../physics/liquid/layer.ts';
import { chosenLiquid, LIQUIDS } from '../../../physics/liquid/liquids.ts';
import { exactOnset } from '../../../physics/liquid/onset.ts';
import { besselSlopeZeros } from '../../../physics/numerics/bessel.ts';
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { findRoot } from '../../../physics/numerics/search.ts';
import { text } from './strings.ts';

/** The settings of a dish, with none left to the defaults. */
export type LessonDishSetup = { [Name in keyof DishSetup]: DishSetup[Name] };

const PLAIN: LessonDishSetup = {
  ...LIQUIDS.water,
  liquid: 'water',
  frequency: 40,
  amplitude: 0,
  depth: 10,
  width: 100,
  shape: 'round',
  surface: 'clean',
  wallFriction: true,
  quality: 'auto',
};

/** The line under the stage in a lesson. It states the shaking, and nothing about the waves. */
export function describeShaking({ frequency, amplitude }: Values): string {
  return text().shakenAt(formatNumber(Number(frequency), 4), formatNumber(Number(amplitude)));
}

/** Names settings of the dish, for a lesson's `lockable` list. */
export function dishSettings(...names: string[]): [string, string][] {
  return names.map((name) => ['dish', name]);
}

export function dishWith(changes: Partial<LessonDishSetup>): LessonDishSetup {
  return { ...PLAIN, ...changes };
}

/** The dish, shaken at this multiple of its threshold. */
export function shakenAt(multiple: number, dish: LessonDishSetup): LessonDishSetup {
  return { ...dish, amplitude: toDigits(multiple * predictDish(dish).dishThreshold.amplitude, 3) };
}

/** kr at the wall, for the mode Jₘ(kr) cos mθ that has `rings` crests and troughs along a radius. */
export function wallRoot(m: number, rings: number): number {
  const roots: number[] = [];
  for (let from = 0; roots.length < rings; from += 2) {
    roots.push(
      ...besselSlopeZeros(from, from + 2)
        .filter((zero) => zero.m === m)
        .map(({ root }) => root),
    );
  }
  return roots[rings - 1];
}

/** A round dish, at the frequency that favours the mode with this `root`. */
export function resonantWith(root: number, dish: LessonDishSetup): LessonDishSetup {
  const layer = layerOf(chosenLiquid(dish), dish.depth, dish.surface);
  const wavenumber = (2 * root) / dish.width;
  const near = inviscidAngularFrequency(layer, wavenumber) / Math.PI;
  const error = (frequency: number): number => exactOnset(layer, frequency).wavenumber - wavenumber;
  return { ...dish, frequency: toDigits(findRoot(error, 0.8 * near, 1.05 * near), 4) };
}

/** By the arguments of `oilInMode`. Each takes many searches for an onset. */
const oilDishes = new Map<string, Values & LessonDishSetup>();

/** Oil is viscous enough to settle at once, and the height map shows crests and nodes plainly. */
export function oilInMode(
  m: number,
  rings: number,
  width: number,
  depth: number,
): Values & LessonDishSetup {
  const key = [m, rings, width, depth].join();
  if (!oilDishes.has(key)) {
    const resonant = resonantWith(wallRoot(m, rings), dishWith({ liquid: 'oil-5', width, depth }));
    oilDishes.set(key, { ...shakenAt(1.25, resonant), look: 'height' });
  }
  return oilDishes.get(key)!;
}
