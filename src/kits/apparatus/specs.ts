/** Settings that several experiments have. */
import type { ChoiceSpec, NumberSpec, Scene, Values } from '../../core/settings.ts';
import type { Method } from '../../physics/mechanics/integrators.ts';
import { text } from './strings.ts';

export const speedSpec: NumberSpec = {
  kind: 'number',
  label: () => text().speed,
  unit: '×',
  min: 0.1,
  max: 10,
  default: 1,
  logarithmicAbove: 0,
  digits: 1,
  place: 'view',
};

export const methodSpec: Omit<ChoiceSpec<Method>, 'default'> = {
  kind: 'choice',
  label: () => text().method,
  options: () => text().methods,
};

/**
 * `scenes` gives the settings of each that differ from the defaults, so the default scene has none. That is
 * the first, unless the caller overrides it. `pictures` is a glob of `./pictures/<id>.webp`, from `npm run pictures`.
 */
export function sceneSpec<Id extends string>(
  scenes: Readonly<Record<Id, Values>>,
  words: () => Readonly<Record<Id, { readonly title: string; readonly note: string }>>,
  pictures: Readonly<Record<string, string>>,
): ChoiceSpec<Id> {
  const ids = Object.keys(scenes) as Id[];
  const each = <Item>(make: (id: Id) => Item): Record<Id, Item> =>
    Object.fromEntries(ids.map((id) => [id, make(id)])) as Record<Id, Item>;
  return {
    kind: 'choice',
    label: () => text().scene,
    options: () => each((id) => words()[id].title),
    scenes: each<Scene>((id) => ({
      settings: scenes[id],
      note: () => words()[id].note,
      picture: pictures[`./pictures/${id}.webp`],
    })),
    default: ids[0],
    place: 'own',
  };
}
