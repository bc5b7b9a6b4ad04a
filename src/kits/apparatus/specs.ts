/** The settings that several experiments share, and a short way to write the others. */
import type { ChoiceSpec, NumberSpec, Spec, SpecsOf, SwitchSpec } from '../../core/settings.ts';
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

/** A number's or a switch's spec without its kind and its label. Other specs stay whole. */
type Short<Full> = Full extends NumberSpec | SwitchSpec ? Omit<Full, 'kind' | 'label'> : Full;
/** The names of the numbers and switches. `speed` is left out because `speedSpec` has a label. */
type ShortNames<Settings> = Exclude<
  { [Name in keyof Settings]: Settings[Name] extends string ? never : Name }[keyof Settings],
  'speed'
>;

/**
 * Completes the specs of an experiment's numbers and switches. The type of the default gives the
 * kind, and the label is the entry in `labels` that has the setting's name.
 */
export function defineSpecs<Settings>(
  labels: () => Record<ShortNames<Settings>, string>,
  specs: { [Name in keyof Settings]: Short<SpecsOf<Settings>[Name]> | SpecsOf<Settings>[Name] },
): SpecsOf<Settings> {
  const entries = Object.entries<Short<Spec>>(specs).map(([name, spec]) => {
    const kind = typeof spec.default === 'boolean' ? 'switch' : 'number';
    return [name, { kind, label: () => labels()[name as ShortNames<Settings>], ...spec }];
  });
  return Object.fromEntries(entries) as SpecsOf<Settings>;
}
