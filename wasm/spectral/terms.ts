/** The products in the nonlinear terms. `physics/spectral/terms.ts` gives the formulas and their names. */
import { Line } from '../fft';
import { firstProducts, Products } from '../products';
import { largestLane, maxOf, splat } from '../simd';
import {
  blocks,
  entries,
  Input,
  lines,
  modesOf,
  parts,
  pressure,
  Product,
  size,
  surface,
} from './layout';
import { cellsToSheets, modesToSheet, sheetsToCells, sheetToModes } from './transforms';

/**
 * Leaves the modes of every `Product`, and returns the largest η² + w² + |∇η|². The pressure is among them
 * only if the pool is `touched`.
 */
export function findProducts(touched: bool): f32 {
  findInputs();
  for (let field = 0; field < Input.U; field++) modesToSheet(field);

  // Each product is written over a sheet that is not needed again, at least in that band.
  for (let band = 0; band < size / 4; band++) {
    const values = surface.skip(band * size);
    sheetsToCells(Input.Eta, band, values);
    firstProducts(values, lines, size);
    cellsToSheets(lines, Input.Eta, band);
  }
  sheetToModes(Input.Eta, Product.Eta2W);
  sheetToModes(Input.W, Product.EtaW);
  findU();
  modesToSheet(Input.U);

  const first = lines;
  const second = first.skip(size);
  const third = second.skip(size);
  let tallest = splat(0);
  for (let band = 0; band < size / 4; band++) {
    sheetsToCells(Input.EtaX, band, first);
    sheetsToCells(Input.PhiX, band, second);
    sheetsToCells(Input.Curve, band, third);
    tallest = maxOf(tallest, secondProducts(surface.skip(band * size), first, second, third));
    if (touched)
      for (let cell = 0; cell < size; cell++) third[cell].im = pressure[band * size + cell];
    cellsToSheets(first, Product.Lifted, band);
    cellsToSheets(second, Product.FluxX, band);
    cellsToSheets(third, Product.Head, band);
  }
  const last = touched ? Product.Pressure : Product.Head;
  for (let field = 0; field <= last; field++) sheetToModes(field, field);

  return largestLane(tallest);
}

/** The modes of every `Input` but u. */
function findInputs(): void {
  const eta = modesOf(Input.Eta);
  const w = modesOf(Input.W);
  const etaX = modesOf(Input.EtaX);
  const etaY = modesOf(Input.EtaY);
  const phiX = modesOf(Input.PhiX);
  const phiY = modesOf(Input.PhiY);
  const curve = modesOf(Input.Curve);
  const zero = splat(0);
  for (let block = 0; block < blocks; block++) {
    const entry = entries[block];
    const etaRe = parts[2 * block].height;
    const phiRe = parts[2 * block].potential;
    const etaIm = parts[2 * block + 1].height;
    const phiIm = parts[2 * block + 1].potential;
    const rate = entry.velocityPerPotential;
    const across = entry.across;
    const up = entry.up;
    const laplacian = zero - entry.square;
    eta[block].set(etaRe, etaIm);
    w[block].set(rate * phiRe, rate * phiIm);
    etaX[block].set(across * (zero - etaIm), across * etaRe);
    etaY[block].set(up * (zero - etaIm), up * etaRe);
    phiX[block].set(across * (zero - phiIm), across * phiRe);
    phiY[block].set(up * (zero - phiIm), up * phiRe);
    curve[block].set(laplacian * phiRe, laplacian * phiIm);
  }
}

/** u = D(ηw) */
function findU(): void {
  const etaW = modesOf(Product.EtaW);
  const u = modesOf(Input.U);
  for (let block = 0; block < blocks; block++) {
    const rate = entries[block].velocityPerPotential;
    u[block].set(rate * etaW[block].re, rate * etaW[block].im);
  }
}

/** Three lines of products overwrite three lines of inputs. It returns each row's largest η² + w² + |∇η|². */
function secondProducts(values: Line, first: Line, second: Line, third: Line): v128 {
  let tallest = splat(0);
  for (let cell = 0, end = size; cell < end; cell++) {
    const eta = values[cell].re;
    const w = values[cell].im;
    const etaX = first[cell].re;
    const etaY = first[cell].im;
    const phiX = second[cell].re;
    const phiY = second[cell].im;
    const etaCurve = eta * third[cell].re;
    const u = third[cell].im;

    const slopeSquare = etaX * etaX + etaY * etaY;
    const lifted = Products.lifted(eta, u, etaCurve);
    const carried = etaX * phiX + etaY * phiY + etaCurve;
    const flattening = Products.flattening(slopeSquare);
    const head = Products.head(w, u, etaCurve, phiX, phiY);
    first[cell].set(lifted, carried);
    second[cell].set(flattening * etaX, flattening * etaY);
    third[cell].set(head, splat(0));
    tallest = maxOf(tallest, eta * eta + w * w + slopeSquare);
  }
  return tallest;
}
