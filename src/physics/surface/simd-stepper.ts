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

/** In the order that `configure` takes them. An empty one is given as the address zero. */
const ARRAYS = [
  'cells',
  'ring',
  'spans',
  'links',
  'coefficients',
  'fingers',
  'sourcePhase',
  'medium',
] as const;
type ArrayName = (typeof ARRAYS)[number];

/** The vectors in a `Cell` and in a `Between` of `wasm/surface/layout.ts`. */
const [CELL, BETWEEN] = [3, 4];
/** The vectors of a `MediumCell` in `wasm/surface/medium.ts`. */
const MEDIUM = ['gain', 'sourceCos', 'sourceSin', 'sourceDelay'] as const;

export class SimdStepper {
  private readonly quadrants: Quadrants;
  private readonly kernel: Exports;
  /** Views of the cells, each starting at its own member of the first one. */
  private readonly cells: Record<'height' | 'velocity' | 'divisor', Float32Array>;
  private readonly arrays: Readonly<Record<ArrayName, Float32Array>>;
  private coefficients!: Coefficients;

  /** It steps its own copy of `surface`. */
  constructor(
    private readonly grid: Grid,
    rules: StepRules,
    surface: Surface,
  ) {
    const { columns, rows } = (this.quadrants = new Quadrants(grid));
    const { spans, links } = this.quadrants.layOut();
    const { run, arrays } = startKernels<Exports, ArrayName>(code, {
      cells: 4 * CELL * columns * rows,
      ring: 4 * BETWEEN * columns * 3,
      spans: spans.length,
      links: links.length,
      coefficients: COEFFICIENT_NAMES.length,
      fingers: 4 * (columns + rows) * MAX_FINGERS,
      sourcePhase: 3,
      medium: rules.medium ? 4 * MEDIUM.length * columns * rows : 0,
    });
    integersOf(arrays.spans).set(spans);
    arrays.links.set(links);
    const addresses = ARRAYS.map((name) => arrays[name].length && arrays[name].byteOffset);
    run.configure(columns, rows, ...addresses);
    const [height, velocity, divisor] = [0, 4, 8].map((start) => arrays.cells.subarray(start));
    this.kernel = run;
    this.cells = { height, velocity, divisor };
    this.arrays = arrays;
    this.setRules(rules);
    this.setSurface(surface);
  }

  setRules({ coefficients, friction, medium }: StepRules): void {
    const { grid } = this;
    this.coefficients = coefficients;
    this.arrays.coefficients.set(COEFFICIENT_NAMES.map((name) => coefficients[name]));
    const { timeStep, retained } = coefficients;
    const divisors = frictionField(grid, friction).map((rate, cell) =>
      massOf(grid, cell) === 0
        ? Infinity
        : (1 + rate * timeStep + (medium?.drag[cell] ?? 0)) / retained,
    );
    this.quadrants.fold(divisors, this.cells.divisor, CELL);
    if (!medium) return;
    MEDIUM.forEach((name, vector) =>
      this.quadrants.fold(medium[name], this.arrays.medium.subarray(4 * vector), MEDIUM.length),
    );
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
      for (let i = 0; i < 3; i++)
        this.arrays.sourcePhase[i] = floats[record + STEP_RECORD.sourceCos + i];
      const noiseKey = integers[record + STEP_RECORD.noiseKey];
      this.kernel.step(floats[record + STEP_RECORD.shaking], noiseKey, fingerCount);
    }
  }

  /** A finger's Q/6 is the product of a factor for the column and a factor for the row. */
  private writeFinger(finger: number, [x, y, strength]: Float32Array): void {
    const { grid, arrays } = this;
    const { columns, rows } = this.quadrants;
    const { pressure, fingerFalloff } = this.coefficients;
    let at = 4 * finger * (columns + rows);
    const write = (count: number, axis: number, fromCentre: number, peak: number): void => {
      for (let index = 0; index < count; index++) {
        for (const signs of LANES) {
          const exponent = fingerFalloff * (signs[axis] * (index - OVERLAP) - fromCentre) ** 2;
          arrays.fingers[at++] = exponent > FINGER_REACH ? 0 : peak * Math.exp(-exponent);
        }
      }
    };
    write(columns, 0, x - (grid.columns - 1) / 2, (pressure * strength) / 6);
    write(rows, 1, y - (grid.rows - 1) / 2, 1);
  }
}
