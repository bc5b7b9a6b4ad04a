/** The pool's kernels. `physics/spectral/stepper.ts` describes the step. */
import { splat, Vectors } from '../simd';
import { blocks, entries, Input, modesOf, parts, Product } from './layout';

export { setAddresses, setGrid } from './layout';
export { findProducts } from './terms';

/** The real parts of a field's block if `part` is 0, and the imaginary parts if it is 1. */
function partOf(field: i32, block: i32, part: i32): v128 {
  return changetype<Vectors>(modesOf(field)[block])[part];
}

/**
 * Steps every mode, after `findProducts`, and returns half the mean square of the slope. `nonlinear` is 1, or
 * 0 during a spike. `push` scales the fingers' pressure.
 */
export function advance(timeStep: f32, tension: f32, nonlinear: f32, kick: f32, push: f32): f32 {
  const twelfth = splat(timeStep / 12);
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
    for (let part = 0; part < 2; part++) {
      const raised = entry.velocityPerPotential * partOf(Product.Lifted, block, part);
      const bent = entry.square * partOf(Product.Eta2W, block, part);
      const carried = partOf(Product.Carried, block, part);
      const ofHeight =
        splat(nonlinear) * (raised - partOf(Input.U, block, part) - splat(0.5) * bent - carried);

      // A derivative multiplies by i, which swaps the parts and changes the sign of one.
      const fluxX = partOf(Product.FluxX, block, 1 - part);
      const fluxY = partOf(Product.FluxY, block, 1 - part);
      const bending = splat(part ? tension : -tension) * (entry.across * fluxX + entry.up * fluxY);
      const ofPotential = splat(nonlinear) * (partOf(Product.Head, block, part) + bending);

      const state = parts[2 * block + part];
      const lastOfHeight = state.lastOfHeight;
      const lastOfPotential = state.lastOfPotential;
      const eta =
        state.height + twelfth * adamsBashforth(ofHeight, lastOfHeight, state.olderOfHeight);
      const phi =
        state.potential +
        twelfth * adamsBashforth(ofPotential, lastOfPotential, state.olderOfPotential);
      const pressed = splat(push) * partOf(Product.Pressure, block, part);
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

/** Twelve times the rate that the third-order rule takes from those of three steps. */
function adamsBashforth(fresh: v128, last: v128, older: v128): v128 {
  return splat(23) * fresh - splat(16) * last + splat(5) * older;
}
