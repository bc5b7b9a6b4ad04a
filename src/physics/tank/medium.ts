/** Turns a tank's plates, beach and steady sources into numbers for each cell. */
import type { Medium } from '../surface/rules.ts';
import { BarRays } from './bar-rays.ts';
import { barrierPieces, thicknessOn } from './barriers.ts';
import { beachDrags } from './beach.ts';
import type { TankGrid } from './grid.ts';
import type { Barrier, Source } from './objects.ts';
import { writeCoverage, type PlateWaves } from './plates.ts';
import type { TankScheme } from './scheme.ts';
import { SourceWriter } from './sources.ts';

/** Cycles: the delay of a cell that has no source. */
const NEVER = 1e9;

/** A later plate covers an earlier one. */
export function mediumOf(
  grid: TankGrid,
  scheme: TankScheme,
  plates: readonly PlateWaves[],
  barriers: readonly Barrier[],
  sources: readonly Source[],
): Medium {
  const { columns } = grid;
  const filled = (value: number): Float32Array => new Float32Array(columns * grid.rows).fill(value);
  const open = scheme.floorOf(scheme.wave);
  const [mass, drag, onPlate, shares] = [open.mass, open.drag, 0, 0].map(filled);
  for (const { outline, wave } of plates) {
    const floor = scheme.floorOf(wave);
    writeCoverage(grid, outline, shares);
    for (let cell = 0; cell < shares.length; cell++) {
      const share = shares[cell];
      mass[cell] += share * (floor.mass - mass[cell]);
      drag[cell] += share * (floor.drag - drag[cell]);
      onPlate[cell] += share * (1 - onPlate[cell]);
    }
  }

  const beach = beachDrags(grid, scheme);
  const [gain, sourceCos, sourceSin, sourceDelay] = [0, 0, 0, NEVER].map(filled);
  for (let cell = 0; cell < gain.length; cell++) {
    drag[cell] += beach.columns[cell % columns] + beach.rows[Math.floor(cell / columns)];
    gain[cell] = (1 + drag[cell] / 2) / mass[cell];
  }
  const medium = { gain, drag, sourceCos, sourceSin, sourceDelay };
  const writer = new SourceWriter(grid, scheme, medium, beach);
  const pieces = barrierPieces(barriers, thicknessOn(grid.spacing), grid.shownWidth);
  for (const source of sources) {
    if (source.kind === 'dipper') writer.addDipper(source);
    if (source.kind === 'bar') writer.addBar(source, new BarRays(source, grid, pieces, onPlate));
  }
  return medium;
}
