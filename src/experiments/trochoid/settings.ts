import { sceneSpec } from '../../core/scenes.ts';
import type { Values } from '../../core/settings.ts';
import type { SeaSetup } from '../../physics/sea/sea.ts';
import { defineSpecs, speedSpec } from '../../kits/apparatus/specs.ts';
import { text } from './strings.ts';

export type TrochoidSettings = Pick<SeaSetup, keyof SeaSetup> & {
  scene: keyof typeof SCENES;
  /** Shows the sea, and not one wave from the side. */
  sea: boolean;
  /** The view travels with the wave. */
  follow: boolean;
  circle: boolean;
  orbits: boolean;
  sine: boolean;
  limit: boolean;
  /** Degrees round the buoy. */
  turn: number;
  speed: number;
};

const SCENES = {
  orbits: {},
  rolling: { follow: true, orbits: false, sharpness: 0.85 },
  breaking: { sharpness: 0.95, circle: false, orbits: false, sine: true, limit: true },
  swell: { wavelength: 200, sharpness: 0.25, circle: false, sine: true },
  sea: { sea: true, sharpness: 0.3 },
  crossing: { sea: true, sharpness: 0.35, waves: 2, spread: 70, turn: 70 },
};

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

const isSea = ({ sea }: Values): boolean => sea === true;
const OVERLAY = { place: 'set-up', applies: (settings: Values) => !isSea(settings) } as const;

export const specs = defineSpecs<TrochoidSettings>(text, {
  scene: sceneSpec(SCENES, () => text().scenes, pictureOf),
  wavelength: { unit: 'm', min: 1, max: 300, default: 20, logarithmicAbove: 0, place: 'main' },
  sharpness: { unit: '', min: 0, max: 1, default: 0.7, step: 0.001, place: 'main' },
  sea: { default: false, place: 'own' },
  circle: { ...OVERLAY, default: true },
  orbits: { ...OVERLAY, default: true },
  sine: { ...OVERLAY, default: false },
  limit: { ...OVERLAY, default: false },
  follow: { ...OVERLAY, default: false, place: 'view' },
  waves: { unit: '', min: 1, max: 32, default: 24, step: 1, applies: isSea },
  spread: { unit: '°', min: 0, max: 90, default: 45, step: 1, applies: isSea },
  turn: { unit: '°', min: 0, max: 360, default: 110, step: 1, place: 'view', applies: isSea },
  speed: speedSpec,
});
