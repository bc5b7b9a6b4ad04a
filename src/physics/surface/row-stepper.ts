/**
 * The step of `rules.ts`, tuned for the CPU back end. It agrees with the plain `Stepper` to
 * the rounding of the surface's floats, and draws the same noise.
 *
 * One sweep up the grid makes both passes, the update a row behind the slope, so that what passes
 * between them stays in a ring of three rows. Away from the wall 6L = B − 36, where B is the blur
 * [1, 4, 1] ⊗ [1, 4, 1]: each column of three is summed once, and serves three cells.
 *
 * The loops are bound by their count of instructions. Hence `| 0`, which spares an index its check
 * for overflow, and arguments that are never floats or noise keys, which would go on the heap.
 */
import type { Surface } from '../liquid/surface.ts';
import { hash } from '../numerics/hash.ts';
import { addFinger } from './finger-pressure.ts';
import type { Grid, Span } from './grid.ts';
import { frictionField, type StepRules } from './rules.ts';
import { layOutRows, RING_LENGTH, type Row } from './row-layout.ts';
import { termsOf, type Terms } from './row-terms.ts';
import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';

// Local names for the inner loops. Under Vitest each use of an import is a call, five times slower.
const scramble = hash;
const { shaking: SHAKING, noiseKey: NOISE_KEY } = STEP_RECORD;

// The ring. All steppers share it, since a step reads only what it has itself written. V8 builds a
// constant array's address and length into the code, provided that a loop has it under a local name.
/** η and v before the step. */
const HEIGHTS = new Float32Array(RING_LENGTH);
const SPEEDS = new Float64Array(RING_LENGTH);
/** r/12 */
const RATES = new Float64Array(RING_LENGTH);
/** Q/6 + (r/12)v. Until `finishSlope`, only Q/6. */
const PUSHES = new Float64Array(RING_LENGTH);
/** The update's divisor, over `retained`. Until `finishSlope`, the squares 6Σ w(ηⱼ − ηᵢ)². */
const DIVISORS = new Float64Array(RING_LENGTH);

/** [1, 4, 1] up the column through `at`. */
function column(values: Float64Array, at: number, north: number, south: number): number {
  return values[(at + north) | 0] + values[(at + south) | 0] + 4 * values[at];
}

export class RowStepper {
  private readonly rows: readonly Row[];
  private terms!: Terms;
  /** W dt, over `retained`. */
  private friction!: Float32Array;

  /** Steps change `surface` in place. */
  constructor(
    private readonly grid: Grid,
    rules: StepRules,
    readonly surface: Surface,
  ) {
    this.rows = layOutRows(grid, surface.height);
    this.setRules(rules);
  }

  setRules({ coefficients, friction }: StepRules): void {
    const peak = (friction.peak * coefficients.timeStep) / coefficients.retained;
    this.terms = termsOf(coefficients);
    this.friction = frictionField(this.grid, { ...friction, peak });
  }

  writeSurface({ height, velocity }: Surface): void {
    height.set(this.surface.height);
    velocity.set(this.surface.velocity);
  }

  heightAt(cell: number): number {
    return this.surface.height[cell];
  }

  /** Takes the schedule's steps from `first` up to, but not including, `last`. */
  run(schedule: Schedule, first: number = 0, last: number = schedule.count): void {
    const { grid, rows, terms } = this;
    for (let step = first; step < last; step++) {
      const record = step * STEP_RECORD.length;
      const fingerCount = schedule.integers[record + STEP_RECORD.fingerCount];
      // The rows that this leaves out are in the dry margin.
      for (let index = 1; index < rows.length - 1; index++) {
        const row = rows[index];
        const below = rows[index - 1];
        HEIGHTS.set(rows[index + 1].heights, rows[index + 1].slot);
        for (const span of row.interior) this.slope(row, span, schedule, record);
        this.slopeAtWall(row, schedule, record);
        for (const span of row.wet) this.finishSlope(row, span);
        for (let i = 0; i < fingerCount; i++) {
          const at = record + STEP_RECORD.fingers + 4 * i;
          addFinger(grid, terms, schedule.floats, at, PUSHES, row.shift, index, index);
        }
        for (const span of below.interior) this.update(below, span, schedule, record);
        this.updateAtWall(below, schedule, record);
      }
    }
  }

  /** With `sum` = Bη − 18η, the squares are B(η²) − 2η × `sum`. Doubles are precise enough for the cancellation. */
  private slope(row: Row, { start, end }: Span, schedule: Schedule, record: number): void {
    const { shift, north, south } = row;
    const heights = HEIGHTS;
    const heads = PUSHES;
    const squares = DIVISORS;
    const { linearStiffness, drive, quadraticStiffness } = this.terms;
    const stiffness = linearStiffness - drive * schedule.floats[record + SHAKING];
    // For η and η²: this cell's column, and its sum so far, which lacks the column to the east.
    let here = 0;
    let hereSquared = 0;
    let soFar = 0;
    let soFarSquared = 0;
    let level = 0;
    // The sums take two cells to fill, and those get wrong values. They are dry, or else they are
    // written again: by `slopeAtWall`, or as part of the next span to the left.
    const stop = (end + shift) | 0;
    for (let at = (start + shift - 2) | 0; at < stop; at = (at + 1) | 0) {
      const next = (at + 1) | 0;
      const above = heights[(next + north) | 0];
      const beside = heights[next];
      const below = heights[(next + south) | 0];
      const middle = 4 * beside;
      const east = above + below + middle;
      const eastSquared = above * above + below * below + middle * beside;
      const sum = soFar + east;
      heads[at] = stiffness * level - quadraticStiffness * sum;
      squares[at] = soFarSquared + eastSquared - (level + level) * sum;
      soFar = here + 4 * east - 18 * beside;
      soFarSquared = hereSquared + 4 * eastSquared;
      here = east;
      hereSquared = eastSquared;
      level = beside;
    }
  }

