import { PROBE_SLOTS, type Schedule } from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { SampledSurface } from '../../physics/surface/probe.ts';
import type { StepRules } from '../../physics/surface/rules.ts';
import type { Stepper } from '../../physics/surface/stepper.ts';
import { flatSurface } from '../../physics/surface/surface.ts';
import { bytesIn } from '../../runtime/worker-link.ts';
import type { CpuSolver, SolverMemory } from '../liquid.ts';
import { runProbed } from '../probed-steps.ts';

type AnyStepper = Pick<Stepper, 'setRules' | 'run' | 'writeSurface' | 'heightAt'>;

/** Runs a stepper of the given class, and keeps the probe's samples. */
export class CpuSurfaceSolver implements CpuSolver<Grid, StepRules, SampledSurface> {
  private readonly samples = new Float32Array(PROBE_SLOTS);
  private grid!: Grid;
  private stepper!: AnyStepper;

  constructor(
    private readonly StepperClass: new (grid: Grid, rules: StepRules, start: Surface) => AnyStepper,
  ) {}

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    this.grid = grid;
    this.stepper = new this.StepperClass(grid, rules, surface);
  }

  setRules(rules: StepRules): void {
    this.stepper.setRules(rules);
  }

  step(schedule: Schedule, first: number, last: number): void {
    const { stepper, samples } = this;
    runProbed(stepper, schedule, first, last, samples, (cell) => stepper.heightAt(cell));
  }

  writeSurface(surface: Surface): void {
    this.stepper.writeSurface(surface);
  }

  read(): SampledSurface {
    const surface = flatSurface(this.grid);
    this.stepper.writeSurface(surface);
    return { ...surface, samples: this.samples };
  }

  memory(): SolverMemory {
    // A read makes one copy of the surface here, and another on the page.
    return { stepping: bytesIn(this.stepper), reading: 2 * bytesIn(flatSurface(this.grid)) };
  }
}
