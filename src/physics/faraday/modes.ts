/** The standing waves that fit a dish, meeting the wall at a right angle. */
import { bessel, besselSlopeZeros } from '../numerics/bessel.ts';
import { FRICTION_REACH } from '../surface/rules.ts';
import type { Outline, Shape } from './shapes.ts';

/** One standing wave, whose height is ψ(x, y). It is plain data. */
export interface Mode {
  /** k, 1/mm. */
  readonly wavenumber: number;
  /** Waves round a round dish, as in Jₘ(kr) cos mθ; half waves across a square; or its row in a table, from 1. */
  readonly m: number;
  /** Half waves up a square. In a table, bit 0 is set where ψ is odd in x, and bit 1 where it is odd in y. */
  readonly n: number;
  /** How much the liquid rises and falls at the wall: width × ∮ψ² ds ÷ ∫ψ² dA. */
  readonly rise: number;
  /** How much the liquid slides along the wall: as `rise`, with (∂ψ/∂s)/k for ψ in the numerator. */
  readonly slide: number;
  /** Whether this stands in for a mode past the end of a table, whose true wavenumber and shape are unknown. */
  readonly isTypical?: boolean;
}

/** The height, at any scale, at (x, y) mm from the centre. */
export type HeightFunction = (x: number, y: number) => number;

/** The modes of one shape of dish. */
export interface Family {
  /** `from` and `to` are values of k × width, at most 1 apart. */
  between(outline: Outline, from: number, to: number): Mode[];
  shape(outline: Outline, mode: Mode): HeightFunction;
  /** The mean of exp(−distance to the wall ÷ `decayLength`), weighted by ψ². */
  bandWeight(outline: Outline, mode: Mode, decayLength: number): number;
}

const STRIPS = 24;

/**
 * The mean of the wall friction ÷ its peak, over a mode. `weightWithin` gives ∫ψ² over the dish shrunk to
 * a width.
 */
function bandAverage(
  width: number,
  decayLength: number,
  weightWithin: (span: number) => number,
): number {
  const reach = Math.min(FRICTION_REACH * decayLength, width / 2);
  const total = weightWithin(width);
  let [sum, outerInset, outerWeight] = [0, 0, total];
  for (let strip = 1; strip <= STRIPS; strip++) {
    // The strips are thinnest at the wall, where the friction changes fastest.
    const inset = reach * (strip / STRIPS) ** 2;
    const weight = weightWithin(width - 2 * inset);
    sum += Math.exp(-(outerInset + inset) / (2 * decayLength)) * (outerWeight - weight);
    [outerInset, outerWeight] = [inset, weight];
  }
  return sum / total;
}

/** Radians of kr between tabulated values of Jₘ. A Bessel function for every cell would be slow. */
const PROFILE_STEP = 0.25;

function roundShape({ width }: Outline, { wavenumber: k, m }: Mode): HeightFunction {
  // Wet cells reach a little past the wall.
  const length = Math.ceil((0.6 * k * width) / PROFILE_STEP) + 2;
  const profile = Array.from({ length }, (_, i) => bessel(m, i * PROFILE_STEP));
  return (x, y) => {
    const at = (k * Math.sqrt(x * x + y * y)) / PROFILE_STEP;
    const i = Math.min(Math.floor(at), length - 2);
    const [t, from, to] = [at - i, profile[i], profile[i + 1]];
    // Hermite's cubic.
    const rise = to.value - from.value;
    const bow = (1 - t) * (PROFILE_STEP * from.slope - rise) - t * (PROFILE_STEP * to.slope - rise);
    return (from.value + t * rise + t * (1 - t) * bow) * Math.cos(m * Math.atan2(x, y));
  };
}

const round: Family = {
  between: ({ width }, from, to) =>
    besselSlopeZeros(from / 2, to / 2).map(({ m, root }) => {
      const rise = 4 / (1 - (m / root) ** 2);
      return { wavenumber: (2 * root) / width, m, n: 0, rise, slide: rise - 4 };
    }),
  shape: roundShape,
  bandWeight: ({ width }, { wavenumber, m }, decayLength) =>
    bandAverage(width, decayLength, (span) => {
      // Lommel's integral.
      const edge = (wavenumber * span) / 2;
      const { value, slope } = bessel(m, edge);
      return (edge * slope) ** 2 + (edge ** 2 - m ** 2) * value ** 2;
    }),
};

const square: Family = {
  between({ width }, from, to) {
    const [lowest, highest] = [from / Math.PI, to / Math.PI];
    const modes = [];
    for (let m = 1; m < highest; m++) {
      const first = Math.ceil(Math.sqrt(Math.max(0, lowest ** 2 - m ** 2)));
      for (let n = first; n <= m && Math.hypot(m, n) < highest; n++) {
        const rise = n === 0 ? 6 : 8;
        const wavenumber = (Math.PI * Math.hypot(m, n)) / width;
        modes.push({ wavenumber, m, n, rise, slide: rise - 4 });
      }
    }
    return modes;
  },
  shape({ width }, { m, n }) {
    const phase = (halfWaves: number, at: number): number =>
      Math.PI * halfWaves * (at / width + 0.5);
    const product: HeightFunction = (x, y) => Math.cos(phase(m, x)) * Math.cos(phase(n, y));
    // The mode and its transpose share one frequency, and a square favours neither.
    return n === 0 ? product : (x, y) => product(x, y) + product(y, x);
  },
  bandWeight: ({ width }, { m, n }, decayLength) =>
    bandAverage(width, decayLength, (span) => {
      const lineWeight = (halfWaves: number): number => {
        const k = (Math.PI * halfWaves) / width;
        return halfWaves === 0 ? span : (span - Math.sin(k * (width - span)) / k) / 2;
      };
      return lineWeight(m) * lineWeight(n);
    }),
};

const families = new Map<Shape, Family>([
  ['round', round],
  ['square', square],
]);

export function addFamily(shape: Shape, family: Family): void {
  families.set(shape, family);
}

/** False for a hexagon and a stadium until `tabulated/modes.ts` has been imported. */
export function hasFamily(shape: Shape): boolean {
  return families.has(shape);
}

export function modeShape(outline: Outline, mode: Mode): HeightFunction {
  return families.get(outline.shape)!.shape(outline, mode);
}

export function bandWeight(outline: Outline, mode: Mode, decayLength: number): number {
  return families.get(outline.shape)!.bandWeight(outline, mode, decayLength);
}

/** 1/mm: the span of wavenumbers in one shell of modes. */
export function shellThickness({ width }: Outline): number {
  return 1 / width;
}

/** The modes whose wavenumbers lie between `shell` and `shell + 1` times the shell thickness. */
export function modesInShell(outline: Outline, shell: number): Mode[] {
  return families.get(outline.shape)!.between(outline, shell, shell + 1);
}
