import { Runner } from '../../src/experiments/tunnel/runner.ts';
import { SimdFlowStepper } from '../../src/physics/flow/simd-stepper.ts';
import { modelTunnel } from '../../src/physics/flow/model.ts';
import { clockFor } from '../../src/physics/flow/schedule.ts';
import { streamOf } from '../../src/physics/flow/state.ts';
import { SolverHost } from '../../src/runtime/solver-host.ts';

export const DEFAULTS = {
  reynolds: 200,
  shape: 'symmetric',
  section: 'open',
  quality: 'auto',
  angle: 0,
  x: 0,
  y: 0,
};

/** The app's own runner, with a stepper in place of a back end. */
export async function run(changes, chords, Stepper = SimdFlowStepper) {
  const model = modelTunnel({ ...DEFAULTS, ...changes });
  const stepper = new Stepper(model.grid);
  const solver = {
    load({ rules, body }, state) {
      stepper.setRules(rules, body);
      stepper.load(state);
    },
    run: (schedule) => stepper.run(schedule),
    read: async (whole) => stepper.read(whole),
  };
  const runner = new Runner(new SolverHost(solver), () => undefined);
  runner.load(model, streamOf(model), clockFor(1));
  await runner.advance(chords);
  return runner;
}
