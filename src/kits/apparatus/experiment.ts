import type { Experiment, SessionHost } from '../../core/experiment.ts';
import type { Specs, SpecsOf } from '../../core/settings.ts';
import type { Apparatus, Paced } from './apparatus.ts';
import { ApparatusSession } from './session.ts';

/** Makes what a small experiment's manifest loads. */
export function apparatusExperiment<Settings extends Paced>(
  specs: SpecsOf<Settings> & Specs,
  ApparatusClass: new (host: SessionHost) => Apparatus<Settings>,
  loadExplanation: Experiment<Settings>['loadExplanation'],
): Experiment<Settings> {
  return {
    specs,
    loadExplanation,
    async createSession(host, settings) {
      const session = new ApparatusSession(host, new ApparatusClass(host));
      await session.startWith(settings);
      return session;
    },
  };
}
