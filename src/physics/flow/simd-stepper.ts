/**
 * The CPU back end's step. It steps every cell as open fluid, four at a time, and then redoes those that
 * are not.
 */
import { Program, type Compiled, type Kernel, type F32x4, type Pointer } from '../numerics/simd.ts';
import { OPEN, type Body } from './body.ts';
import { DIRECTIONS, MOMENTS, SHARES, type TunnelGrid } from './lattice.ts';
import type { FlowRules } from './model.ts';
import { FlowStepper } from './stepper.ts';

/** The rules that the kernel reads, in their order in memory. */
const SHARED = ['relaxation', 'eddy', 'limit'] as const;

function stepOpenCells(
  kernel: Kernel,
  { columns, rows }: TunnelGrid,
  now: Pointer,
  next: Pointer,
  shared: Pointer,
): void {
  // A load may start at any float, and so at a quarter of a vector.
  const offset = (moment: number, cell: number): number => (moment * columns * rows + cell) / 4;
  const first = columns + 1;
  const [east, west, north, south, northEast, southWest, northWest, southEast, rest] =
    DIRECTIONS.map(([x, y], link) =>
      SHARES[link]
        .flatMap((share, moment) =>
          share === 0 ? [] : now.load(offset(moment, first - x - y * columns)).times(share),
        )
        .reduce((sum, term) => sum.plus(term)),
    );
  const [relaxation, eddy, limit] = SHARED.map((_, at) => shared.load(at));
  const limited = (value: F32x4): F32x4 => value.min(limit).max(kernel.zero.minus(limit));
  const [level, upright] = [east.plus(west), north.plus(south)];
  const [rising, falling] = [northEast.plus(southWest), northWest.plus(southEast)];
  const [upwards, downwards] = [northEast.minus(southWest), southEast.minus(northWest)];
  const density = rest.plus(level).plus(upright).plus(rising).plus(falling);
  const rawAcross = east.minus(west).plus(upwards).plus(downwards);
  const rawUp = north.minus(south).plus(upwards).minus(downwards);

  const stretch = level
    .minus(upright)
    .minus(rawAcross.times(rawAcross))
    .plus(rawUp.times(rawUp))
    .times(0.5);
  const shear = rising.minus(falling).minus(rawAcross.times(rawUp));
  const strain = stretch.times(stretch).plus(shear.times(shear)).sqrt();
  const root = eddy.times(strain).plus(kernel.constant(0.0625)).sqrt();
  const eddying = root.plus(kernel.constant(0.25));
  const one = kernel.constant(1);
  const kept = one.minus(one.over(eddying.max(relaxation)));

  const [across, up] = [limited(rawAcross), limited(rawUp)];
  const [keptStretch, keptShear] = [kept.times(stretch), kept.times(shear)];
  const twice = keptShear.plus(keptShear);
  const [acrossSquare, upSquare] = [across.times(across), up.times(up)];
  [
    limited(density),
    across,
    up,
    acrossSquare.plus(upSquare).times(0.5),
    acrossSquare.minus(upSquare).times(0.5).plus(keptStretch),
    across.times(up).plus(keptShear),
    up.times(acrossSquare.plus(keptStretch)).plus(across.times(twice)),
    across.times(upSquare.minus(keptStretch)).plus(up.times(twice)),
  ].forEach((value, moment) => next.store(offset(moment, first), value));
}

export class SimdFlowStepper extends FlowStepper {
  private readonly openCells: Compiled;
  private readonly shared: number;
  /** The cells that are not open fluid: the tunnel's edges, and the shape's surface and inside. */
  private others = new Int32Array();

  /** The grid must have a multiple of four cells. */
  constructor(grid: TunnelGrid) {
    super(grid);
    const program = new Program();
    [this.now, this.next] = [0, 1].map(() => 4 * program.allocate((MOMENTS * this.cells) / 4 + 1));
    this.shared = program.allocate(SHARED.length);
    const iterations = Math.ceil((this.cells - 2 * grid.columns - 2) / 4);
    const { floats, run } = program.compile({
      openCells: (kernel, now, next, shared) =>
        kernel.repeat(iterations, [1, 1], () => stepOpenCells(kernel, grid, now, next, shared)),
    });
    this.floats = floats;
    this.openCells = run.openCells;
  }

  override setRules(rules: FlowRules, body: Body): void {
    super.setRules(rules, body);
    const { columns } = this.grid;
    SHARED.forEach((name, at) =>
      this.floats.fill(rules[name], 4 * (this.shared + at), 4 * (this.shared + at + 1)),
    );
    const others: number[] = [];
    body.kinds.forEach((kind, cell) => {
      const atEdge = cell < columns || cell >= this.cells - columns || (cell + 1) % columns < 2;
      if (atEdge || kind !== OPEN) others.push(cell);
    });
    this.others = Int32Array.from(others);
  }

  protected override stepAll(): void {
    const { others } = this;
    this.openCells(this.now / 4, this.next / 4, this.shared);
    for (let i = 0; i < others.length; i++) this.stepCell(others[i]);
  }
}
