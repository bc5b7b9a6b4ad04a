/** A `scene` setting stands for many others. Those given with it, or after it, override them. */
import type { Scene, Specs, Value, Values } from './settings.ts';

/** By id. Empty for an experiment that has none. */
export function scenesOf({ scene }: Specs): Readonly<Record<string, Scene>> {
  return (scene?.kind === 'choice' && scene.scenes) || {};
}

/** Every setting that a scene decides, apart from `scene` itself. */
export function sceneValues(specs: Specs, id: Value | undefined): Values {
  const scene = scenesOf(specs)[String(id)];
  if (!scene) return {};
  const decided = Object.entries(specs).filter(
    ([name, spec]) => name !== 'scene' && !spec.personal,
  );
  return Object.fromEntries(
    decided.map(([name, spec]) => [name, scene.settings[name] ?? spec.default]),
  );
}

/** The changes, on top of the values of any scene that they name. */
export function withScene(specs: Specs, changes: Values): Values {
  return { ...sceneValues(specs, changes.scene), ...changes };
}

/**
 * Whether the changes start a scene afresh. Handing back all the present settings with a few
 * altered names the scene too, and must not.
 */
export function loadsScene(specs: Specs, settings: Values, changes: Values): boolean {
  const decided = Object.keys(sceneValues(specs, changes.scene));
  if (decided.length === 0) return false;
  return changes.scene !== settings.scene || decided.some((name) => !(name in changes));
}

/** Whether the settings are still those of their scene, however it is viewed. */
export function keepsToScene(specs: Specs, settings: Values): boolean {
  return Object.entries(sceneValues(specs, settings.scene)).every(
    ([name, value]) => specs[name].place === 'view' || settings[name] === value,
  );
}
