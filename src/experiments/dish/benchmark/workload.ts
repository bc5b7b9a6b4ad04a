import { NO_KEYFRAME, Strobe } from '../../../runtime/strobe.ts';
import { modelDish, type DishModel, type DishSetup } from '../../../physics/faraday/model.ts';
import { MAX_STEPS, Schedule } from '../../../physics/liquid/schedule.ts';
import { grownSurface } from '../../../physics/faraday/starts.ts';
import { waveStatsOf } from '../../../physics/surface/surface.ts';
import { DishTimeline } from '../../../physics/faraday/timeline.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import type { RenderingSolverFor } from '../../../kits/liquid/contract.ts';
import type { ShakenSettings } from '../../../kits/liquid/settings.ts';
import { AutoExposure } from '../../../render/liquid/looks/auto-exposure.ts';
import {
  LOOKS,
  DEFAULT_VIEW_SETTINGS,
  type ViewSettings,
} from '../../../render/liquid/looks/view.ts';

export type DishSolver = RenderingSolverFor<DishModel, Surface>;

/** Each look from overhead, and then the tilted view. */
export const VIEWS: readonly (ViewSettings & Pick<ShakenSettings, 'look'>)[] = [
  ...LOOKS.map((look) => ({ ...DEFAULT_VIEW_SETTINGS, look })),
  { ...DEFAULT_VIEW_SETTINGS, look: 'water', tilted: true },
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
  private readonly exposures: readonly AutoExposure[];
  /** Each solver has its own, since the waves die if the shaking skips. */
  private readonly timelines = new Map<DishSolver, DishTimeline>();

  constructor(setup: DishSetup) {
    const model = modelDish(setup);
    this.model = model;
    this.surface = grownSurface(model);
    this.strobe.showPresent(model.stepping);
    const stats = waveStatsOf(model.grid, this.surface, model.stepping);
    this.exposures = VIEWS.map((viewSettings) => {
      const exposure = new AutoExposure();
      exposure.configure(model, viewSettings);
      exposure.setWaveStats(stats, model, true);
      return exposure;
    });
  }

  /** Starts the solver from fully grown waves. */
  load(solver: DishSolver): void {
    solver.load(this.model.grid, this.model.rules, this.surface);
    this.timelines.set(solver, new DishTimeline());
  }

  /** Presses one finger far from the wall and one at the wall, and reads the surface a few steps later. */
  check(solver: DishSolver): Promise<Surface> {
    const { fingers } = this.timelines.get(solver)!;
    fingers.press(4, -3);
    fingers.press(this.model.setup.width / 2 - 2, 1);
    this.step(solver, CHECK_STEPS);
    return solver.read();
  }

  step(solver: DishSolver, steps: number): void {
    for (let left = steps; left > 0; left -= MAX_STEPS) {
      this.timelines
        .get(solver)!
        .fillSchedule(this.schedule, Math.min(left, MAX_STEPS), this.model);
      solver.run(this.schedule, NO_KEYFRAME);
    }
  }

  /** Sends a run of no steps, so that the wait for a reply can be timed. */
  ping(solver: DishSolver): void {
    this.schedule.count = 0;
    solver.run(this.schedule, NO_KEYFRAME);
  }

  /** Takes the steps, and draws one of `VIEWS`. It keeps a keyframe only if it takes a step. */
  frame(solver: DishSolver, steps: number, view: number = 0): void {
    this.timelines.get(solver)!.fillSchedule(this.schedule, steps, this.model);
    const picture = this.exposures[view].updateView(this.strobe, PICTURE_SIZE, Infinity);
    solver.run(this.schedule, steps > 0 ? steps : NO_KEYFRAME, picture);
  }
}
