import { sceneSpec } from '../../core/scenes.ts';
import { GRAVITY } from '../../physics/mechanics/gravity.ts';
import type { SpringSetup } from '../../physics/mechanics/spring.ts';
import { defineSpecs, speedSpec } from '../../kits/apparatus/specs.ts';
import { text } from './strings.ts';

export type SpringSettings = Pick<SpringSetup, keyof SpringSetup> & {
  scene: keyof typeof SCENES;
  /** Hz, of the anchor, unless `sweep` has taken it over. */
  frequency: number;
  sweep: boolean;
  /** 1/s: the part of `drag` that Trace resonance added, and will take away. */
  addedDrag: number;
  /** The start: m beyond where it hangs, and degrees from straight down. */
  pull: number;
  startAngle: number;
  forces: boolean;
  bars: boolean;
  trail: boolean;
  speed: number;
};

const SCENES = {
  bounce: {},
  // A sag of a third of the rest length makes the bounce twice as fast as the sway.
  trade: { stiffness: 32.7, restLength: 0.9, pull: 0.22, startAngle: 2, drag: 0, forces: false },
  resonance: { shake: 0.07, sweep: true, drag: 1, pull: 0, forces: false, speed: 2 },
  wild: { stiffness: 30, startAngle: 75, pull: 0.1, drag: 0, forces: false },
  stops: { shortest: 0.8, longest: 1.3, pull: -0.3, startAngle: 50 },
  // 2√(k/m)
  damped: { drag: 8.94, pull: 0.6, speed: 0.3 },
};

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

const METRES = { unit: 'm', logarithmicAbove: 0 };

export const specs = defineSpecs<SpringSettings>(text, {
  scene: sceneSpec(SCENES, () => text().scenes, pictureOf),
  mass: { unit: 'kg', min: 0.01, max: 50, default: 1, logarithmicAbove: 0, place: 'main' },
  stiffness: { unit: 'N/m', min: 0.5, max: 2000, default: 20, logarithmicAbove: 0, place: 'main' },
  drag: { unit: '/s', min: 0, max: 50, default: 0.05, logarithmicAbove: 0.05, step: 0.001 },
  shake: { unit: 'm', min: 0, max: 0.2, default: 0, step: 0.001 },
  frequency: { unit: 'Hz', min: 0.005, max: 150, default: 0.6, logarithmicAbove: 0, place: 'own' },
  sweep: { default: false, place: 'own' },
  addedDrag: { unit: '/s', min: 0, max: 50, default: 0, step: 0.001, place: 'own' },
  restLength: { ...METRES, min: 0.1, max: 3, default: 0.6 },
  gravity: { unit: 'm/s²', min: 0, max: 25, default: GRAVITY, step: 0.01 },
  shortest: { ...METRES, min: 0.05, max: 3, default: 0.15 },
  longest: { ...METRES, min: 0.2, max: 20, default: 20 },
  pull: { unit: 'm', min: -1, max: 1, default: 0.3, step: 0.01 },
  startAngle: { unit: '°', min: 0, max: 180, default: 0, step: 0.5, digits: 4 },
  forces: { default: true, place: 'view' },
  bars: { default: true, place: 'view' },
  trail: { default: true, place: 'view' },
  speed: speedSpec,
});
