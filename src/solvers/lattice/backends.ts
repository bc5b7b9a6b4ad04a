import { relativeError } from '../../gpu/parity.ts';
import { UNDISTURBED } from '../../physics/flow/far-field.ts';
import { modelTunnel } from '../../physics/flow/model.ts';
import { FlowSchedule, fillSchedule, SAMPLING } from '../../physics/flow/schedule.ts';
import { streamOf } from '../../physics/flow/state.ts';
import { FlowStepper } from '../../physics/flow/stepper.ts';
import type { SolverLoaders } from '../../runtime/open-solver.ts';
import type { LatticeSolver } from './solver.ts';

/** How far a solver is from the plain stepper, in a tunnel so small that a few steps reach its edges. */
async function errorOf(solver: LatticeSolver): Promise<number> {
  const model = modelTunnel({
    reynolds: 900,
    shape: 'cambered',
    section: 'open',
    quality: 4,
    angle: 40,
    x: -0.5,
    y: 1,
  });
  const schedule = new FlowSchedule();
  const far = { ...UNDISTURBED, present: UNDISTURBED.present.map((_, at) => Math.sin(at) / 10) };
  fillSchedule(schedule, 2 * SAMPLING, { time: 1, steps: 0, nudge: 0.5, far }, model);
  const plain = new FlowStepper(model.grid);
  plain.setRules(model.rules, model.body);
  plain.load(streamOf(model));
  plain.run(schedule);
  solver.load(model, streamOf(model));
  solver.run(schedule);
  const [found, expected] = [await solver.read(true), plain.read(true)];
  return Math.max(
    relativeError(found.flow, expected.flow),
    relativeError(found.stress!, expected.stress!),
    // The other slots may hold sums from before.
    relativeError(found.forces.subarray(2, 6), expected.forces.subarray(2, 6)),
  );
}

export const latticeLoaders: SolverLoaders<LatticeSolver> = {
  webgpu: () => import('./webgpu.ts'),
  webgl2: () => import('./webgl2.ts'),
  cpu: () => import('./cpu.ts'),
  errorOf,
};
