/** The dish's scenes, in the gallery's order. `npm run pictures` takes their pictures. */
import { sceneSpec } from '../../../core/scenes.ts';
import type { Values } from '../../../core/settings.ts';
import type { WaveSettings } from '../../../kits/liquid/settings.ts';
import type { Fingers } from '../../../physics/liquid/fingers.ts';
import type { DishSetup } from '../../../physics/faraday/model.ts';
import type { HeadStart } from '../../../physics/faraday/starts.ts';
import type { ViewSettings } from '../../../render/liquid/looks/view.ts';
import { text } from './strings.ts';

export type SceneId = keyof ReturnType<typeof text>;

export interface SceneStart extends HeadStart {
  readonly settings: Partial<DishSetup & WaveSettings & ViewSettings>;
  /** What a finger does first, in a dish `width` mm wide. */
  readonly touch?: (fingers: Fingers, width: number) => void;
}

const STRIPES = { liquid: 'oil-20', shape: 'square', width: 80, amplitude: 1.5 } as const;

export const SCENES: Record<SceneId, SceneStart> = {
  flower: { settings: {} },
  rosettes: {
    settings: { frequency: 60, amplitude: 0.3, look: 'ring-light' },
    // The shaking sustains these two side by side.
    shaping: [12, 24],
  },
  clover: { settings: { shape: 'square', amplitude: 0.19 } },
  mercury: { settings: { liquid: 'mercury', frequency: 44, amplitude: 0.034, width: 60 } },
  still: {
    settings: { amplitude: 0, speed: 0.06 },
    touch: (fingers) => (fingers.hold(0, 0).held = false),
  },
  star: {
    settings: {
      liquid: 'oil-5',
      width: 80,
      depth: 8,
      frequency: 17.05,
      amplitude: 0.14,
    },
  },
  rings: {
    settings: {
      liquid: 'oil-5',
      width: 60,
      depth: 6,
      frequency: 21.91,
      amplitude: 0.2,
      look: 'height',
      nodalLines: true,
    },
  },
  stripes: { settings: { ...STRIPES, look: 'halftone' } },
  stirred: {
    settings: { ...STRIPES, amplitude: 1.34, speed: 0.3 },
    touch: (fingers, width) => fingers.stir(0.3 * width, 1.3),
  },
  brink: { settings: { amplitude: 0.07 }, slope: 0.022 },
  // At these frequencies two, and three, waves fit from the middle to a wall.
  hills: {
    settings: { shape: 'hexagon', width: 80, frequency: 26.68, amplitude: 0.11, tilted: true },
    shaping: 'honeycomb',
  },
  honeycomb: {
    settings: { shape: 'hexagon', width: 80, frequency: 41.58, amplitude: 0.16 },
    shaping: 'honeycomb',
  },
};

const settings = Object.entries(SCENES).map(([id, initial]) => [id, initial.settings]);

export const dishSceneSpec = sceneSpec(
  Object.fromEntries(settings) as Record<SceneId, Values>,
  text,
  (id) => new URL(`./${id}.webp`, import.meta.url),
);
