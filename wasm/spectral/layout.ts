/**
 * The memory that `physics/spectral/simd-stepper.ts` fills.
 *
 * A *block* is four modes with the same j and neighbouring i, one in each lane. Blocks are stored for each
 * four columns of modes in turn, from j = −reach up. A *band* is four rows of cells, one in each lane.
 */
import { Complex, Line, Twiddles } from '../fft';
import { Records } from '../records';
import { Vectors } from '../simd';

/** A block's constants. The first six are columns of `MODE`, in `physics/spectral/model.ts`. */
@unmanaged
export class Entry {
  keep: v128;
  toHeight: v128;
  toPotential: v128;
  velocityPerPotential: v128;
  square: v128;
  weight: v128;
  /** The wave vector. */
  across: v128;
  up: v128;
}

/** Half of a block's state: the real parts, or the imaginary parts that follow them. */
@unmanaged
export class Part {
  height: v128;
  potential: v128;
  /** The nonlinear terms of the last step and the one before. */
  lastOfHeight: v128;
  lastOfPotential: v128;
  olderOfHeight: v128;
  olderOfPotential: v128;
}

/** The fields that go to the cells. Each even one shares a transform with the next. */
export const enum Input {
  Eta,
  W,
  EtaX,
  EtaY,
  PhiX,
  PhiY,
  Curve,
  U,
}

/** The fields that come back, into the same memory. */
export const enum Product {
  Lifted,
  Carried,
  FluxX,
  FluxY,
  Head,
  Pressure,
  Eta2W,
  EtaW,
}

/** Cells along a side, and the largest i or j of a mode. */
export let size: i32;
export let reach: i32;
/** The columns of modes, rounded up to a multiple of four. */
export let width: i32;
export let blocks: i32;

export let twiddles = changetype<Twiddles>(0);
export let entries = changetype<Records<Entry>>(0);
export let parts = changetype<Records<Part>>(0);
/** The modes of the eight fields, and their sheets, which `transforms.ts` describes. */
let fields = changetype<Records<Complex>>(0);
let sheets = changetype<Records<Complex>>(0);
/** η + iw, and the fingers' pressure, at every cell, band by band. */
export let surface = changetype<Line>(0);
export let pressure = changetype<Vectors>(0);
/** Three lines to work in, and one for the FFT. */
export let lines = changetype<Line>(0);
export let spare = changetype<Line>(0);

export function setGrid(gridSize: i32, gridReach: i32, gridWidth: i32): void {
  size = gridSize;
  reach = gridReach;
  width = gridWidth;
  blocks = (width / 4) * (2 * reach + 1);
}

export function setAddresses(
  twiddlesAt: Twiddles,
  entriesAt: Records<Entry>,
  partsAt: Records<Part>,
  fieldsAt: Line,
  sheetsAt: Line,
  surfaceAt: Line,
  pressureAt: Vectors,
  linesAt: Line,
  spareAt: Line,
): void {
  twiddles = twiddlesAt;
  entries = entriesAt;
  parts = partsAt;
  fields = fieldsAt;
  sheets = sheetsAt;
  surface = surfaceAt;
  pressure = pressureAt;
  lines = linesAt;
  spare = spareAt;
}

/** A field's modes, by block. */
export function modesOf(field: i32): Records<Complex> {
  return fields.skip(field * blocks);
}

/** One band of a field's sheet, by column. */
export function sheetOf(field: i32, band: i32): Records<Complex> {
  return sheets.skip((field * (size >> 2) + band) * width);
}
