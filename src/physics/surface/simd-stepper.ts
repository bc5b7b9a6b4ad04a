/** The step of `rules.ts` on the CPU, four cells at a time. It draws the same noise as the plain `Stepper`. */
import code from '../../../wasm/surface/step.ts?wasm';
import { FINGER_REACH } from '../liquid/fingers.ts';
import { MAX_FINGERS, STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import type { Surface } from '../liquid/surface.ts';
import { integersOf, startKernels } from '../numerics/kernels.ts';
import { massOf, type Grid } from './grid.ts';
import { LANES, OVERLAP, Quadrants } from './quadrants.ts';
import { COEFFICIENT_NAMES, frictionField, type Coefficients, type StepRules } from './rules.ts';

interface Exports {
  configure(columns: number, rows: number, ...addresses: number[]): void;
  step(shaking: number, noiseKey: number, fingerCount: number): void;
}

/** The vectors in a `Cell` and in a `Between` of `wasm/surface/layout.ts`. */
const [CELL, BETWEEN] = [3, 4];

export class SimdStepper {
  private readonly quadrants: Quadrants;
  private readonly kernel: Exports;
  /** Views of the cells, each starting at its own member of the first one. */
  private readonly cells: Record<'height' | 'velocity' | 'divisor', Float32Array>;
  private readonly packedCoefficients: Float32Array;
  private readonly fingerFactors: Float32Array;
  private coefficients!: Coefficients;

  /** It steps its own copy of `surface`. */
  constructor(
    private readonly grid: Grid,
    rules: StepRules,
    surface: Surface,
  ) {
    const { columns, rows } = (this.quadrants = new Quadrants(grid));
    const { spans, links } = this.quadrants.layOut();
    // In the order of the kernel's `configure`.
    const { run, arrays } = startKernels<Exports, string>(code, {
      cells: 4 * CELL * columns * rows,
      ring: 4 * BETWEEN * columns * 3,
      spans: spans.length,
      links: links.length,
      coefficients: COEFFICIENT_NAMES.length,
      fingers: 4 * (columns + rows) * MAX_FINGERS,
    });
    integersOf(arrays.spans).set(spans);
    arrays.links.set(links);
    run.configure(columns, rows, ...Object.values(arrays).map(({ byteOffset }) => byteOffset));
    const [height, velocity, divisor] = [0, 4, 8].map((start) => arrays.cells.subarray(start));
    this.kernel = run;
    this.cells = { height, velocity, divisor };
    this.packedCoefficients = arrays.coefficients;
    this.fingerFactors = arrays.fingers;
    this.setRules(rules);
    this.setSurface(surface);
  }

  setRules({ coefficients, friction }: StepRules): void {
    const { grid } = this;
    this.coefficients = coefficients;
    this.packedCoefficients.set(COEFFICIENT_NAMES.map((name) => coefficients[name]));
    const { timeStep, retained } = coefficients;
    const divisors = frictionField(grid, friction).map((rate, cell) =>
      massOf(grid, cell) === 0 ? Infinity : (1 + rate * timeStep) / retained,
    );
    this.quadrants.fold(divisors, this.cells.divisor, CELL);
  }

  setSurface({ height, velocity }: Surface): void {
    this.quadrants.fold(height, this.cells.height, CELL);
    this.quadrants.fold(velocity, this.cells.velocity, CELL);
  }

  writeSurface({ height, velocity }: Surface): void {
    this.quadrants.unfold(this.cells.height, CELL, height);
    this.quadrants.unfold(this.cells.velocity, CELL, velocity);
  }

  heightAt(cell: number): number {
    return this.cells.height[this.quadrants.indexOf(cell, CELL)];
  }

  /** Takes the schedule's steps from `first` up to, but not including, `last`. */
  run(schedule: Schedule, first: number = 0, last: number = schedule.count): void {
    const { floats, integers } = schedule;
    for (let step = first; step < last; step++) {
      const record = step * STEP_RECORD.length;
      const fingerCount = integers[record + STEP_RECORD.fingerCount];
      for (let finger = 0; finger < fingerCount; finger++)
        this.writeFinger(finger, floats.subarray(record + STEP_RECORD.fingers + 4 * finger));
      const noiseKey = integers[record + STEP_RECORD.noiseKey];
      this.kernel.step(floats[record + STEP_RECORD.shaking], noiseKey, fingerCount);
    }
  }

  /** A finger's Q/6 is the product of a factor for the column and a factor for the row. */
  private writeFinger(finger: number, [x, y, strength]: Float32Array): void {
    const { grid, fingerFactors } = this;
    const { columns, rows } = this.quadrants;
    const { pressure, fingerFalloff } = this.coefficients;
    let at = 4 * finger * (columns + rows);
    const write = (count: number, axis: number, fromCentre: number, peak: number): void => {
      for (let index = 0; index < count; index++) {
        for (const signs of LANES) {
          const exponent = fingerFalloff * (signs[axis] * (index - OVERLAP) - fromCentre) ** 2;
          fingerFactors[at++] = exponent > FINGER_REACH ? 0 : peak * Math.exp(-exponent);
        }
      }
    };
    write(columns, 0, x - (grid.columns - 1) / 2, (pressure * strength) / 6);
    write(rows, 1, y - (grid.rows - 1) / 2, 1);
  }
}
