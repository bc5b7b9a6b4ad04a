import { bessel, besselSlopeZeros } from '../numerics/bessel.ts';
import type { Outline } from './shapes.ts';

/** A standing wave that fits the dish, meeting the wall at a right angle. Plain data. */
export interface Mode {
  /** 1/mm */
  readonly wavenumber: number;
  /** Waves round a round dish, as in Jₘ(kr) cos mθ; or half waves across a square one. */
  readonly m: number;
  /** Half waves up a square dish. */
  readonly n: number;
}

/** A height, at any scale, at (x, y) mm from the centre. */
export type Shaping = (x: number, y: number) => number;

/** Radians of kr between tabulated values of Jₘ. A Bessel function for every cell would be slow. */
const PROFILE_STEP = 0.25;

function roundShape(radius: number, { wavenumber: k, m }: Mode): Shaping {
  // Wet cells reach a little past the wall.
  const length = Math.ceil((1.2 * k * radius) / PROFILE_STEP) + 2;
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

export function modeShape({ shape, width }: Outline, mode: Mode): Shaping {
  if (shape === 'round') return roundShape(width / 2, mode);
  const phase = (halfWaves: number, at: number): number => Math.PI * halfWaves * (at / width + 0.5);
  const product: Shaping = (x, y) => Math.cos(phase(mode.m, x)) * Math.cos(phase(mode.n, y));
  if (mode.n === 0) return product;
  // The mode and its transpose share one frequency, and a square favours neither.
  return (x, y) => product(x, y) + product(y, x);
}

/** ∫height² over the part of the dish more than `inset` mm from the wall, at any scale. */
export function modeWeightWithin({ shape, width }: Outline, mode: Mode, inset: number): number {
  const span = width - 2 * inset;
  if (shape === 'round') {
    // Lommel's integral.
    const edge = (mode.wavenumber * span) / 2;
    const { value, slope } = bessel(mode.m, edge);
    return (edge * slope) ** 2 + (edge ** 2 - mode.m ** 2) * value ** 2;
  }
  const lineWeight = (halfWaves: number): number => {
    const k = (Math.PI * halfWaves) / width;
    return halfWaves === 0 ? span : (span - Math.sin(2 * k * inset) / k) / 2;
  };
  return lineWeight(mode.m) * lineWeight(mode.n);
}

export function hasKnownModes({ shape }: Outline): boolean {
  return shape === 'round' || shape === 'square';
}

/** 1/mm: the span of wavenumbers in one shell of modes. */
export function shellThickness({ width }: Outline): number {
  return 1 / width;
}

/** The modes of a round or square dish from `shell` to `shell + 1` thicknesses. */
export function modesInShell(outline: Outline, shell: number): Mode[] {
  const { shape, width } = outline;
  const [from, to] = [shell * shellThickness(outline), (shell + 1) * shellThickness(outline)];
  if (shape === 'round') {
    const radius = width / 2;
    const zeros = besselSlopeZeros(from * radius, to * radius);
    return zeros.map(({ m, root }) => ({ wavenumber: root / radius, m, n: 0 }));
  }
  const [least, most] = [(from * width) / Math.PI, (to * width) / Math.PI];
  const modes = [];
  for (let m = 1; m < most; m++) {
    const first = Math.ceil(Math.sqrt(Math.max(0, least ** 2 - m ** 2)));
    for (let n = first; n <= m && Math.hypot(m, n) < most; n++) {
      modes.push({ wavenumber: (Math.PI * Math.hypot(m, n)) / width, m, n });
    }
  }
  return modes;
}
