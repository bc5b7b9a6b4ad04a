/**
 * The tunnel's step, a cell at a time: the reference for the fast ones. `lattice.ts` defines the moments.
 *
 * A cell gathers the nine populations that arrive, and sums them into moments. Its stretch and shear
 * then relax towards those of its velocity, at the rate that gives the viscosity. Its trace relaxes at
 * once, which damps sound, and the higher moments follow from these. The fluid is He and Luo's
 * incompressible one.
 *
 * Walls, the inflow and the shape all bounce populations back, with the push of their own velocity.
 * At the shape that is interpolated, after Bouzidi, Firdaouss and Lallemand.
 */
import { SOLID, UNCUT, WALL, type Body } from './body.ts';
import { KNOTS } from './far-field.ts';
import { DIRECTIONS, LINKS, MOMENT, MOMENTS, SHARES, WEIGHTS, type TunnelGrid } from './lattice.ts';
import { inflowAt, type FlowRules } from './model.ts';
import { FORCE_SLOTS, STEP, type FlowSchedule } from './schedule.ts';
import { stressOf, type FlowReading, type FlowState } from './state.ts';

const ACROSS = Int32Array.from(DIRECTIONS, ([x]) => x);
const UP = Int32Array.from(DIRECTIONS, ([, y]) => y);
const SHARE = Float64Array.from(SHARES.flat());
/** What a wall adds to a population, for each unit of its velocity along it. */
const PUSH = Float64Array.from(WEIGHTS, (weight) => 6 * weight);

function limited(value: number, limit: number): number {
  return value > limit ? limit : value < -limit ? -limit : value;
}

export class FlowStepper {
  protected floats!: Float32Array;
  /** Where the present moments begin among the floats, and the next. Each moment is a plane of cells. */
  protected now = 0;
  protected next: number;
  protected readonly cells: number;
  protected rules!: FlowRules;
  protected body!: Body;

  private readonly forces = new Float32Array(2 * FORCE_SLOTS);
  private skinAcross = 0;
  private skinUp = 0;
  private exit = 0;
  private readonly knots = new Float32Array(4 * KNOTS);

  constructor(protected readonly grid: TunnelGrid) {
    this.cells = grid.columns * grid.rows;
    this.next = MOMENTS * this.cells;
  }

  get bytes(): number {
    return this.floats.byteLength + this.body.kinds.byteLength + this.body.records.byteLength;
  }

  load(state: FlowState): void {
    const floats = (this.floats ??= new Float32Array(2 * MOMENTS * this.cells));
    const { now, cells } = this;
    state.flow.forEach((value, at) => (floats[now + (at & 3) * cells + (at >> 2)] = value));
    stressOf(state).forEach(
      (value, at) => (floats[now + (MOMENT.stretch + (at & 1)) * cells + (at >> 1)] = value),
    );
    for (let cell = 0; cell < cells; cell++) this.storeThirdMoments(now + cell);
  }

  setRules(rules: FlowRules, body: Body): void {
    this.rules = rules;
    this.body = body;
  }

  read(whole: boolean): FlowReading {
    const { floats, now, cells } = this;
    const planes = (first: number, count: number): Float32Array<ArrayBuffer> => {
      const values = new Float32Array(count * cells);
      for (let plane = 0; plane < count; plane++) {
        for (let to = plane, from = now + (first + plane) * cells; to < values.length; to += count)
          values[to] = floats[from++];
      }
      return values;
    };
    return {
      flow: planes(0, 4),
      stress: whole ? planes(MOMENT.stretch, 2) : undefined,
      forces: this.forces.slice(),
    };
  }

  run({ floats, count }: Pick<FlowSchedule, 'floats' | 'count'>): void {
    for (let record = 0; record < count * STEP.length; record += STEP.length) {
      this.skinAcross = floats[record + STEP.skinAcross];
      this.skinUp = floats[record + STEP.skinUp];
      this.exit = floats[record + STEP.exit];
      this.knots.set(floats.subarray(record + STEP.knots, record + STEP.knots + 4 * KNOTS));
      this.stepAll();
      [this.now, this.next] = [this.next, this.now];
      if (floats[record + STEP.slot] >= 0) this.sumForces(floats[record + STEP.slot]);
    }
  }

  protected stepAll(): void {
    for (let cell = 0; cell < this.cells; cell++) this.stepCell(cell);
  }

  protected stepCell(cell: number): void {
    const { columns, rows } = this.grid;
    const kind = this.body.kinds[cell];
    if (kind === SOLID) return this.store(cell, 0, this.skinAcross, this.skinUp, 0, 0);
    const row = (cell / columns) | 0;
    const column = cell - row * columns;
    let density = this.leaving(cell, LINKS);
    let across = 0;
    let up = 0;
    let stretch = 0;
    let shear = 0;
    for (let link = 0; link < LINKS; link++) {
      const x = ACROSS[link];
      const y = UP[link];
      let arrival: number;
      if (kind >= 0 && this.cutOf(kind, link ^ 1) !== UNCUT)
        arrival = this.bounced(cell, kind, link ^ 1);
      else if (column < x || row < y || row - y === rows) {
        arrival =
          this.leaving(cell, link ^ 1) +
          PUSH[link] * this.edgeSpeed(column + 0.5 - x / 2, row + 0.5 - y / 2, link);
        if (column >= x) arrival -= PUSH[link] * this.rules.seepage * this.floats[this.now + cell];
      } else if (column - x === columns)
        arrival = this.returning(cell - y * columns, row - y, link);
      else arrival = this.leaving(cell - x - y * columns, link);
      density += arrival;
      across += x * arrival;
      up += y * arrival;
      stretch += 0.5 * (x * x - y * y) * arrival;
      shear += x * y * arrival;
    }

    const { relaxation, eddy, limit } = this.rules;
    stretch -= 0.5 * (across * across - up * up);
    shear -= across * up;
    const strain = Math.sqrt(stretch * stretch + shear * shear);
    const kept = 1 - 1 / Math.max(relaxation, 0.25 + Math.sqrt(0.0625 + eddy * strain));
    density = limited(density, limit);
    across = limited(across, limit);
    up = limited(up, limit);
    this.store(cell, density, across, up, kept * stretch, kept * shear);
  }

