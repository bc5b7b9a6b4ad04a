/**
 * The step of `rules.ts`, written plainly. It is the reference that `SimdStepper` and the
 * shaders are checked against.
 *
 * Each pass works on a span of cells in two parts: sums over the links, which differ at the wall,
 * and then each cell's own arithmetic, which does not.
 */
import { FINGER_REACH } from '../liquid/fingers.ts';
import type { Surface } from '../liquid/surface.ts';
import { signedNoise } from '../numerics/hash.ts';
import { clamp } from '../numerics/scalar.ts';
import {
  DIAGONAL_WEIGHT,
  INTERIOR,
  LINKS,
  massOf,
  spansIn,
  STRAIGHT_WEIGHT,
  TOTAL_WEIGHT,
  WALL_RECORD,
  type Grid,
  type Span,
} from './grid.ts';
import { frictionField, type StepRules } from './rules.ts';
import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';

// Local names for the inner loops. Under Vitest each use of an import is a call, five times slower.
const [STRAIGHT, DIAGONAL, TOTAL] = [STRAIGHT_WEIGHT, DIAGONAL_WEIGHT, TOTAL_WEIGHT];
const { length: RECORD_LENGTH, mass: RECORD_MASS } = WALL_RECORD;
const noiseAt = signedNoise;

export class Stepper {
  /** The wet cells. Those of one span are all interior, or all at the wall. */
  private readonly spans: readonly (Span & { interior: boolean })[];
  /** From a cell to each of its neighbours. */
  private readonly linkOffsets: Int32Array;
  private rules!: StepRules;
  /** W, 1/s. */
  private friction!: Float32Array;

  // From the first pass to the second: Q, r/2, the update's divisor, and v before the step.
  private readonly head: Float64Array;
  private readonly halfDiffusion: Float64Array;
  private readonly divisor: Float64Array;
  private readonly oldVelocity: Float64Array;

  // From the first part of a pass to the second, counted from the span's start.
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;

  /** Steps change `surface` in place. */
  constructor(
    private readonly grid: Grid,
    rules: StepRules,
    readonly surface: Surface,
  ) {
    this.spans = [true, false].flatMap((interior) => {
      const test = (cell: number): boolean =>
        massOf(grid, cell) > 0 && (grid.record[cell] === INTERIOR) === interior;
      const rows = Array.from({ length: grid.rows }, (_, row) => spansIn(grid, row, test));
      return rows.flat().map(({ start, end }) => ({ start, end, interior }));
    });
    this.linkOffsets = Int32Array.from(LINKS, ([right, up]) => up * grid.columns + right);
    this.head = new Float64Array(grid.record.length);
    this.halfDiffusion = new Float64Array(grid.record.length);
    this.divisor = new Float64Array(grid.record.length);
    this.oldVelocity = new Float64Array(grid.record.length);
    this.sums = new Float64Array(grid.columns);
    this.squares = new Float64Array(grid.columns);
    this.setRules(rules);
  }

  setRules(rules: StepRules): void {
    this.rules = rules;
    this.friction = frictionField(this.grid, rules.friction);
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
    const { linearStiffness, drive } = this.rules.coefficients;
    for (let step = first; step < last; step++) {
      const record = step * STEP_RECORD.length;
      const stiffness = linearStiffness - drive * schedule.floats[record + STEP_RECORD.shaking];
      for (const { start, end, interior } of this.spans) {
        if (interior) this.sumRises(start, end);
        else this.sumRisesAtWall(start, end);
        this.finishSlope(start, end, stiffness);
      }
      for (let i = 0; i < schedule.integers[record + STEP_RECORD.fingerCount]; i++) {
        this.addFinger(schedule.floats.subarray(record + STEP_RECORD.fingers + 4 * i));
      }
      const noiseKey = schedule.integers[record + STEP_RECORD.noiseKey];
      for (const { start, end, interior } of this.spans) {
        if (interior) this.sumPushes(start, end, noiseKey);
        else this.sumPushesAtWall(start, end, noiseKey);
        this.finishUpdate(start, end, schedule.floats, record);
      }
    }
  }

