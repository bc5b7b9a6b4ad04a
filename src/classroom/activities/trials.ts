/** What an activity's trial takes from its experiment: a set-up, tools, and the values that its theory gives. */
import type { OpenExperiment } from '../../core/lab-api.ts';
import type { NotebookDefinition, Numbers } from '../../core/notebook.ts';
import type { Values } from '../../core/settings.ts';
import { LIQUIDS, type LiquidId } from '../../physics/liquid/liquids.ts';
import { definitionOf } from '../notebook/definitions.ts';
import type { Activity, ActivityPage, ActivityTrial } from './activity.ts';

/**
 * The present set-up as a trial. It holds the settings that are at their defaults too, since a table and a
 * key are worked out without loading the experiment.
 */
export function trialFrom(current: OpenExperiment, label: string = ''): ActivityTrial {
  const { manifest, experiment, settings } = current;
  const kept = Object.entries(settings).filter(([name]) => {
    const { personal, inLessons, applies } = experiment.specs[name];
    return !personal && inLessons === undefined && applies?.(settings) !== false;
  });
  return { label, experiment: manifest.id, settings: Object.fromEntries(kept) };
}

/** The trials that are on the stage at this page: its own, the last before it, or else the activity's first. */
export function stagedTrials({ pages }: Activity, id: number): ActivityTrial[] {
  const hasTrials = ({ trials }: ActivityPage): boolean => Boolean(trials?.length);
  const upToHere = pages.slice(0, pages.findIndex((page) => page.id === id) + 1);
  return (upToHere.findLast(hasTrials) ?? pages.find(hasTrials))?.trials ?? [];
}

/** The tools that an activity may use, each with the unit of every quantity that it gives. */
export function toolsOf(experiment: string): NotebookDefinition['measurable'] {
  return definitionOf(experiment)?.measurable ?? {};
}

/** The quantities that a page records at once. The calipers give a `distance` only by itself. */
export function recordedWith(experiment: string, tool: string, quantity: string): string[] {
  const all = Object.keys(toolsOf(experiment)[tool] ?? {});
  return all.filter((each) => (each === 'distance') === (quantity === 'distance'));
}

/** The inputs of the experiment's theory that the trial gives. It is undefined if no theory describes the trial. */
export function theoryInputs({ experiment, settings }: ActivityTrial): Numbers | undefined {
  const { inputs, inputsAt } = definitionOf(experiment)?.theory ?? {};
  const own = inputsAt ? inputsAt(settings) : settings;
  if (!inputs || !own) return undefined;
  const liquid = String(settings.liquid);
  const all: Values = {
    ...own,
    ...(Object.hasOwn(LIQUIDS, liquid) && LIQUIDS[liquid as LiquidId]),
  };
  const given = Object.keys(inputs).map((name) => [name, Number(all[name])] as const);
  return Object.fromEntries(given.filter(([, value]) => Number.isFinite(value)));
}

/** What the experiment's theory says will be measured. It is empty where there is no theory. */
export function theoryValues(trial: ActivityTrial): Numbers {
  const given = theoryInputs(trial);
  const curves = new Map(Object.entries(definitionOf(trial.experiment)?.theory?.curves ?? {}));
  // A liquid's theory has a curve for each kind of surface.
  const curve = curves.get(String(trial.settings.surface)) ?? [...curves.values()].at(0);
  const found = Object.entries((given && curve?.predict(given)) ?? {});
  return Object.fromEntries(found.filter(([, value]) => Number.isFinite(value)));
}
