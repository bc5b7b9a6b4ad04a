/** The cymatics cell's nonlinear terms. `physics/cell/terms.ts` gives the formulas. */
import { Line } from '../fft';
import { firstProducts, Products } from '../products';
import { largestLane, maxOf, splat } from '../simd';
import {
  bands,
  constants,
  lines,
  outward,
  pairsAt,
  points,
  round,
  sheetAt,
  surface,
  values,
  waveCount,
  waves,
} from './layout';
import { toRings, toSheet, toWaves } from './transforms';

export { setAddresses, setSizes } from './layout';

/** Replaces η̂ and φ̂ with Nη and Nφ. It returns the largest η² + w² + |∇η|², with the given weights. */
export function findTerms(tension: f32, ofHeight: f32, ofSpeed: f32): f32 {
  // A set of pairs is named after what it holds first, and is used again for a product.
  const etaAndW = pairsAt(0);
  const etaSlopes = pairsAt(1);
  const phiSlopes = pairsAt(2);
  const curveAndU = pairsAt(3);
  const zero: f32 = 0;
  for (let wave = 0; wave < waveCount; wave++) {
    const state = waves[wave];
    const rate = constants[wave].rate;
    etaAndW[wave].set(state.aRe, state.aIm, rate * state.bRe, rate * state.bIm);
    // A derivative round the ring multiplies by i.
    etaSlopes[wave].set(state.aRe, state.aIm, zero - state.aIm, state.aRe);
    phiSlopes[wave].set(state.bRe, state.bIm, zero - state.bIm, state.bRe);
  }

  for (let band = 0; band < bands; band++) {
    const line = surface.skip(band * points);
    toRings(etaAndW, values, values, band, line);
    firstProducts(line, lines, points);
    toSheet(lines, band, sheetAt(0));
  }
  const eta2WAndEtaW = etaAndW;
  toWaves(sheetAt(0), values, values, eta2WAndEtaW);
  for (let wave = 0; wave < waveCount; wave++) {
    const state = waves[wave];
    const product = eta2WAndEtaW[wave];
    const rate = constants[wave].rate;
    const bend = zero - constants[wave].square;
    curveAndU[wave].set(bend * state.bRe, bend * state.bIm, rate * product.bRe, rate * product.bIm);
  }

  const first = lines;
  const second = first.skip(points);
  const third = second.skip(points);
  let tallest = splat(0);
  for (let band = 0; band < bands; band++) {
    toRings(etaSlopes, outward, round, band, first);
    toRings(phiSlopes, outward, round, band, second);
    toRings(curveAndU, values, values, band, third);
    const line = surface.skip(band * points);
    tallest = maxOf(tallest, secondProducts(line, first, second, third, ofHeight, ofSpeed));
    for (let i = 0; i < 3; i++) toSheet(lines.skip(i * points), band, sheetAt(i));
  }
  const fluxes = etaSlopes;
  const carriers = phiSlopes;
  const liftedAndHead = curveAndU;
  toWaves(sheetAt(0), outward, round, fluxes);
  toWaves(sheetAt(1), outward, round, carriers);
  toWaves(sheetAt(2), values, values, liftedAndHead);

  for (let wave = 0; wave < waveCount; wave++) {
    const rate = constants[wave].rate;
    const bend: f32 = 0.5 * constants[wave].square;
    const early = eta2WAndEtaW[wave];
    const late = liftedAndHead[wave];
    // A vector's projection on ∇ψ is a − ib.
    const flux = fluxes[wave];
    const carried = carriers[wave];
    waves[wave].set(
      carried.aRe + carried.bIm + rate * (late.aRe - early.bRe) - bend * early.aRe,
      carried.aIm - carried.bRe + rate * (late.aIm - early.bIm) - bend * early.aIm,
      late.bRe - tension * (flux.aRe + flux.bIm),
      late.bIm - tension * (flux.aIm - flux.bRe),
    );
  }
  return largestLane(tallest);
}

/** The flux, η∇φ, and lifted with head overwrite ∇η, ∇φ, and ∇²φ with u. It returns each ring's tallest spike. */
function secondProducts(
  line: Line,
  first: Line,
  second: Line,
  third: Line,
  ofHeight: f32,
  ofSpeed: f32,
): v128 {
  let tallest = splat(0);
  for (let point = 0, end = points; point < end; point++) {
    const eta = line[point].re;
    const w = line[point].im;
    const etaR = first[point].re;
    const etaT = first[point].im;
    const phiR = second[point].re;
    const phiT = second[point].im;
    const etaCurve = eta * third[point].re;
    const u = third[point].im;

    const slopeSquare = etaR * etaR + etaT * etaT;
    const flattening = Products.flattening(slopeSquare);
    first[point].set(flattening * etaR, flattening * etaT);
    second[point].set(eta * phiR, eta * phiT);
    third[point].set(Products.lifted(eta, u, etaCurve), Products.head(w, u, etaCurve, phiR, phiT));
    tallest = maxOf(tallest, splat(ofHeight) * eta * eta + splat(ofSpeed) * w * w + slopeSquare);
  }
  return tallest;
}
