/**
 * The CPU back end's step. It steps every cell as open fluid, four at a time, and then redoes those that
 * are not.
 */
import code from '../../../wasm/lattice/step.ts?wasm';
import { startKernels } from '../numerics/kernels.ts';
import { OPEN, type Body } from './body.ts';
import { MOMENTS, type TunnelGrid } from './lattice.ts';
import type { FlowRules } from './model.ts';
import { FlowStepper } from './stepper.ts';

interface Exports {
  stepOpenCells(
    now: number,
    next: number,
    columns: number,
    rows: number,
    relaxation: number,
    eddy: number,
    limit: number,
  ): void;
}

export class SimdFlowStepper extends FlowStepper {
  private readonly kernels: Exports;
  /** The cells that are not open fluid: the tunnel's edges, and the shape's surface and inside. */
  private others = new Int32Array();

  constructor(grid: TunnelGrid) {
    super(grid);
    // The kernel's last vector may reach past the last cell.
    this.next = MOMENTS * this.cells + 4;
    const { run, arrays } = startKernels<Exports, 'moments'>(code, { moments: 2 * this.next });
    this.floats = arrays.moments;
    this.kernels = run;
  }

  override setRules(rules: FlowRules, body: Body): void {
    super.setRules(rules, body);
    const { columns } = this.grid;
    const others: number[] = [];
    body.kinds.forEach((kind, cell) => {
      const atEdge = cell < columns || cell >= this.cells - columns || (cell + 1) % columns < 2;
      if (atEdge || kind !== OPEN) others.push(cell);
    });
    this.others = Int32Array.from(others);
  }

  protected override stepAll(): void {
    const { others } = this;
    const { columns, rows } = this.grid;
    const { relaxation, eddy, limit } = this.rules;
    const now = this.floats.byteOffset + 4 * this.now;
    const next = this.floats.byteOffset + 4 * this.next;
    this.kernels.stepOpenCells(now, next, columns, rows, relaxation, eddy, limit);
    for (let i = 0; i < others.length; i++) this.stepCell(others[i]);
  }
}
