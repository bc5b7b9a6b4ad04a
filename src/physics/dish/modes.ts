import { bessel, besselSlopeZeros } from '../numerics/bessel.ts';
import type { Outline } from './shapes.ts';

/** A standing wave that fits the dish, meeting the wall at a right angle. */
export interface Mode {
  /** 1/mm */
  readonly wavenumber: number;
  /** Its shape, at any scale, at (x, y) mm from the centre. */
  readonly height: (x: number, y: number) => number;
  /** ∫height² over the part of the dish more than `inset` mm from the wall, at any scale. */
  weightWithin(inset: number): number;
}

/** Jₘ(kr) cos mθ */
function roundMode(radius: number, m: number, root: number): Mode {
  const k = root / radius;
  return {
    wavenumber: k,
    height: (x, y) => bessel(m, k * Math.hypot(x, y)).value * Math.cos(m * Math.atan2(x, y)),
    weightWithin(inset) {
      // Lommel's integral.
      const edge = k * (radius - inset);
      const { value, slope } = bessel(m, edge);
      return (edge * slope) ** 2 + (edge ** 2 - m ** 2) * value ** 2;
    },
  };
}

/** m half waves across and n up. */
function squareMode(width: number, m: number, n: number): Mode {
  const phase = (halfWaves: number, at: number): number => Math.PI * halfWaves * (at / width + 0.5);
  const product = (x: number, y: number): number => Math.cos(phase(m, x)) * Math.cos(phase(n, y));
  const lineWeight = (halfWaves: number, inset: number): number => {
    const span = width - 2 * inset;
    const k = (Math.PI * halfWaves) / width;
    return halfWaves === 0 ? span : (span - Math.sin(2 * k * inset) / k) / 2;
  };
  return {
    wavenumber: (Math.PI * Math.hypot(m, n)) / width,
    // The mode and its transpose share one frequency, and a square favours neither.
    height: (x, y) => product(x, y) + product(y, x),
    weightWithin: (inset) => lineWeight(m, inset) * lineWeight(n, inset),
  };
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
    return zeros.map(({ m, root }) => roundMode(radius, m, root));
  }
  const [least, most] = [(from * width) / Math.PI, (to * width) / Math.PI];
  const modes = [];
  for (let m = 1; m < most; m++) {
    const first = Math.ceil(Math.sqrt(Math.max(0, least ** 2 - m ** 2)));
    for (let n = first; n <= m && Math.hypot(m, n) < most; n++) modes.push(squareMode(width, m, n));
  }
  return modes;
}
