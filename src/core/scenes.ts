/** A `scene` setting stands for many others. Those given with it, or after it, override them. */
import type { ChoiceSpec, Scene, Specs, Value, Values } from './settings.ts';
import { text } from './strings.ts';

/**
 * Makes the spec of a `scene` setting. `scenes` lists the settings of each scene that differ from the
 * defaults. The first scene is the default one. `npm run pictures` takes the scenes' pictures.
 */
export function sceneSpec<Id extends string>(
  scenes: Readonly<Record<Id, Values>>,
  captions: () => Readonly<Record<Id, { readonly title: string; readonly note: string }>>,
  pictureOf: (id: string) => URL,
): ChoiceSpec<Id> {
  const ids = Object.keys(scenes) as Id[];
  const each = <Item>(make: (id: Id) => Item): Record<Id, Item> =>
    Object.fromEntries(ids.map((id) => [id, make(id)])) as Record<Id, Item>;
  return {
    kind: 'choice',
    label: () => text().scene,
    options: () => each((id) => captions()[id].title),
    scenes: each((id) => ({
      settings: scenes[id],
      note: () => captions()[id].note,
      picture: pictureOf(id).href,
    })),
    default: ids[0],
    place: 'own',
  };
}

/** Returns an experiment's scenes by id. */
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
 * Whether the changes start a scene from its beginning. Changes that repeat all the present settings,
 * with a few altered, also name the scene, but do not restart it.
 */
export function loadsScene(specs: Specs, settings: Values, changes: Values): boolean {
  const decided = Object.keys(sceneValues(specs, changes.scene));
  if (decided.length === 0) return false;
  return changes.scene !== settings.scene || decided.some((name) => !(name in changes));
}

/** Whether the settings are still those of their scene, however it is viewed or started. */
export function keepsToScene(specs: Specs, settings: Values): boolean {
  return Object.entries(sceneValues(specs, settings.scene)).every(([name, value]) => {
    const { place, inLessons } = specs[name];
    // What a lesson changes in every scene does not make it another set-up.
    return place === 'view' || settings[name] === value || settings[name] === inLessons;
  });
}
