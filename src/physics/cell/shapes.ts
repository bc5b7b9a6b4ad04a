/** The height that each wave of the basis gives at any point. Lengths are in units of the radius. */
import { GRAVITY } from '../liquid/layer.ts';
import { lagrangeWeights, weighted } from '../numerics/lagrange.ts';
import { modifiedBesselGrowth, modifiedBesselRatio } from '../numerics/modified-bessel.ts';
import { radialParts, rimValue, type Amplitudes } from './basis.ts';
import { bondRoot, complianceOf, type NormalModes } from './normal-modes.ts';

/** Radii in the table for each unit of the basis's reach. The shortest wave then has nine to its length. */
const RADII = 1.5;

export class WaveShapes {
  /** The number of radii, which run evenly from the centre to the rim. */
  readonly radii: number;
  /** For each wave, its radial part at each radius. */
  readonly table: Float64Array;

  private readonly weights = new Float64Array(4);

  constructor(readonly modes: NormalModes) {
    const last = Math.ceil(RADII * modes.basis.reach);
    const radii = Array.from({ length: last + 1 }, (_, i) => i / last);
    this.radii = radii.length;
    this.table = radialParts(modes.basis, radii).values;
    if (modes.edge === 'pinned')
      for (let m = 0; m < modes.basis.firsts.length - 1; m++) this.pin(m, radii);
  }

  /** The complex conjugate of each wave at a point. One outside the dish is moved to the rim. */
  at(x: number, y: number): Amplitudes {
    const { radii, table, weights } = this;
    const { orders } = this.modes.basis;
    const first = lagrangeWeights(weights, Math.min(1, Math.hypot(x, y)) * (radii - 1), radii - 1);
    const angle = Math.atan2(y, x);
    const values = new Float64Array(2 * orders.length);
    orders.forEach((m, wave) => {
      const size = weighted(weights, table, wave * radii + first);
      values[2 * wave] = size * Math.cos(m * angle);
      values[2 * wave + 1] = -size * Math.sin(m * angle);
    });
    return values;
  }

  /**
   * Adds the waves that the basis leaves out, which bring a pinned surface to zero on the rim. They are
   * −η(R) Σ bψ/(Kc). Over all the waves of an order and the flat one, Σ bψ/K is q Iₘ(qr) ÷ 2g Iₘ′(q).
   */
  private pin(m: number, radii: readonly number[]): void {
    const { modes, table } = this;
    const { basis } = modes;
    const q = bondRoot(modes);
    const [first, end] = basis.firsts.subarray(m);
    const onRim = q / (2 * modifiedBesselGrowth(m, q));
    const scale = modes.radius / (GRAVITY * complianceOf(modes, basis, m));
    radii.forEach((r, i) => {
      let leftOut = onRim * modifiedBesselRatio(m, q, r) - Number(m === 0);
      for (let wave = first; wave < end; wave++) {
        const stiffness = 1 + (basis.wavenumbers[wave] / q) ** 2;
        leftOut -= (rimValue(basis, wave) * table[wave * radii.length + i]) / stiffness;
      }
      for (let wave = first; wave < end; wave++)
        table[wave * radii.length + i] -= rimValue(basis, wave) * scale * leftOut;
    });
  }
}
