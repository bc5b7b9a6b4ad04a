import { sceneSpec } from '../../core/scenes.ts';
import type { Method } from '../../physics/mechanics/integrators.ts';
import type { TEST_SYSTEMS } from '../../physics/mechanics/test-systems.ts';
import { defineSpecs, methodSpec, speedSpec } from '../../kits/apparatus/specs.ts';
import { text } from './strings.ts';

export type IntegratorsSettings = {
  scene: keyof typeof SCENES;
  /** The method that is shown large, and that scripts read. All six methods run. */
  method: Method;
  system: keyof typeof TEST_SYSTEMS;
  /** s */
  step: number;
  startPosition: number;
  startVelocity: number;
  /** Shows the orbit on the phase plane, and not from above. */
  phasePlane: boolean;
  speed: number;
};

const SCENES = {
  spiral: {},
  tilted: { method: 'symplectic1', step: 0.6 },
  leak: { method: 'rk4', step: 1, speed: 5 },
  pendulum: { system: 'pendulum', method: 'symplectic2', step: 0.2, startPosition: 2.3, speed: 2 },
  orbit: { system: 'orbit', method: 'symplectic2', step: 0.1 },
};

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

const START = { unit: '', min: -3, max: 3, stride: 0.01 };

export const specs = defineSpecs<IntegratorsSettings>(text, {
  scene: sceneSpec(SCENES, () => text().scenes, pictureOf),
  step: {
    unit: 's',
    min: 0.001,
    max: 1,
    default: 0.1,
    logarithmicAbove: 0,
    digits: 2,
    place: 'main',
  },
  system: {
    kind: 'choice',
    label: () => text().system,
    options: () => text().systems,
    default: 'oscillator',
    place: 'main',
  },
  method: { ...methodSpec, default: 'euler', place: 'main' },
  startPosition: { ...START, default: 1 },
  startVelocity: { ...START, default: 0 },
  phasePlane: { default: false, place: 'own' },
  speed: speedSpec,
});
