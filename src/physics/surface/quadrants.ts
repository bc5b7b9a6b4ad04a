/**
 * A grid folded along both axes, so that a SIMD vector holds one cell from each quadrant. A cell's
 * neighbours are then whole vectors, and in a symmetric dish all four cells meet the wall together.
 *
 * A position's column and row count away from the centre, starting `OVERLAP` cells before it.
 */
import {
  INTERIOR,
  LINKS,
  massOf,
  STRAIGHT_WEIGHT,
  DIAGONAL_WEIGHT,
  WALL_RECORD,
  type Grid,
} from './grid.ts';

/** The cells across each axis that a quadrant holds a copy of: one for each pass of a step. */
export const OVERLAP = 2;
/** For each lane of a vector, the directions of its quadrant along x and along y. */
export const LANES = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** For each lane, which of the grid's links is each of the quadrant's. */
const LANE_LINKS = LANES.map(([signX, signY]) =>
  LINKS.map(([right, up]) => LINKS.findIndex(([x, y]) => x === signX * right && y === signY * up)),
);

export class Quadrants {
  readonly columns: number;
  readonly rows: number;

  constructor(private readonly grid: Grid) {
    this.columns = (grid.columns + 1) / 2 + OVERLAP;
    this.rows = (grid.rows + 1) / 2 + OVERLAP;
  }

  /** The number of the grid's cell that a lane holds at this position. */
  cellAt(column: number, row: number, lane: number): number {
    const { columns, rows } = this.grid;
    const [signX, signY] = LANES[lane];
    return (
      (columns * rows - 1) / 2 + signY * (row - OVERLAP) * columns + signX * (column - OVERLAP)
    );
  }

  /** Where a cell is among floats that hold `stride` vectors for each position. */
  indexOf(cell: number, stride: number): number {
    const { columns, rows } = this.grid;
    const x = (cell % columns) - (columns - 1) / 2;
    const y = Math.floor(cell / columns) - (rows - 1) / 2;
    const position = (Math.abs(y) + OVERLAP) * this.columns + Math.abs(x) + OVERLAP;
    return 4 * stride * position + Number(x < 0) + 2 * Number(y < 0);
  }

  /** Copies a value for each cell into the first of every `stride` vectors. */
  fold(values: Float32Array, vectors: Float32Array, stride: number): void {
    const { columns, rows } = this;
    for (let lane = 0; lane < 4; lane++) {
      const [signX] = LANES[lane];
      for (let row = 0, at = lane; row < rows; row++) {
        let cell = this.cellAt(0, row, lane);
        for (let column = 0; column < columns; column++, cell += signX, at += 4 * stride)
          vectors[at] = values[cell];
      }
    }
  }

  /** The reverse of `fold`. */
  unfold(vectors: Float32Array, stride: number, values: Float32Array): void {
    const { columns, rows } = this;
    for (let row = OVERLAP; row < rows; row++) {
      const [upper, lower] = [this.cellAt(OVERLAP, row, 0), this.cellAt(OVERLAP, row, 2)];
      let at = 4 * stride * (row * columns + OVERLAP);
      for (let x = 0; x < columns - OVERLAP; x++, at += 4 * stride) {
        values[upper + x] = vectors[at];
        values[upper - x] = vectors[at + 1];
        values[lower + x] = vectors[at + 2];
        values[lower - x] = vectors[at + 3];
      }
    }
  }

  /** The `Span` and `Links` records of `wasm/surface/layout.ts`, for every position that holds liquid. */
  layOut(): { spans: number[]; links: number[] } {
    const spans: number[] = [];
    const links: number[] = [];
    for (let row = 1, wallCount = 0; row < this.rows; row++) {
      const firstCells = LANES.map((_, lane) => this.cellAt(0, row, lane));
      let previous = 'dry';
      for (let column = 1; column < this.columns; column++) {
        const kind = this.kindOf(firstCells, column);
        if (kind !== 'dry') {
          if (kind !== previous) spans.push(row, column, 0, kind === 'wall' ? wallCount : -1);
          spans[spans.length - 2]++;
        }
        if (kind === 'wall') {
          links.push(...this.linksAt(column, row));
          wallCount++;
        }
        previous = kind;
      }
    }
    // A span in row 0 ends the list.
    return { spans: [...spans, 0], links };
  }

  private kindOf(firstCells: readonly number[], column: number): 'dry' | 'interior' | 'wall' {
    let [interior, wet] = [0, 0];
    for (let lane = 0; lane < 4; lane++) {
      const cell = firstCells[lane] + LANES[lane][0] * column;
      if (this.grid.record[cell] === INTERIOR) interior++;
      if (massOf(this.grid, cell) > 0) wet++;
    }
    if (wet === 0) return 'dry';
    return interior === 4 ? 'interior' : 'wall';
  }

  private linksAt(column: number, row: number): Float32Array {
    const { record, wall } = this.grid;
    const vectors = new Float32Array(4 * (LINKS.length + 1));
    LANE_LINKS.forEach((gridLinks, lane) => {
      const cell = this.cellAt(column, row, lane);
      const mass = massOf(this.grid, cell);
      if (mass === 0) return;
      gridLinks.forEach((gridLink, link) => {
        const whole = link < 4 ? STRAIGHT_WEIGHT : DIAGONAL_WEIGHT;
        const weight =
          record[cell] === INTERIOR ? whole : wall[record[cell] * WALL_RECORD.length + gridLink];
        vectors[4 * link + lane] = 6 * weight;
      });
      vectors[4 * LINKS.length + lane] = mass;
    });
    return vectors;
  }
}
