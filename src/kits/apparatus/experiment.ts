import type { Experiment, Host } from '../../core/experiment.ts';
import type { Specs, SpecsOf } from '../../core/settings.ts';
import type { Apparatus, Paced } from './apparatus.ts';
import { ApparatusSession } from './session.ts';

/** What a small experiment's manifest loads. `explain` renders "What is going on?". */
export function apparatusExperiment<Settings extends Paced>(
  specs: SpecsOf<Settings> & Specs,
  explain: () => unknown,
  build: (host: Host) => Apparatus<Settings>,
): Experiment<Settings> {
  return {
    specs,
    loadExplanation: async () => explain,
    async start(host, settings) {
      const session = new ApparatusSession(host, build(host));
      await session.begin(settings);
      return session;
    },
  };
}
