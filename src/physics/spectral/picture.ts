/** The pool's surface at the cells: for the picture, and for a script. */
import type { Field } from '../numerics/field.ts';
import type { Surface } from '../liquid/surface.ts';
import { Fields, type Modes } from './fields.ts';
import type { SpectralGrid } from './grid.ts';
import type { ModeGrid } from './mode-grid.ts';
import { MODE, type PoolModel, type SpectralRules } from './model.ts';
import { partOf, RECORD, type SpectralState } from './state.ts';

/** The modes of a mixture of η and φ, whose weights may go by a mode's row of the table. */
function mixture(
  state: SpectralState,
  weigh: (row: number, eta: number, phi: number) => number,
): Modes {
  const potential = partOf(state, RECORD.potential);
  return partOf(state, RECORD.height).map((eta, at) =>
    weigh((at >> 1) * MODE.length, eta, potential[at]),
  );
}

/** Works out the height and the velocity that the strobe keeps. */
export class KeyframeBuilder {
  private readonly fields: Fields;
  private readonly values: readonly [Float64Array, Float64Array];

  constructor(
    modeGrid: ModeGrid,
    private readonly grid: SpectralGrid,
  ) {
    this.fields = new Fields(modeGrid, grid.size);
    this.values = [this.fields.newValues(), this.fields.newValues()];
  }

  get bytes(): number {
    return 2 * this.values[0].byteLength;
  }

  write(state: SpectralState, { table, heightUnit, speedUnit }: SpectralRules, key: Surface): void {
    const { columns, size, offset } = this.grid;
    const heightOf = (_: number, eta: number): number => heightUnit * eta;
    const velocityOf = (row: number, eta: number, phi: number): number =>
      speedUnit * (table[row + MODE.riseOfHeight] * eta + table[row + MODE.riseOfPotential] * phi);
    const modes = [mixture(state, heightOf), mixture(state, velocityOf)] as const;
    const [height, velocity] = this.fields.toCells(...modes, ...this.values);
    for (let row = 0, cell = 0; row < columns; row++) {
      const first = ((row - offset) & (size - 1)) * size;
      for (let column = 0; column < columns; column++, cell++) {
        const from = first + ((column - offset) & (size - 1));
        key.height[cell] = height[from];
        key.velocity[cell] = velocity[from];
      }
    }
  }
}

/** mm, on the solver's cells: now, or as free waves would stand `turn` of their own cycles later. */
export function heightsOf(
  { rules, cells }: PoolModel,
  state: SpectralState,
  turn: number = 0,
): Field {
  const fields = new Fields(rules.modeGrid);
  const [cos, sin] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
  const heightOf = (row: number, eta: number, phi: number): number =>
    rules.heightUnit * (cos * eta + sin * Math.sqrt(rules.table[row + MODE.weight]) * phi);
  const [heights] = fields.toCells(mixture(state, heightOf), fields.newModes());
  const { columns: width, rows: height, spacing } = cells;
  return { width, height, spacing, values: Float32Array.from(heights) };
}
