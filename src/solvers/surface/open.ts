import type { BackendChoice } from '../../core/backend-choice.ts';
import type { Host } from '../../core/experiment.ts';
import { NO_KEY, Strobe } from '../../runtime/strobe.ts';
import { chooseSolver } from '../../runtime/open-solver.ts';
import { TOLERANCE } from '../../gpu/parity.ts';
import { modelDish, type DishSetup } from '../../physics/faraday/model.ts';
import { Schedule } from '../../physics/liquid/schedule.ts';
import { grownSurface } from '../../physics/faraday/starts.ts';
import { Stepper } from '../../physics/surface/stepper.ts';
import { Timeline } from '../../physics/faraday/timeline.ts';
import { Camera } from '../../render/liquid/looks/camera.ts';
import { PLAIN_VIEW } from '../../render/liquid/looks/view.ts';
import { errorOf } from './parity.ts';
import type { DishSolver } from './solver.ts';

/** A small dish in which every term of the step counts: shaking, wall, friction and steepness. */
const TRIAL: DishSetup = {
  frequency: 30,
  amplitude: 1.5,
  depth: 10,
  liquid: 'custom',
  density: 950,
  tension: 20,
  viscosity: 12,
  surface: 'clean',
  shape: 'round',
  width: 30,
  wallFriction: true,
  quality: 'low',
};
const TRIAL_STEPS = 4;

/** Whether a few steps, and a picture, leave the solver with the CPU stepper's surface. */
async function givesKnownAnswer(solver: DishSolver): Promise<boolean> {
  const model = modelDish(TRIAL);
  const expected = grownSurface(model);
  const schedule = new Schedule();
  const timeline = new Timeline();
  timeline.fingers.press(5, 3);
  timeline.plan(schedule, TRIAL_STEPS, model);
  // Some devices step correctly and fail only when they draw.
  const camera = new Camera();
  camera.frame(model, PLAIN_VIEW);
  solver.load(model.grid, model.rules, expected);
  solver.run(schedule, NO_KEY, camera.shoot(new Strobe(), 8, 0));
  new Stepper(model.grid, model.rules, expected).run(schedule);
  return errorOf(await solver.read(), expected) < TOLERANCE;
}

/** Only the back ends that are tried are downloaded. */
export async function openSolver(
  host: Host,
  choice: BackendChoice = host.backends,
): Promise<DishSolver> {
  const solver = await chooseSolver<DishSolver>(
    {
      webgpu: async (allowSoftware) => (await import('./webgpu.ts')).open(allowSoftware),
      webgl2: async (allowSoftware) => (await import('./webgl2.ts')).open(allowSoftware),
      cpu: async () => (await import('./cpu.ts')).open(),
    },
    givesKnownAnswer,
    choice,
    host.notify,
  );
  solver.tune?.();
  return solver;
}
