/**
 * The products in the nonlinear terms that the pool and the cymatics cell share.
 * `physics/spectral/terms.ts` gives the formulas and their names. `etaCurve` is η∇²φ.
 */
import { Line } from './fft';
import { splat } from './simd';

export class Products {
  @inline
  static lifted(eta: v128, u: v128, etaCurve: v128): v128 {
    return eta * (u + splat(0.5) * etaCurve);
  }

  @inline
  static head(w: v128, u: v128, etaCurve: v128, phiX: v128, phiY: v128): v128 {
    return splat(0.5) * (w * w - phiX * phiX - phiY * phiY) - w * (u + etaCurve);
  }

  @inline
  static flattening(slopeSquare: v128): v128 {
    return splat(1) / f32x4.sqrt(splat(1) + slopeSquare) - splat(1);
  }
}

/** From η + iw along a line, it writes η²w + iηw. */
export function firstProducts(values: Line, products: Line, length: i32): void {
  for (let cell = 0; cell < length; cell++) {
    const eta = values[cell].re;
    const etaW = eta * values[cell].im;
    products[cell].set(eta * etaW, etaW);
  }
}
