/** What a `Medium` of `physics/surface/rules.ts` adds to a step. Its drag is already in each cell's divisor. */
import { maxOf, minOf, splat } from '../simd';
import { Between, Cell } from './layout';

@unmanaged
export class MediumCell {
  gain: v128;
  sourceCos: v128;
  sourceSin: v128;
  sourceDelay: v128;

  @inline
  skip(count: i32): MediumCell {
    return changetype<MediumCell>(changetype<usize>(this) + count * offsetof<MediumCell>());
  }
}

/** The sources' part of a step's record. */
@unmanaged
export class SourcePhase {
  cos: f32;
  sin: f32;
  cycles: f32;
}

/** Corrects cells that have just been updated as if their gain were 1 and they had no source. */
export function applyMedium(
  cell: Cell,
  own: Between,
  medium: MediumCell,
  count: i32,
  phase: SourcePhase,
  timeStep: f32,
): void {
  const cos = splat(phase.cos);
  const sin = splat(phase.sin);
  const cycles = splat(phase.cycles);
  const dt = splat(timeStep);
  for (; count > 0; count--, cell = cell.skip(1), own = own.skip(1), medium = medium.skip(1)) {
    const started = minOf(maxOf(splat(0.5) * (cycles - medium.sourceDelay), splat(0)), splat(1));
    const source = started * (medium.sourceCos * cos + medium.sourceSin * sin);
    const forced = cell.velocity - own.velocity * own.kept;
    const change = (medium.gain - splat(1)) * forced + source * own.kept;
    cell.velocity += change;
    cell.height += dt * change;
  }
}
