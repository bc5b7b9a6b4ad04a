/** The beach, out of sight round the water on show. Its drag grows with the square of the distance into it. */
import type { TankGrid } from './grid.ts';
import { hiddenCells } from './measures.ts';
import type { TankScheme } from './scheme.ts';

/** At the far side, waves lose this many factors of e in a radian. More would reflect them off the beach itself. */
const STRENGTH = 0.6;

/** The beach's drag in each column and in each row. A cell has the sum of the two. */
export interface BeachDrags {
  readonly columns: Float32Array;
  readonly rows: Float32Array;
}

export function beachDrags(grid: TankGrid, { wave, phaseStep }: TankScheme): BeachDrags {
  const { beachCells } = grid;
  const strongest = (2 * STRENGTH * phaseStep * wave.groupSpeed) / wave.speed;
  const along = (length: number): Float32Array =>
    Float32Array.from({ length }, (_, index) => {
      const cells = hiddenCells(grid) - Math.min(index, length - 1 - index);
      return cells > 0 && beachCells > 0 ? strongest * (cells / beachCells) ** 2 : 0;
    });
  return { columns: along(grid.columns), rows: along(grid.rows) };
}
