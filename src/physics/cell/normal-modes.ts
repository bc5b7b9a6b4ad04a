/**
 * The small, free waves of a filled round dish: their shapes, frequencies and damping.
 *
 * Each wave of the basis is the oscillator of `liquid/oscillator.ts`, with its own D, K = g + sk² and
 * damping γ₀. With a sliding edge these are the modes. A pinned edge holds η at zero on the rim. The waves
 * that the basis leaves out follow that force at once, so they act as a spring of compliance c = Σ b²/K.
 * The modes of one order are then the eigenvectors V of
 *
 *   diag(DK) + (b√D)(b√D)ᵀ/c
 *
 * and its eigenvalues are their Ω². A mode's amplitudes x and y obey x′ = y and y′ = −Ω²x, and give
 * η = √D V x and φ = V y/√D.
 *
 * The wall's Stokes layer adds to the damping. With Φ(z) a mode's potential on the wall, and both
 * integrals over the depth,
 *
 *   P = (2/R) ∫ (mΦ/R)² dz,   Z = (2/R) ∫ Φ′² dz,   γ = Σ V²γ₀ + √(νΩ/8)(P + Z) − νP/R
 *
 * Lengths here are in units of the radius R, and times in s.
 */
import { GRAVITY, type Layer } from '../liquid/layer.ts';
import { oscillatorOf } from '../liquid/oscillator.ts';
import { modifiedBesselGrowth } from '../numerics/modified-bessel.ts';
import { dot } from '../numerics/scalar.ts';
import { findRoot } from '../numerics/search.ts';
import { basisFor, rimValue, type Basis } from './basis.ts';
import type { BlockMatrix } from './blocks.ts';

export type Edge = 'sliding' | 'pinned';

/** A dish with liquid in it. */
export interface Vessel {
  readonly layer: Layer;
  /** mm */
  readonly radius: number;
  readonly edge: Edge;
}

/** There are as many modes as waves in the basis, and each has the order of the wave with its index. */
export interface NormalModes extends Vessel {
  /** Two sets of modes with the same key are equal. */
  readonly key: string;
  readonly basis: Basis;
  /** Each wave's D. */
  readonly velocityPerPotential: Float64Array;
  /** Each mode's Ω, in rad/s, and γ, in 1/s. */
  readonly angularFrequencies: Float64Array;
  readonly dampings: Float64Array;
  /** Each mode's Σ V²D. It is the mean square of the mode's height, and says how strongly shaking drives it. */
  readonly couplings: Float64Array;
  /** Each mode's rms slope ÷ its rms height. */
  readonly wavenumbers: Float64Array;
  /** √D V, V/√D and VᵀDV. The transposes of the first two turn φ into y, and η into x. */
  readonly toHeight: BlockMatrix;
  readonly toPotential: BlockMatrix;
  readonly shaking: BlockMatrix;
}

/** A wave of the basis. */
interface Wave {
  readonly k: number;
  readonly b: number;
  /** D, DK and γ₀. */
  readonly rate: number;
  readonly stiffness: number;
  readonly damping: number;
}

/** Ω², and a column of V. */
interface Eigenpair {
  readonly value: number;
  readonly vector: readonly number[];
}

export function modesKey({ layer, radius, edge }: Vessel, reach: number): string {
  return [...Object.values(layer), radius, edge, reach].join();
}

/** q = √(g/s): the radius ÷ the capillary length. */
export function bondRoot({ layer, radius }: Vessel): number {
  return radius * Math.sqrt(GRAVITY / layer.capillarity);
}

/** c. Over all the waves of an order and the flat one, Σ b²/K is q Iₘ(q) ÷ 2g Iₘ′(q). */
export function complianceOf(vessel: Vessel, basis: Basis, m: number): number {
  const q = bondRoot(vessel);
  let sum = q / (2 * modifiedBesselGrowth(m, q)) - Number(m === 0);
  for (let wave = basis.firsts[m]; wave < basis.firsts[m + 1]; wave++)
    sum -= rimValue(basis, wave) ** 2 / (1 + (basis.wavenumbers[wave] / q) ** 2);
  return (sum * vessel.radius) / GRAVITY;
}

/** The matrix is diagonal plus a square, so one eigenvalue lies between each DK and the next. */
function pinnedModes(waves: readonly Wave[], compliance: number): Eigenpair[] {
  const rim = waves.map(({ b, rate }) => b * Math.sqrt(rate));
  const columnAt = (value: number): number[] =>
    waves.map(({ stiffness }, n) => rim[n] / (value - stiffness));
  return waves.map(({ stiffness: low }, j) => {
    const high = waves[j + 1]?.stiffness ?? low + (2 * dot(rim, rim)) / compliance;
    // The factors cancel the poles at both ends.
    const error = (value: number): number =>
      (compliance - dot(rim, columnAt(value))) * (value - low) * (high - value);
    const inset = 1e-9 * (high - low);
    const value = findRoot(error, low + inset, high - inset);
    const column = columnAt(value);
    const length = Math.hypot(...column);
    return { value, vector: column.map((entry) => entry / length) };
  });
}

