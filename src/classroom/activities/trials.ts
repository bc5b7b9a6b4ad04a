/** What an activity's trial takes from its experiment: a set-up, tools, and the values that its theory gives. */
import type { OpenExperiment } from '../../core/lab-api.ts';
import type { NotebookDefinition, Numbers } from '../../core/notebook.ts';
import type { Values } from '../../core/settings.ts';
import { LIQUIDS, type LiquidId } from '../../physics/liquid/liquids.ts';
import { definitionOf } from '../notebook/definitions.ts';
import type { ActivityTrial } from './activity.ts';

/**
 * The present set-up as a trial. It holds the settings that are at their defaults too, since a table and a
 * key are worked out without loading the experiment.
 */
export function trialFrom(current: OpenExperiment, label: string = ''): ActivityTrial {
  const { manifest, experiment, settings } = current;
  const kept = Object.entries(settings).filter(([name]) => {
    const { personal, applies } = experiment.specs[name];
    return !personal && applies?.(settings) !== false;
  });
  return { label, experiment: manifest.id, settings: Object.fromEntries(kept) };
}

/** The tools that an activity may use, each with the unit of every quantity that it gives. */
export function toolsOf(experiment: string): NotebookDefinition['measurable'] {
  return definitionOf(experiment)?.measurable ?? {};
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
