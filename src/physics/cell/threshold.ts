/**
 * The shaking at which a cell's modes start to grow. Shaken by a(t), a mode obeys x″ + 2γx′ + (Ω² + Da(t))x = 0, where D
 * is its coupling. `liquid/onset.ts` finds where that stops being stable.
 */
import { GRAVITY } from '../liquid/layer.ts';
import {
  HIGHEST_AMPLITUDE,
  lowestNeutral,
  MIN_HARMONICS,
  RESPONSES,
  type Response,
} from '../liquid/onset.ts';
import { Complex } from '../numerics/complex.ts';
import { MAX_WAVELENGTHS, wavelengthsAcross } from './limits.ts';
import type { NormalModes } from './normal-modes.ts';

export interface CellThreshold {
  /** g */
  readonly amplitude: number;
  /** The first mode to become unstable, and how it swings. */
  readonly mode: number;
  readonly response: Response;
}

/** 1/s² for each g: half of what the shaking adds to a mode's Ω². */
export function pumpingOf({ couplings, radius }: NormalModes, mode: number): number {
  return (GRAVITY * couplings[mode]) / (2 * radius);
}

/** Ω² − ω² + 2iγω: how a mode resists being moved at ω rad/s. */
export function stiffnessAt(modes: NormalModes, mode: number, omega: number): Complex {
  return new Complex(
    modes.angularFrequencies[mode] ** 2 - omega ** 2,
    2 * modes.dampings[mode] * omega,
  );
}

/** One mode's own threshold at this frequency, in Hz. Its amplitude is Infinity if that is above `ceiling`. */
export function modeThreshold(
  modes: NormalModes,
  mode: number,
  frequency: number,
  ceiling: number = HIGHEST_AMPLITUDE,
): CellThreshold {
  const shaking = 2 * Math.PI * frequency;
  const length = MIN_HARMONICS + Math.ceil((2 * modes.angularFrequencies[mode]) / shaking);
  const [half, whole] = RESPONSES.map((response) => {
    const offset = response === 'subharmonic' ? 0.5 : 0;
    const harmonics = Array.from({ length }, (_, n) =>
      stiffnessAt(modes, mode, (n + offset) * shaking),
    );
    const amplitude = lowestNeutral(harmonics, response, pumpingOf(modes, mode), ceiling);
    return { amplitude, mode, response };
  });
  return whole.amplitude < half.amplitude ? whole : half;
}

/** g: no gentler shaking can make this mode grow, by Gershgorin's theorem. */
function lowerBound(modes: NormalModes, mode: number, frequency: number): number {
  const half = Math.PI * frequency;
  const own = modes.angularFrequencies[mode] ** 2 - 2 * modes.dampings[mode] ** 2;
  const below = Math.floor(Math.sqrt(Math.max(0, own)) / half);
  const squareAt = (omega: number): number =>
    (modes.angularFrequencies[mode] ** 2 - omega ** 2) ** 2 +
    (2 * modes.dampings[mode] * omega) ** 2;
  const least = Math.sqrt(Math.min(squareAt(below * half), squareAt((below + 1) * half)));
  return least / (2 * pumpingOf(modes, mode));
}

/**
 * The gentlest shaking at this frequency, in Hz, that makes any mode but `except` grow. Its amplitude is Infinity if
 * that is above `ceiling`.
 */
export function cellThreshold(
  modes: NormalModes,
  frequency: number,
  ceiling: number = HIGHEST_AMPLITUDE,
  except?: number,
): CellThreshold {
  const bounds = modes.couplings.map((_, mode) =>
    mode === except ? Infinity : lowerBound(modes, mode, frequency),
  );
  const likeliest = bounds.indexOf(Math.min(...bounds));
  let best = modeThreshold(modes, likeliest, frequency, ceiling);
  const others = [...bounds.keys()].filter(
    (mode) => mode !== likeliest && bounds[mode] < Math.min(ceiling, best.amplitude),
  );
  for (const mode of others.sort((a, b) => bounds[a] - bounds[b])) {
    if (bounds[mode] >= best.amplitude) break;
    const found = modeThreshold(modes, mode, frequency, Math.min(ceiling, best.amplitude));
    if (found.amplitude < best.amplitude) best = found;
  }
  return best;
}

/** A change of settings asks for each tone's threshold when it is planned, and again when its model is built. */
const toneThresholds = new WeakMap<NormalModes, Map<number, CellThreshold>>();
/** The most frequencies whose thresholds are kept for one set of modes. */
const CACHE_SIZE = 16;

/** The threshold of a tone of this frequency, in Hz. It is undefined if the tone's waves are too short for the cell. */
export function toneThreshold(modes: NormalModes, frequency: number): CellThreshold | undefined {
  if (wavelengthsAcross(modes, frequency) > MAX_WAVELENGTHS) return undefined;
  const cache = toneThresholds.get(modes) ?? new Map<number, CellThreshold>();
  const threshold = cache.get(frequency) ?? cellThreshold(modes, frequency);
  if (cache.size >= CACHE_SIZE) cache.clear();
  toneThresholds.set(modes, cache.set(frequency, threshold));
  return threshold;
}
