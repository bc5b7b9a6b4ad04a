/** Changes to a page's trials, which the screen calls set-ups. */
import { decimalMark, formatNumber, parseNumber } from '../../../core/numbers.ts';
import {
  describeValue,
  excerpt,
  type NumberSpec,
  type Specs,
  type Value,
} from '../../../core/settings.ts';
import { TranslatedError } from '../../../core/text.ts';
import { clamp, toDigits } from '../../../physics/numerics/scalar.ts';
import { definitionOf } from '../../notebook/definitions.ts';
import { LIMITS, type Activity, type ActivityTrial } from '../activity.ts';
import { sourceTrial } from '../source.ts';
import { checkLimit, pageWith, withPage } from './page-edits.ts';
import { text } from './strings.ts';

/** By experiment. It holds every experiment that the activity names. */
export type AllSpecs = ReadonlyMap<string, Specs>;

/** A trial that was copied from a lesson leaves out the settings that are at their defaults. */
export function valueIn({ settings }: ActivityTrial, specs: Specs, name: string): Value {
  return settings[name] ?? specs[name].default;
}

/** The settings that affect the motion in this trial. Those that the theory depends on come first. */
export function physicalSettings(trial: ActivityTrial, specs: Specs): string[] {
  const inputs = Object.keys(definitionOf(trial.experiment)?.theory?.inputs ?? {});
  const all = Object.fromEntries(
    Object.keys(specs).map((name) => [name, valueIn(trial, specs, name)]),
  );
  const main = Object.keys(specs).filter((name) => specs[name].place === 'main');
  return [...new Set([...inputs, ...main, ...Object.keys(specs)])].filter((name) => {
    if (!Object.hasOwn(specs, name) || name === 'scene') return false;
    const { place, personal, applies } = specs[name];
    return place !== 'view' && !personal && applies?.(all) !== false;
  });
}

/** The settings that differ between the trials of the first trial's experiment. */
export function varyingSettings(trials: readonly ActivityTrial[], all: AllSpecs): string[] {
  const [first] = trials;
  const specs = all.get(first?.experiment);
  if (!specs) return [];
  const alike = trials.filter(({ experiment }) => experiment === first.experiment);
  return physicalSettings(first, specs).filter(
    (name) => new Set(alike.map((trial) => valueIn(trial, specs, name))).size > 1,
  );
}

/** Names each trial by the values that set it apart, or else by its number. */
function defaultLabels(trials: readonly ActivityTrial[], all: AllSpecs): string[] {
  const specs = all.get(trials[0]?.experiment)!;
  const names = varyingSettings(trials, all).filter((name) => specs[name].kind !== 'code');
  const labels = trials.map((trial) =>
    names
      .slice(0, 2)
      .flatMap((name) =>
        trial.experiment === trials[0].experiment
          ? describeValue(specs[name], valueIn(trial, specs, name))
          : [],
      )
      .join(', ')
      .replaceAll(' °', '°')
      .slice(0, LIMITS.label),
  );
  const areDistinct = new Set(labels).size === labels.length && labels.every(Boolean);
  return areDistinct ? labels : trials.map((_, i) => String(i + 1));
}

/** Replaces a page's trials. Labels that the teacher has not written follow the settings. */
export function withTrials(
  activity: Activity,
  id: number,
  trials: ActivityTrial[],
  all: AllSpecs,
): Activity {
  checkLimit('trials', trials.length);
  const automatic = ['', ...defaultLabels(pageWith(activity, id).trials ?? [], all)];
  const labels = defaultLabels(trials, all);
  return withPage(activity, id, {
    trials: trials.map((trial, i) =>
      automatic.includes(trial.label) ? { ...trial, label: labels[i] } : trial,
    ),
  });
}

export function withTrial(
  activity: Activity,
  id: number,
  index: number,
  changes: Partial<ActivityTrial>,
): Activity {
  const trials = pageWith(activity, id).trials!;
  return withPage(activity, id, { trials: trials.with(index, { ...trials[index], ...changes }) });
}

