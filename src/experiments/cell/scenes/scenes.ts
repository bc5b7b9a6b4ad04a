import { sceneSpec } from '../../../core/scenes.ts';
import { text } from './strings.ts';

export const SCENES = {
  ten: {},
} as const;

export type SceneId = keyof typeof SCENES;

export const cellSceneSpec = sceneSpec(
  SCENES,
  text,
  (id) => new URL(`../pictures/${id}.webp`, import.meta.url),
);
