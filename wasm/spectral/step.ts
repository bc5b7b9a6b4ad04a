/** The pool's kernels. `physics/spectral/scheme.ts` describes the step. */
import { splat, Vectors } from '../simd';
import { blocks, entries, Input, modesOf, parts, Product } from './layout';

export { setAddresses, setGrid } from './layout';
export { findProducts } from './terms';

/** A field's modes, with real and imaginary parts in turn, as in `parts`. */
function partsOf(field: i32): Vectors {
  return changetype<Vectors>(modesOf(field));
}

/**
 * Steps every mode, after `findProducts`, and returns half the mean square of the slope. `nonlinear` is 1, or
 * 0 during a spike. `push` scales the fingers' pressure.
 */
export function advance(timeStep: f32, tension: f32, nonlinear: f32, kick: f32, push: f32): f32 {
  const lifted = partsOf(Product.Lifted);
  const carried = partsOf(Product.Carried);
  const fluxX = partsOf(Product.FluxX);
  const fluxY = partsOf(Product.FluxY);
  const head = partsOf(Product.Head);
  const pressure = partsOf(Product.Pressure);
  const eta2W = partsOf(Product.Eta2W);
  const u = partsOf(Input.U);
  // Adams and Bashforth's weights.
  const freshWeight = splat((timeStep * 23) / 12);
  const lastWeight = splat((timeStep * -16) / 12);
  const olderWeight = splat((timeStep * 5) / 12);
  const half = splat(0.5);
  let steepness = splat(0);
  for (let block = 0; block < blocks; block++) {
    const entry = entries[block];
    const keep = entry.keep;
    const toHeight = entry.toHeight;
    // E takes (η, φ) to (same × η + rise × φ, same × φ − fall × η).
    const pull = entry.toPotential + splat(kick) * keep;
    const same = keep * keep - toHeight * pull;
    const rise = toHeight * (keep + keep - splat(kick) * toHeight);
    const fall = keep * (entry.toPotential + pull);

    // E is real, so the real and the imaginary parts go their own ways.
    for (let at = 2 * block; at < 2 * block + 2; at++) {
      const raised = entry.velocityPerPotential * lifted[at];
      const bent = half * entry.square * eta2W[at];
      const ofHeight = splat(nonlinear) * (raised - u[at] - bent - carried[at]);
      // A derivative multiplies by i, which swaps the parts and changes the sign of one.
      const bending = splat(tension) * (entry.across * fluxX[at ^ 1] + entry.up * fluxY[at ^ 1]);
      const ofPotential = splat(nonlinear) * (at & 1 ? head[at] + bending : head[at] - bending);

      const state = parts[at];
      const lastOfHeight = state.lastOfHeight;
      const lastOfPotential = state.lastOfPotential;
      const eta =
        state.height +
        (freshWeight * ofHeight + lastWeight * lastOfHeight + olderWeight * state.olderOfHeight);
      const phi =
        state.potential +
        (freshWeight * ofPotential +
          lastWeight * lastOfPotential +
          olderWeight * state.olderOfPotential);
      const pressed = splat(push) * pressure[at];
      const height = same * eta + rise * phi - toHeight * pressed;
      const potential = same * phi - fall * eta - keep * pressed;

      state.height = height;
      state.potential = potential;
      state.olderOfHeight = same * lastOfHeight + rise * lastOfPotential;
      state.olderOfPotential = same * lastOfPotential - fall * lastOfHeight;
      state.lastOfHeight = same * ofHeight + rise * ofPotential;
      state.lastOfPotential = same * ofPotential - fall * ofHeight;
      steepness =
        steepness + entry.square * (height * height + entry.weight * potential * potential);
    }
  }
  steepness = steepness + f32x4.shuffle(steepness, steepness, 2, 3, 0, 1);
  return f32x4.extract_lane(steepness, 0) + f32x4.extract_lane(steepness, 1);
}
