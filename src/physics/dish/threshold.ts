import { inviscidWavenumber, type Layer } from '../liquid/layer.ts';
import { HIGHEST_AMPLITUDE, neutralAmplitude, RESPONSES, type Onset } from '../liquid/onset.ts';
import {
  hasKnownModes,
  modesInShell,
  modeWeightWithin,
  shellThickness,
  type Mode,
} from './modes.ts';
import { type Outline } from './shapes.ts';
import { FRICTION_REACH, frictionAt, type WallFriction } from './wall-friction.ts';

export interface DishThreshold {
  /** g */
  readonly amplitude: number;
  /** The first to wake. Absent where the modes are unknown, and `amplitude` a lower bound. */
  readonly mode?: Mode;
}

/** Resonances at f/2, f, 3f/2 and so on. */
const TONGUES = 4;
/** Shells that hold a dish's first few dozen modes. */
const SPARSE_SHELLS = 32;
const FRICTION_STRIPS = 24;

/** W̄, 1/s: the wall's friction, averaged with the mode's η² as the weight. */
export function meanFriction(mode: Mode, outline: Outline, friction: WallFriction): number {
  if (friction.peak === 0) return 0;
  const reach = Math.min(FRICTION_REACH * friction.band, outline.width / 2);
  const total = modeWeightWithin(outline, mode, 0);
  let [sum, outerInset, outerWeight] = [0, 0, total];
  for (let strip = 1; strip <= FRICTION_STRIPS; strip++) {
    // The strips are thinnest at the wall, where the friction changes fastest.
    const inset = reach * (strip / FRICTION_STRIPS) ** 2;
    const weight = modeWeightWithin(outline, mode, inset);
    sum += frictionAt(friction, (outerInset + inset) / 2) * (outerWeight - weight);
    [outerInset, outerWeight] = [inset, weight];
  }
  return sum / total;
}

/** The gentlest shaking that sustains any of a finite dish's own modes. */
export function dishThreshold(
  layer: Layer,
  frequency: number,
  onset: Onset,
  outline: Outline,
  wallFriction: WallFriction,
): DishThreshold {
  if (!hasKnownModes(outline)) return { amplitude: onset.threshold };

  let best: DishThreshold = { amplitude: HIGHEST_AMPLITUDE };
  let leastFriction = Infinity;
  /** Infinity unless it beats the best so far. */
  const neutral = (wavenumber: number, friction: number): number =>
    Math.min(
      ...RESPONSES.map((response) =>
        neutralAmplitude(layer, frequency, { wavenumber, response, friction }, best.amplitude),
      ),
    );

  const searched = new Set<number>();
  const search = (shell: number): void => {
    if (searched.has(shell)) return;
    searched.add(shell);
    for (const mode of modesInShell(outline, shell)) {
      const friction = meanFriction(mode, outline, wallFriction);
      leastFriction = Math.min(leastFriction, friction);
      const amplitude = neutral(mode.wavenumber, friction);
      if (amplitude < best.amplitude) best = { amplitude, mode };
    }
  };

  // A small dish may have no mode near any low tongue, so all its first modes are candidates.
  const thickness = shellThickness(outline);
  if (onset.wavenumber < SPARSE_SHELLS * thickness) {
    for (let shell = 0; shell < SPARSE_SHELLS; shell++) search(shell);
  }

  // A large dish has many thousands of modes. So spread out from each tongue's tip, a shell each
  // way at a time, until even the mode that the wall spares most could not win there.
  const mayWin = (k: number): boolean => !best.mode || neutral(k, 0.9 * leastFriction) < Infinity;
  const tips = Array.from({ length: TONGUES }, (_, i) =>
    inviscidWavenumber(layer, (i + 1) * Math.PI * frequency),
  );
  for (const tip of [onset.wavenumber, ...tips]) {
    let below = Math.floor(tip / thickness);
    let above = below + 1;
    if (mayWin(tip)) search(below);
    for (let spreading = true; spreading;) {
      const down = below > 0 && mayWin(below * thickness);
      if (down) search(--below);
      const up = mayWin(above * thickness);
      if (up) search(above++);
      spreading = down || up;
    }
  }
  return best;
}