  private addFinger([x, y, strength]: Float32Array): void {
    const { columns, rows } = this.grid;
    const { pressure, fingerFalloff } = this.rules.coefficients;
    const reach = Math.sqrt(FINGER_REACH / fingerFalloff);
    const [lastRow, lastColumn] = [Math.min(rows - 1, y + reach), Math.min(columns - 1, x + reach)];
    for (let row = Math.max(0, Math.ceil(y - reach)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.ceil(x - reach)); column <= lastColumn; column++) {
        const cell = row * columns + column;
        if (massOf(this.grid, cell) === 0) continue;
        const squared = (column - x) ** 2 + (row - y) ** 2;
        this.head[cell] += pressure * strength * Math.exp(-fingerFalloff * squared);
      }
    }
  }

  /** Σ w(ηⱼ − ηᵢ) and Σ w(ηⱼ − ηᵢ)². The stencil slides along, reading three new cells each time. */
  private sumRises(start: number, end: number): void {
    const { sums, squares } = this;
    const { height } = this.surface;
    const { columns } = this.grid;
    let northWest = height[start + columns - 1];
    let west = height[start - 1];
    let southWest = height[start - columns - 1];
    let north = height[start + columns];
    let here = height[start];
    let south = height[start - columns];
    for (let cell = start; cell < end; cell++) {
      const northEast = height[cell + columns + 1];
      const east = height[cell + 1];
      const southEast = height[cell - columns + 1];
      const e = east - here;
      const w = west - here;
      const n = north - here;
      const s = south - here;
      const ne = northEast - here;
      const nw = northWest - here;
      const se = southEast - here;
      const sw = southWest - here;
      sums[cell - start] = STRAIGHT * (e + w + n + s) + DIAGONAL * (ne + nw + se + sw);
      squares[cell - start] =
        STRAIGHT * (e * e + w * w + n * n + s * s) +
        DIAGONAL * (ne * ne + nw * nw + se * se + sw * sw);
      northWest = north;
      west = here;
      southWest = south;
      north = northEast;
      here = east;
      south = southEast;
    }
  }

  private sumRisesAtWall(start: number, end: number): void {
    const { linkOffsets } = this;
    const { height } = this.surface;
    const { record, wall } = this.grid;
    for (let cell = start; cell < end; cell++) {
      const weights = record[cell] * RECORD_LENGTH;
      const here = height[cell];
      let sum = 0;
      let square = 0;
      for (let link = 0; link < 8; link++) {
        const rise = height[cell + linkOffsets[link]] - here;
        const weighted = wall[weights + link] * rise;
        sum += weighted;
        square += weighted * rise;
      }
      this.sums[cell - start] = sum;
      this.squares[cell - start] = square;
    }
  }

  private finishSlope(start: number, end: number, stiffness: number): void {
    const { sums, squares, head, halfDiffusion, divisor, oldVelocity, friction } = this;
    const { height, velocity } = this.surface;
    const { timeStep, quadraticStiffness, slopeScale, slopeDrag, breakingGain, breakingStart } =
      this.rules.coefficients;
    const { diffusion, slopeDiffusion, largestDiffusion } = this.rules.coefficients;
    for (let cell = start; cell < end; cell++) {
      const slope = slopeScale * squares[cell - start];
      const rate = diffusion + slopeDiffusion * slope;
      const breaking = breakingGain * slope - breakingStart;
      head[cell] = stiffness * height[cell] - quadraticStiffness * sums[cell - start];
      halfDiffusion[cell] = 0.5 * (rate < largestDiffusion ? rate : largestDiffusion);
      divisor[cell] =
        1 + slopeDrag * slope + (breaking > 0 ? breaking : 0) + timeStep * friction[cell];
      oldVelocity[cell] = velocity[cell];
    }
  }

  /**
   * LQ, the diffusion and the noise. Multiplied out, with r for r/2, the links' sum is
   * Σ w(Q + rv)ⱼ + rᵢ Σ wvⱼ − vᵢ Σ wrⱼ − (Q + rv)ᵢ Σ w. Each of those three sums takes a share from
   * the column of three cells on either side and from its own, and a column is read only once.
   */
  private sumPushes(start: number, end: number, noiseKey: number): void {
    const { sums, head, halfDiffusion, oldVelocity } = this;
    const { noise } = this.rules.coefficients;
    const { columns } = this.grid;
    // For Q + rv, v and r: the sum so far for the cell before this column, and for the one in it.
    let pushBefore = 0;
    let velocityBefore = 0;
    let rateBefore = 0;
    let pushHere = 0;
    let velocityHere = 0;
    let rateHere = 0;
    for (let cell = start - 1; cell <= end; cell++) {
      const north = cell + columns;
      const south = cell - columns;
      const velocity = oldVelocity[cell];
      const rate = halfDiffusion[cell];
      const push = head[cell] + rate * velocity;
      const velocityEnds = oldVelocity[north] + oldVelocity[south];
      const rateEnds = halfDiffusion[north] + halfDiffusion[south];
      const pushEnds =
        head[north] +
        halfDiffusion[north] * oldVelocity[north] +
        head[south] +
        halfDiffusion[south] * oldVelocity[south];
      const pushAside = STRAIGHT * push + DIAGONAL * pushEnds;
      const velocityAside = STRAIGHT * velocity + DIAGONAL * velocityEnds;
      const rateAside = STRAIGHT * rate + DIAGONAL * rateEnds;
      if (cell > start) {
        sums[cell - 1 - start] =
          pushBefore +
          pushAside +
          halfDiffusion[cell - 1] * (velocityBefore + velocityAside) -
          oldVelocity[cell - 1] * (rateBefore + rateAside) +
          noise * noiseAt(noiseKey, cell - 1);
      }
      pushBefore = pushHere + STRAIGHT * pushEnds - TOTAL * push;
      velocityBefore = velocityHere + STRAIGHT * velocityEnds;
      rateBefore = rateHere + STRAIGHT * rateEnds;
      pushHere = pushAside;
      velocityHere = velocityAside;
      rateHere = rateAside;
    }
  }

  private sumPushesAtWall(start: number, end: number, noiseKey: number): void {
    const { linkOffsets, head, halfDiffusion, oldVelocity } = this;
    const { noise } = this.rules.coefficients;
    const { record, wall } = this.grid;
    for (let cell = start; cell < end; cell++) {
      const weights = record[cell] * RECORD_LENGTH;
      const ownHead = head[cell];
      const rate = halfDiffusion[cell];
      const velocity = oldVelocity[cell];
      // Without the mass, noise would leave specks in the light cells at the rim.
      let sum = noise * wall[weights + RECORD_MASS] * noiseAt(noiseKey, cell);
      for (let link = 0; link < 8; link++) {
        const other = cell + linkOffsets[link];
        const shear = (rate + halfDiffusion[other]) * (oldVelocity[other] - velocity);
        sum += wall[weights + link] * (head[other] - ownHead + shear);
      }
      this.sums[cell - start] = sum;
    }
  }

  private finishUpdate(start: number, end: number, floats: Float32Array, record: number): void {
    const { sums, divisor, oldVelocity } = this;
    const { height, velocity } = this.surface;
    const { medium } = this.rules;
    const { timeStep, constantStiffness, retained } = this.rules.coefficients;
    const cos = floats[record + STEP_RECORD.sourceCos];
    const sin = floats[record + STEP_RECORD.sourceSin];
    const cycles = floats[record + STEP_RECORD.sourceCycles];
    for (let cell = start; cell < end; cell++) {
      const level = height[cell];
      let change = sums[cell - start] - constantStiffness * level;
      let drag = 0;
      if (medium) {
        const started = clamp((cycles - medium.sourceDelay[cell]) / 2, 0, 1);
        const source = medium.sourceCos[cell] * cos + medium.sourceSin[cell] * sin;
        change = medium.gain[cell] * change + started * source;
        drag = medium.drag[cell];
      }
      const speed = (retained * (oldVelocity[cell] + change)) / (divisor[cell] + drag);
      velocity[cell] = speed;
      height[cell] = level + timeStep * speed;
    }
  }
}