/** A typed expected value belongs to the old settings, so it is dropped if they change. */
function withSettings(
  trial: ActivityTrial,
  settings: ActivityTrial['settings'],
  specs: Specs,
): ActivityTrial {
  const changed = { ...trial, settings };
  const differs = (name: string): boolean =>
    valueIn(trial, specs, name) !== valueIn(changed, specs, name);
  if (physicalSettings(changed, specs).some(differs)) return { ...changed, expected: undefined };
  // A copied trial keeps its lesson's key only while its settings are written in the same way.
  const isSame = Object.keys(specs).every((name) => !(name in settings) || !differs(name));
  return isSame ? trial : changed;
}

/** Gives the set-up to one trial, to a new trial at the end, or to all but for the settings that they differ in. */
export function withSetUp(
  activity: Activity,
  id: number,
  target: number | 'new' | 'all',
  setUp: ActivityTrial,
  all: AllSpecs,
): Activity {
  const { trials = [] } = pageWith(activity, id);
  const specs = all.get(setUp.experiment)!;
  const isAlike = ({ experiment }: ActivityTrial): boolean => experiment === setUp.experiment;
  const done = (changed: ActivityTrial[]): Activity => withTrials(activity, id, changed, all);
  if (target === 'new') return done([...trials, setUp]);
  if (target !== 'all') {
    const old = trials[target];
    return done(
      trials.with(target, isAlike(old) ? withSettings(old, setUp.settings, specs) : setUp),
    );
  }
  if (trials.length === 0 || !trials.every(isAlike)) return done([setUp]);
  const varying = varyingSettings(trials, all);
  return done(
    trials.map((trial) => {
      const own = varying.map((name) => [name, valueIn(trial, specs, name)]);
      return withSettings(trial, { ...setUp.settings, ...Object.fromEntries(own) }, specs);
    }),
  );
}

/** Replaces a page's trials with copies of its first, one for each value of the setting. */
export function withSeries(
  activity: Activity,
  id: number,
  name: string,
  values: readonly number[],
  all: AllSpecs,
): Activity {
  const page = pageWith(activity, id);
  const [first] = page.trials!;
  const specs = all.get(first.experiment)!;
  const trials = values.map((value) => {
    const trial = {
      ...withSettings(first, { ...first.settings, [name]: value }, specs),
      label: '',
    };
    if (sourceTrial(activity, page, trial)) return trial;
    // The theory needs the settings that a copied trial leaves out.
    const stated = physicalSettings(trial, specs).map((each) => [
      each,
      valueIn(trial, specs, each),
    ]);
    return { ...trial, settings: { ...trial.settings, ...Object.fromEntries(stated) } };
  });
  return withTrials(activity, id, trials, all);
}

/** Reads a typed list of a setting's values. It throws a message for the user. */
export function readSeries(typed: string, spec: NumberSpec): number[] {
  const separators = decimalMark === ',' ? /(?:[\s;、]|,(?!\d))+/ : /[\s;、,]+/;
  const words = typed.normalize('NFKC').split(separators).filter(Boolean);
  if (words.length === 0) throw new TranslatedError(() => text().noValues);
  checkLimit('trials', words.length);
  return words.map((word) => {
    const value = parseNumber(word);
    if (value === undefined) throw new TranslatedError(() => text().notNumber(excerpt(word)));
    if (value >= spec.min && value <= spec.max) return value;
    throw new TranslatedError(() =>
      text().outOfRange(formatNumber(spec.min, 6), describeValue(spec, spec.max)),
    );
  });
}

/** Up to five values round the present one. */
export function suggestedSeries({ min, max, step }: NumberSpec, present: number): number[] {
  const values =
    present === 0
      ? [0, 1, 2, 3, 4].map((i) => (i * (max || min)) / 8)
      : [0.5, 0.75, 1, 1.25, 1.5].map((factor) => factor * present);
  const rounded = values.map((value) =>
    value === present ? value : toDigits(step ? step * Math.round(value / step) : value, 2),
  );
  return [...new Set(rounded.map((value) => clamp(value, min, max)))];
}