/** ∫ CC dz and ∫ C′C′ dz over a depth h, for two profiles C = cosh k(z + h) ÷ cosh kh. */
function overlaps(k: number, l: number, h: number): [number, number] {
  const [t, u] = [Math.tanh(k * h), Math.tanh(l * h)];
  const floor = h * (1 - t * t);
  if (k === l) return [(t / k + floor) / 2, (k * k * (t / k - floor)) / 2];
  return [(k * t - l * u) / (k * k - l * l), (k * l * (k * u - l * t)) / (k * k - l * l)];
}

function wallDamping(
  { layer, radius }: Vessel,
  m: number,
  waves: readonly Wave[],
  { value, vector }: Eigenpair,
): number {
  const viscosity = layer.viscosity / radius ** 2;
  const onWall = waves.map(({ b, rate }, n) => (vector[n] * b) / Math.sqrt(rate));
  let [round, up] = [0, 0];
  waves.forEach(({ k }, n) =>
    waves.forEach(({ k: l }, other) => {
      const [values, slopes] = overlaps(k, l, layer.depth / radius);
      round += 2 * m * m * onWall[n] * onWall[other] * values;
      up += 2 * onWall[n] * onWall[other] * slopes;
    }),
  );
  const speed = Math.sqrt((viscosity * Math.sqrt(value)) / 8);
  // The term for the wall's curvature is a small correction. It must not turn friction into a push.
  return speed * up + Math.max(0, speed - viscosity) * round;
}

export function normalModes(vessel: Vessel, reach: number): NormalModes {
  const { layer, radius, edge } = vessel;
  const basis = basisFor(reach);
  const allWaves = Array.from(basis.wavenumbers, (k, wave): Wave => {
    const { velocityPerPotential, angularFrequency, damping } = oscillatorOf(layer, k / radius);
    const rate = velocityPerPotential * radius;
    return { k, b: rimValue(basis, wave), rate, stiffness: angularFrequency ** 2, damping };
  });
  // A block holds the waves that the edge joins: all of one order, or one alone.
  const firsts =
    edge === 'pinned' ? basis.firsts : Int32Array.of(...allWaves.keys(), allWaves.length);
  const blocks = Array.from(firsts.subarray(0, -1), (first, block) => {
    const [m, waves] = [basis.orders[first], allWaves.slice(first, firsts[block + 1])];
    const pairs =
      edge === 'pinned'
        ? pinnedModes(waves, complianceOf(vessel, basis, m))
        : [{ value: waves[0].stiffness, vector: [1] }];
    const heights = pairs.map(({ vector }) => vector.map((v, n) => v * Math.sqrt(waves[n].rate)));
    return { m, waves, pairs, heights };
  });

  type Block = (typeof blocks)[number];
  const perMode = (of: (block: Block, j: number) => number): Float64Array =>
    Float64Array.from(blocks.flatMap((block) => block.pairs.map((_, j) => of(block, j))));
  const matrix = (of: (block: Block, row: number, j: number) => number): BlockMatrix => {
    const rowsOf = (block: Block): number[] =>
      block.waves.flatMap((_wave, row) => block.pairs.map((_, j) => of(block, row, j)));
    return { firsts, values: Float64Array.from(blocks.flatMap(rowsOf)) };
  };
  return {
    layer,
    radius,
    edge,
    key: modesKey(vessel, reach),
    basis,
    velocityPerPotential: Float64Array.from(allWaves, ({ rate }) => rate),
    angularFrequencies: perMode(({ pairs }, j) => Math.sqrt(pairs[j].value)),
    dampings: perMode(({ m, waves, pairs }, j) =>
      waves.reduce(
        (sum, { damping }, n) => sum + pairs[j].vector[n] ** 2 * damping,
        wallDamping(vessel, m, waves, pairs[j]),
      ),
    ),
    couplings: perMode(({ heights }, j) => dot(heights[j], heights[j])),
    wavenumbers: perMode(({ waves, heights }, j) => {
      const slopes = waves.map(({ k }, n) => k * heights[j][n]);
      return Math.hypot(...slopes) / Math.hypot(...heights[j]);
    }),
    toHeight: matrix(({ heights }, n, j) => heights[j][n]),
    toPotential: matrix(({ waves, heights }, n, j) => heights[j][n] / waves[n].rate),
    shaking: matrix(({ heights }, i, j) => dot(heights[i], heights[j])),
  };
}
