import type { SpecsOf, Values } from '../../core/settings.ts';
import type { DishSetup } from '../../physics/dish/model.ts';
import { LIQUIDS } from '../../physics/liquid/liquids.ts';
import type { Look } from './looks/view.ts';
import { text } from './strings.ts';

export type DishSettings = { [Name in keyof DishSetup]: DishSetup[Name] } & { readonly look: Look };

const isCustom = (settings: Values): boolean => settings.liquid === 'custom';

/** In the order of their controls. */
export const specs: SpecsOf<DishSettings> = {
  frequency: {
    kind: 'number',
    label: () => text().frequency,
    unit: 'Hz',
    min: 5,
    max: 400,
    default: 40,
    logarithmicAbove: 0,
    digits: 4,
    main: true,
  },
  amplitude: {
    kind: 'number',
    label: () => text().amplitude,
    unit: 'g',
    min: 0,
    max: 10,
    default: 0.18,
    logarithmicAbove: 0.01,
    main: true,
  },
  liquid: {
    kind: 'choice',
    label: () => text().liquid,
    options: () => text().liquids,
    default: 'water',
  },
  look: { kind: 'choice', label: () => text().look, options: () => text().looks, default: 'water' },
  density: {
    kind: 'number',
    label: () => text().density,
    unit: 'kg/m³',
    min: 500,
    max: 14000,
    default: LIQUIDS.water.density,
    logarithmicAbove: 0,
    applies: isCustom,
  },
  tension: {
    kind: 'number',
    label: () => text().tension,
    unit: 'mN/m',
    min: 10,
    max: 500,
    default: LIQUIDS.water.tension,
    logarithmicAbove: 0,
    applies: isCustom,
  },
  viscosity: {
    kind: 'number',
    label: () => text().viscosity,
    unit: 'mm²/s',
    min: 0.1,
    max: 200,
    default: LIQUIDS.water.viscosity,
    logarithmicAbove: 0,
    applies: isCustom,
  },
  shape: {
    kind: 'choice',
    label: () => text().shape,
    options: () => text().shapes,
    default: 'round',
  },
  surface: {
    kind: 'choice',
    label: () => text().surface,
    options: () => text().surfaces,
    default: 'clean',
  },
  width: { kind: 'number', label: () => text().width, unit: 'mm', min: 30, max: 200, default: 100 },
  depth: {
    kind: 'number',
    label: () => text().depth,
    unit: 'mm',
    min: 1,
    max: 50,
    default: 10,
    logarithmicAbove: 0,
  },
  quality: {
    kind: 'choice',
    label: () => text().quality,
    options: () => text().qualities,
    default: 'auto',
  },
  wallFriction: { kind: 'switch', label: () => text().wallFriction, default: true },
};
