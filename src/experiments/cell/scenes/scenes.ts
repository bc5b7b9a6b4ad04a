/** The cell's scenes, in the gallery's order. Each grows from noise. `npm run pictures` takes their pictures. */
import { sceneSpec } from '../../../core/scenes.ts';
import { text } from './strings.ts';

const OIL = { liquid: 'oil-5', width: 80, depth: 8, frequency: 17.05 } as const;

export const SCENES = {
  ten: {},
  sixteen: { surface: 'film', frequency: 111, amplitude: 1.52 },
  fourteen: { surface: 'film', frequency: 181.3, amplitude: 2.7 },
  twenty: { surface: 'film', frequency: 182.5, amplitude: 3.1 },
  star: { ...OIL, amplitude: 0.14, look: 'water' },
  'brim-full': {
    liquid: 'glycerol-60',
    width: 32,
    depth: 4,
    edge: 'pinned',
    frequency: 47.46,
    amplitude: 0.8,
  },
  fifth: {
    surface: 'film',
    width: 25,
    depth: 5,
    edge: 'pinned',
    meniscus: 0.2,
    frequency: 110,
    amplitude: 1.43,
    frequency2: 165,
    amplitude2: 2.41,
  },
  // This is the own frequency of the mode with six nodal circles, and the threshold here is 1.17 g.
  rings: { meniscus: 0.8, frequency: 90.6, amplitude: 0.9 },
  hysteresis: { ...OIL, amplitude: 0.1, lock: false },
  restless: { width: 100, depth: 10, frequency: 40, amplitude: 0.18 },
} as const;

/** Hz: the steps by which the `hysteresis` scene's figure is led to where it could not have started. */
export const HYSTERESIS_STEPS = [OIL.frequency, 16.9, 16.75];

export type SceneId = keyof typeof SCENES;

export const cellSceneSpec = sceneSpec(
  SCENES,
  text,
  (id) => new URL(`../pictures/${id}.webp`, import.meta.url),
);
