/** Holds a back end against the plain stepper. */
import { Strobe } from '../../runtime/strobe.ts';
import { relativeGap } from '../../gpu/parity.ts';
import { LIQUIDS } from '../../physics/liquid/liquids.ts';
import { Schedule } from '../../physics/liquid/schedule.ts';
import { modelPool, type PoolModel } from '../../physics/spectral/model.ts';
import { noisyState } from '../../physics/spectral/state.ts';
import { SpectralStepper } from '../../physics/spectral/stepper.ts';
import { PoolTimeline } from '../../physics/spectral/timeline.ts';
import { Camera } from '../../render/liquid/looks/camera.ts';
import { PLAIN_VIEW } from '../../render/liquid/looks/view.ts';
import type { PoolSolver } from './solver.ts';

/** Enough for the oldest of the stored terms to count. */
const STEPS = 3;
/** An rms height in 1/kc that is steep enough for every term to count. The guard's limit is lowered to meet it. */
const STEEP = 0.14;

export function trialModel(box: number): PoolModel {
  const shaking = { frequency: 27, drive: 4, ratio: 'single', mix: 0, phase: 0 } as const;
  const model = modelPool({
    ...LIQUIDS['oil-5'],
    ...shaking,
    liquid: 'oil-5',
    depth: 3,
    box,
    quality: 'auto',
  });
  return { ...model, rules: { ...model.rules, steepest: STEEP, tallest: 10 } };
}

/** How far a few steps, and a picture, leave the solver from the right state. */
export async function errorOf(solver: PoolSolver, model: PoolModel): Promise<number> {
  const expected = noisyState(model.rules.lattice, 1, STEEP);
  const schedule = new Schedule();
  const timeline = new PoolTimeline();
  timeline.noise = 0.01;
  timeline.fingers.hold(5, 3);
  timeline.plan(schedule, STEPS, model);
  // Some devices step correctly and fail only when they draw.
  const camera = new Camera();
  camera.frame(model, PLAIN_VIEW);
  solver.load(model.grid, model.rules, expected);
  solver.run(schedule, 1, camera.shoot(new Strobe(), 8, 0));
  new SpectralStepper(model.rules, expected).run(schedule);
  return relativeGap((await solver.read()).modes, expected.modes);
}
