/**
 * The memory that `physics/cell/simd-terms.ts` fills. A *band* is four rings, one in each lane. Two real
 * fields, a and b, share each transform.
 */
import { Line, Twiddles } from '../fft';
import { Records } from '../records';
import { Vectors } from '../simd';

/** A wave's amplitudes in two fields. */
@unmanaged
export class Pair {
  aRe: f32;
  aIm: f32;
  bRe: f32;
  bIm: f32;

  @inline
  set(aRe: f32, aIm: f32, bRe: f32, bIm: f32): void {
    this.aRe = aRe;
    this.aIm = aIm;
    this.bRe = bRe;
    this.bIm = bIm;
  }
}

export type Pairs = Records<Pair>;

/** The part of two fields that has one order, along one band. */
@unmanaged
export class Harmonic {
  aRe: v128;
  aIm: v128;
  bRe: v128;
  bIm: v128;
}

/** For each order, a harmonic for each band. */
export type Sheet = Records<Harmonic>;

/** A wave's D and k². */
@unmanaged
export class Constants {
  rate: f32;
  square: f32;
}

export let waveCount: i32;
export let orderCount: i32;
export let bands: i32;
export let points: i32;

export let twiddles = changetype<Twiddles>(0);
let firsts: usize;
/** Each band's shares of the area. */
export let weights = changetype<Vectors>(0);
/** The tables of `physics/cell/rings.ts`. Each has a vector for each wave and band. */
export let values = changetype<Vectors>(0);
export let outward = changetype<Vectors>(0);
export let round = changetype<Vectors>(0);
export let constants = changetype<Records<Constants>>(0);
/** η̂ and φ̂, and afterwards their nonlinear terms. */
export let waves = changetype<Pairs>(0);
let pairs = changetype<Pairs>(0);
let sheets = changetype<Sheet>(0);
/** η + iw at every point, band by band. */
export let surface = changetype<Line>(0);
/** Three lines to work in, and one for the FFT. */
export let lines = changetype<Line>(0);

export function setSizes(count: i32, orders: i32, bandCount: i32, pointCount: i32): void {
  waveCount = count;
  orderCount = orders;
  bands = bandCount;
  points = pointCount;
}

export function setAddresses(
  twiddlesAt: Twiddles,
  firstsAt: usize,
  weightsAt: Vectors,
  tablesAt: Vectors,
  constantsAt: Records<Constants>,
  wavesAt: Pairs,
  workAt: Pairs,
  sheetsAt: Sheet,
  surfaceAt: Line,
  linesAt: Line,
): void {
  twiddles = twiddlesAt;
  firsts = firstsAt;
  weights = weightsAt;
  values = tablesAt;
  outward = values.skip(waveCount * bands);
  round = outward.skip(waveCount * bands);
  constants = constantsAt;
  waves = wavesAt;
  pairs = workAt;
  sheets = sheetsAt;
  surface = surfaceAt;
  lines = linesAt;
}

/** The first wave of an order. */
export function firstOf(order: i32): i32 {
  return load<i32>(firsts + 4 * order);
}

/** One of four sets of pairs to work in. */
export function pairsAt(index: i32): Pairs {
  return pairs.skip(index * waveCount);
}

/** One of three sheets. */
export function sheetAt(index: i32): Sheet {
  return sheets.skip(index * orderCount * bands);
}
