/** The beach, out of sight round the square on show. Its drag grows with the square of the distance into it. */
import type { TankGrid } from './grid.ts';
import type { TankScheme } from './scheme.ts';

/** At the far side, waves lose this many factors of e in a radian. More would reflect them off the beach itself. */
const STRENGTH = 0.6;

/** The beach's drag in each column. The rows have the same, and a cell has the sum of the two. */
export function beachDrags(grid: TankGrid, { wave, phaseStep }: TankScheme): Float32Array {
  const { columns, shownCells, beachCells } = grid;
  const strongest = (2 * STRENGTH * phaseStep * wave.groupSpeed) / wave.speed;
  return Float32Array.from({ length: columns }, (_, column) => {
    const cells = Math.abs(column - (columns - 1) / 2) - shownCells / 2;
    return cells > 0 && beachCells > 0 ? strongest * (cells / beachCells) ** 2 : 0;
  });
}