  /** `stretch` and `shear` are what the strain adds to the velocity's own. */
  private store(
    cell: number,
    density: number,
    across: number,
    up: number,
    stretch: number,
    shear: number,
  ): void {
    const { floats, cells } = this;
    const at = this.next + cell;
    floats[at] = density;
    floats[at + cells] = across;
    floats[at + 2 * cells] = up;
    floats[at + 3 * cells] = 0.5 * (across * across + up * up);
    floats[at + 4 * cells] = 0.5 * (across * across - up * up) + stretch;
    floats[at + 5 * cells] = across * up + shear;
    this.storeThirdMoments(at);
  }

  /** Works out the third moments of the cell whose first is at `floats[at]`. */
  private storeThirdMoments(at: number): void {
    const { floats, cells } = this;
    const across = floats[at + cells];
    const up = floats[at + 2 * cells];
    const trace = floats[at + 3 * cells];
    const stretch = floats[at + 4 * cells];
    const shear = floats[at + 5 * cells];
    floats[at + 6 * cells] = 2 * across * shear + up * (trace + stretch - 2 * across * across);
    floats[at + 7 * cells] = 2 * up * shear + across * (trace - stretch - 2 * up * up);
  }

  private leaving(cell: number, link: number): number {
    const { floats, cells } = this;
    const at = this.now + cell;
    const first = MOMENTS * link;
    return (
      SHARE[first] * floats[at] +
      SHARE[first + 1] * floats[at + cells] +
      SHARE[first + 2] * floats[at + 2 * cells] +
      SHARE[first + 3] * floats[at + 3 * cells] +
      SHARE[first + 4] * floats[at + 4 * cells] +
      SHARE[first + 5] * floats[at + 5 * cells] +
      SHARE[first + 6] * floats[at + 6 * cells] +
      SHARE[first + 7] * floats[at + 7 * cells]
    );
  }

  /** The velocity along a link, of the edge that it crosses at this point, in cells from the tunnel's corner. */
  private edgeSpeed(x: number, y: number, link: number): number {
    const { knots } = this;
    const { columns, rows } = this.grid;
    const along = ((KNOTS - 1) * (x + Math.abs(y - rows / 2))) / (columns + rows / 2);
    const knot = Math.min(along | 0, KNOTS - 2);
    const at = 4 * knot + (y > rows / 2 ? 2 : 0);
    const across = knots[at] + (along - knot) * (knots[at + 4] - knots[at]);
    const up = knots[at + 1] + (along - knot) * (knots[at + 5] - knots[at + 1]);
    return ACROSS[link] * (inflowAt(this.rules, rows, y) + across) + UP[link] * up;
  }

  /**
   * The population that arrives from past the exit, where the fluid is as in the last cell except for its
   * density.
   */
  private returning(last: number, row: number, link: number): number {
    const { floats, now, rules } = this;
    const extra =
      floats[now + this.cells + last] - inflowAt(rules, this.grid.rows, row + 0.5) - this.exit;
    return this.leaving(last, link) + WEIGHTS[link] * (rules.outflow * extra - floats[now + last]);
  }

  private cutOf(record: number, link: number): number {
    return this.body.records[record * WALL.length + WALL.cuts + link];
  }

  /** What comes back along a link that the shape cuts. */
  private bounced(cell: number, record: number, link: number): number {
    const cut = this.cutOf(record, link);
    const out = this.leaving(cell, link);
    const push = PUSH[link] * (ACROSS[link] * this.skinAcross + UP[link] * this.skinUp);
    if (cut >= 0.5) return (out - push + (2 * cut - 1) * this.leaving(cell, link ^ 1)) / (2 * cut);
    const behind = cell - ACROSS[link] - UP[link] * this.grid.columns;
    return 2 * cut * out + (1 - 2 * cut) * this.leaving(behind, link) - push;
  }

  /** The momentum that the cut links will hand to the shape in the next step. */
  private sumForces(slot: number): void {
    const { records } = this.body;
    let [across, up] = [0, 0];
    for (let record = 0, at = 0; at < records.length; record++, at += WALL.length) {
      const cell = records[at + WALL.row] * this.grid.columns + records[at + WALL.column];
      for (let link = 0; link < LINKS; link++) {
        if (this.cutOf(record, link) === UNCUT) continue;
        const exchanged = this.leaving(cell, link) + this.bounced(cell, record, link);
        across += ACROSS[link] * exchanged;
        up += UP[link] * exchanged;
      }
    }
    this.forces[2 * slot] = across;
    this.forces[2 * slot + 1] = up;
  }
}
