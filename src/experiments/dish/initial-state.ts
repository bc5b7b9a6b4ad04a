import { keepsToScene } from '../../core/scenes.ts';
import { FAINT_START } from '../../physics/faraday/starts.ts';
import { SCENES, type SceneStart } from './scenes/scenes.ts';
import { specs, type DishSettings } from './settings.ts';

/** How the water starts: as its scene says, or with the head start that is asked for. */
export function initialStateFor(settings: DishSettings): Omit<SceneStart, 'settings'> {
  if (keepsToScene(specs, settings)) return SCENES[settings.scene];
  return { grown: {}, stripes: { shaping: 'stripes' as const }, faint: { slope: FAINT_START } }[
    settings.headStart
  ];
}
