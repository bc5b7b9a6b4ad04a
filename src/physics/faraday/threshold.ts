import { inviscidWavenumber, type Layer } from '../liquid/layer.ts';
import { HIGHEST_AMPLITUDE, neutralAmplitude, RESPONSES, type Onset } from '../liquid/onset.ts';
import { modesInShell, shellThickness, type Mode } from './modes.ts';
import type { Outline } from './shapes.ts';
import { wallDrag } from './wall-friction.ts';

/** All that a threshold depends on, but for the frequency. */
export interface FilledDish extends Outline {
  readonly layer: Layer;
  readonly wallFriction: boolean;
}

export interface DishThreshold {
  /** g */
  readonly amplitude: number;
  /** The first to wake. */
  readonly mode: Mode;
  /** The other modes that the search tried, or those of them that are nearest in wavenumber. */
  readonly rivals: readonly Mode[];
}

/** Resonances at f/2, f, 3f/2 and so on. */
const TONGUES = 4;
/** Shells that hold a dish's first few dozen modes. */
export const SPARSE_SHELLS = 32;
const MOST_RIVALS = 300;

/** 1/s, on the mode's velocity. */
export function dragOn(mode: Mode, dish: FilledDish): number {
  return dish.wallFriction ? wallDrag(dish.layer, dish, mode) : 0;
}

/** The gentlest shaking that sustains any of a finite dish's own modes. */
export function dishThreshold(dish: FilledDish, frequency: number, onset: Onset): DishThreshold {
  const { layer } = dish;
  let best: { amplitude: number; mode?: Mode } = { amplitude: HIGHEST_AMPLITUDE };
  const tried: Mode[] = [];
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
    for (const mode of modesInShell(dish, shell)) {
      tried.push(mode);
      const friction = dragOn(mode, dish);
      leastFriction = Math.min(leastFriction, friction);
      const amplitude = neutral(mode.wavenumber, friction);
      if (amplitude < best.amplitude) best = { amplitude, mode };
    }
  };

  // A small dish may have no mode near any low tongue, so all its first modes are candidates.
  const thickness = shellThickness(dish);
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
  const mode = best.mode!;
  const gap = ({ wavenumber }: Mode): number => Math.abs(Math.log(wavenumber / mode.wavenumber));
  const rivals = tried.filter((each) => each !== mode).sort((a, b) => gap(a) - gap(b));
  return { amplitude: best.amplitude, mode, rivals: rivals.slice(0, MOST_RIVALS) };
}
