import { sceneSpec } from '../../core/scenes.ts';
import type { Values } from '../../core/settings.ts';
import type { Body, Laws } from '../../physics/mechanics/bodies.ts';
import {
  coldDisc,
  figureOfEight,
  cluster,
  sunAndPlanet,
  swarm,
} from '../../physics/mechanics/initial-conditions.ts';
import type { Method } from '../../physics/mechanics/integrators.ts';
import { defineSpecs, methodSpec, speedSpec } from '../../kits/apparatus/specs.ts';
import { text } from './strings.ts';

export type OrbitsSettings = Pick<Laws, keyof Laws> & {
  scene: keyof typeof SCENES;
  method: Method;
  step: number;
  /** The number of bodies, in the scenes that have a crowd. */
  count: number;
  /** The mass of each body that is flung in. */
  flingMass: number;
  trails: boolean;
  areas: boolean;
  /** The width of the view. */
  view: number;
  speed: number;
};

const CROWD = { method: 'symplectic2', nearest: 0.05 };

const SCENES = {
  planet: {},
  kepler: { areas: true, view: 2.7 },
  attractor: { ...CROWD, step: 0.004, nearest: 0.15, walls: true, view: 4 },
  clusters: { ...CROWD, step: 0.015, count: 500, drag: 0.05, view: 4.8 },
  repulsion: { ...CROWD, step: 0.01, count: 240, gravity: -1, drag: 0.5, walls: true, view: 4 },
  'figure-eight': { method: 'symplectic6', clamp: false, view: 2.7 },
};

/** Each scene's bodies. `middle` is the x of the view's centre, measured from their centre of mass. */
export const STARTS: Record<
  keyof typeof SCENES,
  { bodies(count: number, seed: number): Body[]; middle?: number }
> = {
  planet: { bodies: () => sunAndPlanet(6, 0.3), middle: 0.29 },
  kepler: { bodies: () => sunAndPlanet(6, 0.65), middle: 0.63 },
  attractor: { bodies: swarm },
  clusters: { bodies: coldDisc },
  repulsion: { bodies: cluster },
  'figure-eight': { bodies: figureOfEight },
};

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

const WIDE = { unit: '', logarithmicAbove: 0, digits: 2 };
const isClamped = ({ clamp }: Values): boolean => clamp === true;
const isCrowd = ({ scene }: Values): boolean =>
  ['attractor', 'clusters', 'repulsion'].includes(String(scene));

export const specs = defineSpecs<OrbitsSettings>(text, {
  scene: sceneSpec(SCENES, () => text().scenes, pictureOf),
  gravity: { unit: '', min: -10, max: 10, default: 1, step: 0.01, place: 'main' },
  flingMass: { ...WIDE, min: 0.0001, max: 2, default: 0.001, place: 'main' },
  method: { ...methodSpec, default: 'symplectic4' },
  walls: { default: false },
  step: { ...WIDE, min: 0.0002, max: 0.1, default: 0.0005 },
  count: { unit: '', min: 2, max: 500, default: 100, step: 1, applies: isCrowd },
  drag: { ...WIDE, min: 0, max: 3, default: 0, logarithmicAbove: 0.02, step: 0.001 },
  // By default the force is clamped only inside the drawn sun, so that a bad throw does not ruin the orbits.
  clamp: { default: true },
  nearest: { ...WIDE, min: 0.01, max: 1, default: 0.1, applies: isClamped },
  farthest: { ...WIDE, min: 0.2, max: 20, default: 20, applies: isClamped },
  trails: { default: true, place: 'view' },
  areas: { default: false, place: 'view', applies: (settings) => !isCrowd(settings) },
  view: { ...WIDE, min: 1, max: 30, default: 3.2, place: 'view' },
  speed: speedSpec,
});
