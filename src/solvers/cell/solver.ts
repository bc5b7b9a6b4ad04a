import { copiesOf, type Amplitudes } from '../../physics/cell/basis.ts';
import type { CellRules } from '../../physics/cell/model.ts';
import { SurfaceBuilder } from '../../physics/cell/picture.ts';
import { SimdTerms } from '../../physics/cell/simd-terms.ts';
import type { CellState } from '../../physics/cell/state.ts';
import { CellStepper } from '../../physics/cell/stepper.ts';
import { PROBE_SLOTS, type Schedule } from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { dot } from '../../physics/numerics/scalar.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import { bytesIn } from '../../runtime/worker-link.ts';
import type { CpuSolver, SolverMemory } from '../liquid.ts';
import { runProbed } from '../probed-steps.ts';

/** Runs the cell's fast stepper, and keeps the probe's samples. */
export class CellSolver implements CpuSolver<Grid, CellRules, CellState> {
  private readonly samples = new Float32Array(PROBE_SLOTS);
  private grid!: Grid;
  private rules!: CellRules;
  private stepper!: CellStepper;
  private builder!: SurfaceBuilder;
  /** The probe's cell, and the mm of height there for each unit of each amplitude. */
  private probe: { cell: number; weights: Amplitudes } | undefined;

  load(grid: Grid, rules: CellRules, state: CellState): void {
    this.grid = grid;
    this.rules = rules;
    this.stepper = new CellStepper(rules, state, SimdTerms);
    this.builder = new SurfaceBuilder(this.stepper.shapes, grid);
    this.probe = undefined;
  }

  setRules(rules: CellRules): void {
    if (rules.modes.key !== this.rules.modes.key)
      return this.load(this.grid, rules, this.stepper.state);
    this.rules = rules;
    this.stepper.setRules(rules);
  }

  step(schedule: Schedule, first: number, last: number): void {
    runProbed(this.stepper, schedule, first, last, this.samples, (cell) => this.heightAt(cell));
  }

  writeSurface(surface: Surface): void {
    this.builder.surfaceOf(this.stepper.state, this.rules.timeStep, surface);
  }

  read(): CellState {
    return { ...this.stepper.state, samples: this.samples };
  }

  memory(): SolverMemory {
    return { stepping: bytesIn(this), reading: bytesIn(this.stepper.state) };
  }

  private heightAt(cell: number): number {
    if (this.probe?.cell !== cell) this.probe = { cell, weights: this.weightsAt(cell) };
    return dot(this.probe.weights, this.stepper.heights);
  }

  private weightsAt(cell: number): Amplitudes {
    const { columns, rows, spacing } = this.grid;
    const { radius, basis } = this.rules.modes;
    const x = ((cell % columns) - (columns - 1) / 2) * spacing;
    const y = (Math.floor(cell / columns) - (rows - 1) / 2) * spacing;
    return this.stepper.shapes
      .at(x / radius, y / radius)
      .map((value, at) => radius * copiesOf(basis.orders[at >> 1]) * value);
  }
}
