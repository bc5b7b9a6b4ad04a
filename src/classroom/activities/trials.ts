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

/** The settings, with the properties of the liquid that they name. */
export function withLiquid(settings: Values): Values {
  const liquid = String(settings.liquid);
  return Object.hasOwn(LIQUIDS, liquid)
    ? { ...settings, ...LIQUIDS[liquid as LiquidId] }
    : settings;
}

/** What the experiment's theory says will be measured. It is empty where there is no theory. */
export function theoryValues({ experiment, settings }: ActivityTrial): Numbers {
  const { inputs = {}, curves = {} } = definitionOf(experiment)?.theory ?? {};
  const all = withLiquid(settings);
  const given = Object.keys(inputs).map((name) => [name, Number(all[name])]);
  // A liquid's theory has a curve for each kind of surface.
  const [, curve] =
    Object.entries(curves).find(([id]) => id === settings.surface) ??
    Object.entries(curves)[0] ??
    [];
  const found = Object.entries(curve?.predict(Object.fromEntries(given)) ?? {});
  return Object.fromEntries(found.filter(([, value]) => Number.isFinite(value)));
}