  private slopeAtWall(row: Row, schedule: Schedule, record: number): void {
    const { walls, weights, slots, shift } = row;
    const heights = HEIGHTS;
    const heads = PUSHES;
    const squares = DIVISORS;
    const { linearStiffness, drive, quadraticStiffness } = this.terms;
    const stiffness = linearStiffness - drive * schedule.floats[record + SHAKING];
    for (let i = 0, link = 0; i < walls.length; i++) {
      const { cell, end } = walls[i];
      const at = (cell + shift) | 0;
      const level = heights[at];
      let sum = 18 * level;
      let square = 0;
      for (; link < end; link++) {
        const rise = heights[slots[link]] - level;
        const weighted = weights[link] * rise;
        sum += weighted;
        square += weighted * rise;
      }
      heads[at] = stiffness * level - quadraticStiffness * sum;
      squares[at] = square;
    }
  }

  private finishSlope({ shift }: Row, { start, end }: Span): void {
    const speeds = SPEEDS;
    const rates = RATES;
    const pushes = PUSHES;
    const divisors = DIVISORS;
    const { friction } = this;
    const { velocity } = this.surface;
    const { rate, rateGain, rateCap, divisor, divisorGain, breakingGain, breakingStart } =
      this.terms;
    for (let cell = start | 0; cell < end; cell = (cell + 1) | 0) {
      const at = (cell + shift) | 0;
      const squares = divisors[at];
      const speed = velocity[cell];
      const mean = rate + rateGain * squares;
      const capped = mean - Math.abs(mean - rateCap);
      const breaking = Math.abs(breakingGain * squares - breakingStart);
      speeds[at] = speed;
      rates[at] = capped;
      pushes[at] += capped * speed;
      divisors[at] = divisor + friction[cell] + divisorGain * squares + breaking;
    }
  }

  /** Multiplied out, v + LQ + the diffusion is (B − 36)push + rate × Bv + v × (1 − B rate). */
  private update(row: Row, { start, end }: Span, schedule: Schedule, record: number): void {
    const { shift, north, south } = row;
    const heights = HEIGHTS;
    const speeds = SPEEDS;
    const rates = RATES;
    const pushes = PUSHES;
    const divisors = DIVISORS;
    const { height, velocity } = this.surface;
    const { timeStep, constantStiffness, noise } = this.terms;
    const noiseKey = schedule.integers[record + NOISE_KEY];
    // As in `slope`: this cell's columns, and its sums so far.
    let at = (start + shift) | 0;
    let pushHere = column(pushes, at, north, south);
    let speedHere = column(speeds, at, north, south);
    let rateHere = column(rates, at, north, south);
    let pushSoFar = column(pushes, at - 1, north, south) + 4 * pushHere - 36 * pushes[at];
    let speedSoFar = column(speeds, at - 1, north, south) + 4 * speedHere;
    let rateSoFar = 1 - column(rates, at - 1, north, south) - 4 * rateHere;
    for (let cell = start | 0; cell < end; cell = (cell + 1) | 0) {
      const next = (at + 1) | 0;
      const pushEast = column(pushes, next, north, south);
      const rateEast = column(rates, next, north, south);
      const speedEast = column(speeds, next, north, south);
      const level = heights[at];
      const shear = rates[at] * (speedSoFar + speedEast) + speeds[at] * (rateSoFar - rateEast);
      const kick = noise * (scramble(noiseKey ^ cell) >> 8);
      // The reciprocal need not wait for the sums, as a division would.
      const speed =
        (kick + (pushSoFar - constantStiffness * level + pushEast + shear)) * (1 / divisors[at]);
      velocity[cell] = speed;
      height[cell] = level + timeStep * speed;
      pushSoFar = pushHere + 4 * pushEast - 36 * pushes[next];
      speedSoFar = speedHere + 4 * speedEast;
      rateSoFar = 1 - rateHere - 4 * rateEast;
      pushHere = pushEast;
      speedHere = speedEast;
      rateHere = rateEast;
      at = next;
    }
  }

  private updateAtWall(row: Row, schedule: Schedule, record: number): void {
    const { walls, weights, slots, shift } = row;
    const heights = HEIGHTS;
    const speeds = SPEEDS;
    const rates = RATES;
    const pushes = PUSHES;
    const divisors = DIVISORS;
    const { height, velocity } = this.surface;
    const { timeStep, constantStiffness, noise } = this.terms;
    const noiseKey = schedule.integers[record + NOISE_KEY];
    for (let i = 0, link = 0; i < walls.length; i++) {
      const { cell, mass, end } = walls[i];
      const at = (cell + shift) | 0;
      const level = heights[at];
      const before = speeds[at];
      const rate = rates[at];
      const push = pushes[at];
      let sum = before - constantStiffness * level;
      for (; link < end; link++) {
        const other = slots[link];
        sum +=
          weights[link] * (pushes[other] - push + (rate * speeds[other] - before * rates[other]));
      }
      // Without the mass, noise would leave specks in the light cells at the rim.
      const kick = noise * mass * (scramble(noiseKey ^ cell) >> 8);
      const speed = (kick + sum) * (1 / divisors[at]);
      velocity[cell] = speed;
      height[cell] = level + timeStep * speed;
    }
  }
}
