/**
 * The nonlinear terms of a quasi-potential model, to third order in the slope.
 *
 * η is the height, φ the potential at the surface, D = k tanh kh and s the tension ÷ the density.
 * With w = Dφ and u = D(ηw):
 *
 *   Nη = −u + D(ηu + ½η²∇²φ) + ½∇²(η²w) − (∇η·∇φ + η∇²φ)
 *   Nφ = ½(w² − |∇φ|²) − w(u + η∇²φ) + s∇·[((1 + |∇η|²)^−½ − 1)∇η]
 *
 * The code calls ∇²φ `curve`, the first and last brackets of Nη `lifted` and `carried`, the
 * square bracket of Nφ `flux`, and the rest of Nφ `head`.
 */
import type { Fields, Modes } from './fields.ts';
import { forEachMode } from './mode-grid.ts';
import { MODE, type SpectralRules } from './model.ts';

export function liftedOf(eta: number, u: number, curve: number): number {
  return eta * u + 0.5 * eta ** 2 * curve;
}

/** `speedSquare` is |∇φ|². */
export function headOf(
  eta: number,
  w: number,
  u: number,
  curve: number,
  speedSquare: number,
): number {
  return 0.5 * (w ** 2 - speedSquare) - w * (u + eta * curve);
}

/** The flux ÷ ∇η. */
export function flatteningOf(slopeSquare: number): number {
  return 1 / Math.sqrt(1 + slopeSquare) - 1;
}

/** Nη, Nφ, and the largest η² + w² + |∇η|². */
export function nonlinearTerms(
  fields: Fields,
  { table, tension, wavenumberStep }: SpectralRules,
  height: Modes,
  potential: Modes,
): [Modes, Modes, number] {
  const times = (column: number, modes: Modes): Modes =>
    modes.map((value, at) => value * table[(at >> 1) * MODE.length + column]);
  const slope = (modes: Modes, way: 'across' | 'up'): Modes => {
    const result = fields.newModes();
    forEachMode(fields.modeGrid, (mode, i, j) => {
      const k = wavenumberStep * (way === 'across' ? i : j);
      result[2 * mode] = -k * modes[2 * mode + 1];
      result[2 * mode + 1] = k * modes[2 * mode];
    });
    return result;
  };
  const gradient = (modes: Modes): Float64Array[] =>
    fields.toCells(slope(modes, 'across'), slope(modes, 'up'));

  const [eta, w] = fields.toCells(height, times(MODE.velocityPerPotential, potential));
  const each = (formula: (cell: number) => number): Float64Array =>
    eta.map((_, cell) => formula(cell));
  const [etaW, eta2W] = fields.toModes(
    each((c) => eta[c] * w[c]),
    each((c) => eta[c] ** 2 * w[c]),
  );
  const uModes = times(MODE.velocityPerPotential, etaW);
  const [[etaX, etaY], [phiX, phiY]] = [height, potential].map(gradient);
  const [curve, u] = fields.toCells(
    times(MODE.square, potential).map((value) => -value),
    uModes,
  );

  const [lifted, carried] = fields.toModes(
    each((c) => liftedOf(eta[c], u[c], curve[c])),
    each((c) => etaX[c] * phiX[c] + etaY[c] * phiY[c] + eta[c] * curve[c]),
  );
  const flattening = each((c) => flatteningOf(etaX[c] ** 2 + etaY[c] ** 2));
  const [fluxX, fluxY] = fields.toModes(
    each((c) => flattening[c] * etaX[c]),
    each((c) => flattening[c] * etaY[c]),
  );
  const headAt = (c: number): number =>
    headOf(eta[c], w[c], u[c], curve[c], phiX[c] ** 2 + phiY[c] ** 2);
  const [head] = fields.toModes(each(headAt), fields.newValues());

  const [raised, bent] = [times(MODE.velocityPerPotential, lifted), times(MODE.square, eta2W)];
  const [across, up] = [slope(fluxX, 'across'), slope(fluxY, 'up')];
  return [
    raised.map((value, at) => value - uModes[at] - 0.5 * bent[at] - carried[at]),
    head.map((value, at) => value + tension * (across[at] + up[at])),
    eta.reduce(
      (most, value, c) => Math.max(most, value ** 2 + w[c] ** 2 + etaX[c] ** 2 + etaY[c] ** 2),
      0,
    ),
  ];
}
