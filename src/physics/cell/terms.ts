/**
 * The nonlinear terms of `spectral/terms.ts` in a round dish, written plainly and in doubles: the reference
 * for the fast ones.
 *
 * They are in their weak form, so that no product is differentiated and the wall needs no term of its own.
 * ⟨F⟩ projects a field on a wave ψ, and ⟨F; ∇⟩ projects a vector on ∇ψ. With w = Dφ and u = D⟨ηw⟩:
 *
 *   Nη = ⟨η∇φ; ∇⟩ + D(⟨lifted⟩ − ⟨ηw⟩) − ½k²⟨η²w⟩
 *   Nφ = ⟨head⟩ − s⟨flux; ∇⟩
 */
import { Fft } from '../numerics/fft.ts';
import { flatteningOf, headOf, liftedOf } from '../spectral/terms.ts';
import { copiesOf, type Amplitudes } from './basis.ts';
import type { NormalModes } from './normal-modes.ts';
import { ringsFor, type Rings } from './rings.ts';
import { spikeWeights, tensionOf } from './scales.ts';
import type { Pair } from './state.ts';

export interface Terms {
  /** Writes Nη and Nφ into `rates`, and returns the largest weighted η² + w² + |∇η|². */
  find(waves: Pair, rates: Pair): number;
}

function timesI(amplitudes: Amplitudes): Amplitudes {
  return amplitudes.map((_, at) => (at & 1 ? amplitudes[at - 1] : -amplitudes[at + 1]));
}

export class PlainTerms implements Terms {
  private readonly rings: Rings;
  private readonly fft: Fft;

  constructor(private readonly modes: NormalModes) {
    this.rings = ringsFor(modes.basis);
    this.fft = new Fft(this.rings.points);
  }

  find({ height, potential }: Pair, rates: Pair): number {
    const { modes } = this;
    const { values, outward, round } = this.rings;
    const rate = (at: number): number => modes.velocityPerPotential[at >> 1];
    const square = (at: number): number => modes.basis.wavenumbers[at >> 1] ** 2;
    const scaled = (amplitudes: Amplitudes, by: (at: number) => number): Float64Array =>
      this.toRings(
        values,
        amplitudes.map((value, at) => by(at) * value),
      );
    const gradient = (amplitudes: Amplitudes): Float64Array[] => [
      this.toRings(outward, amplitudes),
      this.toRings(round, timesI(amplitudes)),
    ];

    const [eta, w] = [this.toRings(values, height), scaled(potential, rate)];
    const curve = scaled(potential, (at) => -square(at));
    const [[etaR, etaT], [phiR, phiT]] = [height, potential].map(gradient);
    const project = (formula: (point: number) => number, table = values): Amplitudes =>
      this.toWaves(
        table,
        eta.map((_, point) => formula(point)),
      );
    const onGradient = (factor: Float64Array, r: Float64Array, t: Float64Array): Amplitudes => {
      const turned = timesI(project((p) => factor[p] * t[p], round));
      return project((p) => factor[p] * r[p], outward).map((value, at) => value - turned[at]);
    };

    const etaW = project((p) => eta[p] * w[p]);
    const eta2W = project((p) => eta[p] ** 2 * w[p]);
    const u = scaled(etaW, rate);
    const slopeSquare = etaR.map((_, p) => etaR[p] ** 2 + etaT[p] ** 2);
    const lifted = project((p) => liftedOf(eta[p], u[p], curve[p]));
    const head = project((p) => headOf(eta[p], w[p], u[p], curve[p], phiR[p] ** 2 + phiT[p] ** 2));
    const carried = onGradient(eta, phiR, phiT);
    const flux = onGradient(slopeSquare.map(flatteningOf), etaR, etaT);
    for (let at = 0; at < height.length; at++) {
      rates.height[at] =
        carried[at] + rate(at) * (lifted[at] - etaW[at]) - 0.5 * square(at) * eta2W[at];
      rates.potential[at] = head[at] - tensionOf(modes) * flux[at];
    }
    const [ofHeight, ofSpeed] = spikeWeights(modes);
    return slopeSquare.reduce(
      (most, value, p) => Math.max(most, ofHeight * eta[p] ** 2 + ofSpeed * w[p] ** 2 + value),
      0,
    );
  }

  /** The field at every point, ring by ring. `table` gives the waves' radial parts. */
  private toRings(table: Float64Array, amplitudes: Amplitudes): Float64Array {
    const { weights, points } = this.rings;
    const [re, im] = [0, 1].map(() => new Float64Array(weights.length * points));
    weights.forEach((_, ring) => {
      this.modes.basis.orders.forEach((m, wave) => {
        const size = copiesOf(m) * table[wave * weights.length + ring];
        re[ring * points + m] += size * amplitudes[2 * wave];
        im[ring * points + m] += size * amplitudes[2 * wave + 1];
      });
      this.fft.line(re, im, ring * points, 1, true);
    });
    return re;
  }

  /** Projects a field on the waves. It overwrites `re`. */
  private toWaves(table: Float64Array, re: Float64Array): Amplitudes {
    const { weights, points } = this.rings;
    const { orders } = this.modes.basis;
    const [im, amplitudes] = [new Float64Array(re.length), new Float64Array(2 * orders.length)];
    weights.forEach((weight, ring) => {
      this.fft.line(re, im, ring * points, 1, false);
      orders.forEach((m, wave) => {
        const size = (weight * table[wave * weights.length + ring]) / points;
        amplitudes[2 * wave] += size * re[ring * points + m];
        // Rounding must not give an imaginary part to a wave with no mirror.
        if (m > 0) amplitudes[2 * wave + 1] += size * im[ring * points + m];
      });
    });
    return amplitudes;
  }
}
