/**
 * The two passes for a liquid with a `Medium`, whose waves are linear. The diffusion is the same everywhere, so
 * one value a cell goes from the first pass to the second: its push, (Q + rv)/6. `passes.ts` defines the blur B.
 */
import { maxOf, minOf, splat, Vectors } from '../simd';
import { Cell, Coefficients, Links } from './layout';
import { blur } from './passes';

/** Its drag is in the cell's divisor. */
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

/** The terms of one step, and the end of each pass. */
@unmanaged
class LinearStep {
  stiffness: v128;
  quadraticStiffness: v128;
  diffusion: v128;
  constantStiffness: v128;
  timeStep: v128;
  cos: v128;
  sin: v128;
  cycles: v128;

  /** `rises` is Σ 6w(ηⱼ − ηᵢ). */
  @inline
  push(cell: Cell, rises: v128): v128 {
    return (
      this.stiffness * cell.height -
      this.quadraticStiffness * rises +
      this.diffusion * cell.velocity
    );
  }

  @inline
  update(cell: Cell, medium: MediumCell, pushes: v128): void {
    const height = cell.height;
    const started = minOf(maxOf(this.cycles - medium.sourceDelay, splat(0)), splat(2));
    const source = started * (medium.sourceCos * this.cos + medium.sourceSin * this.sin);
    const change = medium.gain * (pushes - this.constantStiffness * height) + source;
    // Adding this and taking it away turns the tiniest speeds into zero. They would slow some processors.
    const velocity = (cell.velocity + change) / cell.divisor + splat(1e-15) - splat(1e-15);
    cell.velocity = velocity;
    cell.height = height + this.timeStep * velocity;
  }
}

const step = changetype<LinearStep>(memory.data(offsetof<LinearStep>(), 16));

export function beginLinearStep(given: Coefficients, phase: SourcePhase): void {
  step.stiffness = splat(given.linearStiffness / 6);
  step.quadraticStiffness = splat(given.quadraticStiffness / 36);
  step.diffusion = splat(given.diffusion / 6);
  step.constantStiffness = splat(given.constantStiffness);
  step.timeStep = splat(given.timeStep);
  // A source grows for two cycles, and is multiplied by the cycles so far.
  step.cos = splat(phase.cos / 2);
  step.sin = splat(phase.sin / 2);
  step.cycles = splat(phase.cycles);
}

/** `links` is null for interior cells. */
export function findPushes(
  cell: Cell,
  out: Vectors,
  count: i32,
  columns: i32,
  links: Links | null,
): void {
  let above = cell.skip(columns);
  let below = cell.skip(-columns);
  let west = blur(above.skip(-1).height, cell.skip(-1).height, below.skip(-1).height);
  let here = blur(above.height, cell.height, below.height);
  for (
    let i = 0;
    i < count;
    i++, cell = cell.skip(1), above = above.skip(1), below = below.skip(1)
  ) {
    const own = cell.height;
    if (links) {
      const rises = links
        .skip(i)
        .sum(
          cell.skip(1).height - own,
          cell.skip(-1).height - own,
          above.height - own,
          below.height - own,
          above.skip(1).height - own,
          above.skip(-1).height - own,
          below.skip(1).height - own,
          below.skip(-1).height - own,
        );
      out[i] = step.push(cell, rises);
    } else {
      const east = blur(above.skip(1).height, cell.skip(1).height, below.skip(1).height);
      out[i] = step.push(cell, blur(west, here, east) - splat(36) * own);
      west = here;
      here = east;
    }
  }
}

export function applyPushes(
  cell: Cell,
  medium: MediumCell,
  own: Vectors,
  above: Vectors,
  below: Vectors,
  count: i32,
  links: Links | null,
): void {
  let west = blur(above[-1], own[-1], below[-1]);
  let here = blur(above[0], own[0], below[0]);
  for (let i = 0; i < count; i++, cell = cell.skip(1), medium = medium.skip(1)) {
    const push = own[i];
    let pushes: v128;
    if (links) {
      pushes = links
        .skip(i)
        .sum(
          own[i + 1] - push,
          own[i - 1] - push,
          above[i] - push,
          below[i] - push,
          above[i + 1] - push,
          above[i - 1] - push,
          below[i + 1] - push,
          below[i - 1] - push,
        );
    } else {
      const east = blur(above[i + 1], own[i + 1], below[i + 1]);
      pushes = blur(west, here, east) - splat(36) * push;
      west = here;
      here = east;
    }
    step.update(cell, medium, pushes);
  }
}
