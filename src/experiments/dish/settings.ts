import type { SpecsOf, Values } from '../../core/settings.ts';
import type { DishSetup } from '../../physics/dish/model.ts';
import { LIQUIDS } from '../../physics/liquid/liquids.ts';
import { PLAIN_VIEW, type Viewing } from './looks/view.ts';
import { SCENES, sceneTitles, type SceneId } from './scenes/scenes.ts';
import { liquidNames, text } from './strings.ts';

interface Playing {
  readonly scene: SceneId;
  /** Holds the amplitude at its multiple of the threshold while the frequency is moved by hand. */
  readonly lock: boolean;
  /** The waves that it opens with, outside a scene. */
  readonly headStart: 'grown' | 'stripes' | 'faint';
  /** × real time. The top of its range means as fast as the device goes. */
  readonly speed: number;
}

type All = DishSetup & Viewing & Playing;
export type DishSettings = { [Name in keyof All]: All[Name] };

const isCustom = (settings: Values): boolean => settings.liquid === 'custom';
const isTilted = (settings: Values): boolean => settings.tilted === true;

/** In the order of their controls. */
export const specs: SpecsOf<DishSettings> = {
  scene: {
    kind: 'choice',
    label: () => text().scene,
    options: sceneTitles,
    scenes: SCENES,
    default: 'flower',
    place: 'own',
  },
  frequency: {
    kind: 'number',
    label: () => text().frequency,
    unit: 'Hz',
    min: 5,
    max: 400,
    default: 40,
    logarithmicAbove: 0,
    digits: 4,
    place: 'main',
  },
  amplitude: {
    kind: 'number',
    label: () => text().amplitude,
    unit: 'g',
    min: 0,
    max: 10,
    default: 0.18,
    logarithmicAbove: 0.01,
    place: 'main',
  },
  liquid: {
    kind: 'choice',
    label: () => text().liquid,
    options: liquidNames,
    default: 'water',
  },
  shape: {
    kind: 'choice',
    label: () => text().shape,
    options: () => text().shapes,
    default: 'round',
  },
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
  surface: {
    kind: 'choice',
    label: () => text().surface,
    options: () => text().surfaces,
    default: 'clean',
  },
  wallFriction: { kind: 'switch', label: () => text().wallFriction, default: true },
  lock: { kind: 'switch', label: () => text().lock, default: true, place: 'own', personal: true },
  headStart: {
    kind: 'choice',
    label: () => text().headStart,
    options: () => text().headStarts,
    default: 'grown',
    place: 'own',
  },
  look: {
    kind: 'choice',
    label: () => text().look,
    options: () => text().looks,
    default: PLAIN_VIEW.look,
    place: 'view',
  },
  quality: {
    kind: 'choice',
    label: () => text().quality,
    options: () => text().qualities,
    default: 'auto',
    place: 'view',
    personal: true,
  },
  speed: {
    kind: 'number',
    label: () => text().speed,
    unit: '×',
    min: 0.01,
    max: 100,
    default: 1,
    logarithmicAbove: 0,
    digits: 1,
    place: 'view',
  },
  nodalLines: {
    kind: 'switch',
    label: () => text().nodalLines,
    default: PLAIN_VIEW.nodalLines,
    place: 'view',
    applies: (settings) => settings.look === 'height',
  },
  tilted: { kind: 'switch', label: () => text().tilted, default: PLAIN_VIEW.tilted, place: 'view' },
  tilt: {
    kind: 'number',
    label: () => text().tilt,
    unit: '°',
    min: 30,
    max: 70,
    default: PLAIN_VIEW.tilt,
    digits: 2,
    place: 'view',
    applies: isTilted,
  },
  turn: {
    kind: 'number',
    label: () => text().turn,
    unit: '°',
    min: 0,
    max: 360,
    default: PLAIN_VIEW.turn,
    place: 'view',
    applies: isTilted,
  },
};
