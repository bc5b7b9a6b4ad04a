import { NO_KEYFRAME, Strobe } from '../../../runtime/strobe.ts';
import { modelDish, type DishModel, type DishSetup } from '../../../physics/faraday/model.ts';
import { MAX_STEPS, Schedule } from '../../../physics/liquid/schedule.ts';
import { grownSurface } from '../../../physics/faraday/starts.ts';
import { waveStatsOf } from '../../../physics/surface/surface.ts';
import { Timeline } from '../../../physics/faraday/timeline.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import type { BackendFor } from '../../../kits/liquid/contract.ts';
import { Camera } from '../../../render/liquid/looks/camera.ts';
import { LOOKS, PLAIN_VIEW, type Viewing } from '../../../render/liquid/looks/view.ts';

export type DishBackend = BackendFor<DishModel, Surface>;

/** Each look from overhead, and then the tilted view. */
export const VIEWS: readonly Viewing[] = [
  ...LOOKS.map((look) => ({ ...PLAIN_VIEW, look })),
  { ...PLAIN_VIEW, tilted: true },
];
/** Pixels across. It is the size at which the CPU plays. */
export const PICTURE_SIZE = 480;
/** A prime, so that no kernel's dispatches are all alike. */
export const CHECK_STEPS = 19;

/** The work that the benchmark gives every solver for one dish, by the calls that the app makes. */
export class Workload {
  readonly model: DishModel;

  private readonly surface: Surface;
  private readonly schedule = new Schedule();
  private readonly strobe = new Strobe();
  private readonly cameras: readonly Camera[];
  /** Each solver has its own, since the waves die if the shaking skips. */
  private readonly timelines = new Map<DishBackend, Timeline>();

  constructor(setup: DishSetup) {
    const model = modelDish(setup);
    this.model = model;
    this.surface = grownSurface(model);
    this.strobe.showPresent(model.stepping);
    const stats = waveStatsOf(model.grid, this.surface, model.stepping);
    this.cameras = VIEWS.map((viewing) => {
      const camera = new Camera();
      camera.configure(model, viewing);
      camera.setWaveStats(stats, model, true);
      return camera;
    });
  }

  /** Starts the solver from fully grown waves. */
  load(solver: DishBackend): void {
    solver.load(this.model.grid, this.model.rules, this.surface);
    this.timelines.set(solver, new Timeline());
  }

  /** Presses one finger far from the wall and one at the wall, and reads the surface a few steps later. */
  check(solver: DishBackend): Promise<Surface> {
    const { fingers } = this.timelines.get(solver)!;
    fingers.press(4, -3);
    fingers.press(this.model.setup.width / 2 - 2, 1);
    this.step(solver, CHECK_STEPS);
    return solver.read();
  }

  step(solver: DishBackend, steps: number): void {
    for (let left = steps; left > 0; left -= MAX_STEPS) {
      this.timelines.get(solver)!.plan(this.schedule, Math.min(left, MAX_STEPS), this.model);
      solver.run(this.schedule, NO_KEYFRAME);
    }
  }

  /** Sends a run of no steps, so that the wait for a reply can be timed. */
  ping(solver: DishBackend): void {
    this.schedule.count = 0;
    solver.run(this.schedule, NO_KEYFRAME);
  }

  /** Takes the steps, and draws one of `VIEWS`. It keeps a keyframe only if it takes a step. */
  frame(solver: DishBackend, steps: number, view: number = 0): void {
    this.timelines.get(solver)!.plan(this.schedule, steps, this.model);
    const picture = this.cameras[view].updateView(this.strobe, PICTURE_SIZE, Infinity);
    solver.run(this.schedule, steps > 0 ? steps : NO_KEYFRAME, picture);
  }
}
