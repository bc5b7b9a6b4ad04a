import { inviscidAngularFrequency, inviscidWavenumber, type Layer } from '../liquid/layer.ts';
import { HIGHEST_AMPLITUDE, neutralAmplitude, RESPONSES, type Onset } from '../liquid/onset.ts';
import { modesInShell, shellThickness, type Mode } from './modes.ts';
import { CURVATURE, type Outline } from './shapes.ts';

/** Everything that a threshold depends on, except the frequency. */
export interface FilledDish extends Outline {
  readonly layer: Layer;
  readonly wallFriction: boolean;
}

export interface DishThreshold {
  /** g */
  readonly amplitude: number;
  /** The first mode to become unstable. */
  readonly mode: Mode;
  /** The other modes that the search tried, or those of them that are nearest in wavenumber. */
  readonly rivals: readonly Mode[];
}

/** A dish at one frequency of shaking, with the thresholds that the exact theory gives it. */
export interface DishTheory {
  readonly setup: Omit<FilledDish, 'layer'> & { readonly frequency: number };
  readonly layer: Layer;
  readonly onset: Onset;
  readonly dishThreshold: DishThreshold;
}

/** How many resonance tongues are searched: those of waves at f/2, f, 3f/2 and 2f. */
const TONGUES = 4;
/** Shells that hold a dish's first few dozen modes. */
export const SPARSE_SHELLS = 32;
const MAX_RIVALS = 300;

/**
 * 1/s: the drag on a mode's velocity from the wall's Stokes layer, which is twice the damping that it
 * adds. It is the squared speed of the liquid, summed over the wall, and in a round dish it is Keulegan's.
 */
export function dragOn(mode: Mode, { layer, shape, width, wallFriction }: FilledDish): number {
  if (!wallFriction) return 0;
  const { viscosity, depth } = layer;
  const twiceKh = 2 * mode.wavenumber * depth;
  const shallowness = twiceKh / Math.sinh(twiceKh);
  const speed = Math.sqrt((viscosity * inviscidAngularFrequency(layer, mode.wavenumber)) / 8);
  // A curved wall shears the liquid that slides along it a little less.
  const slidingSpeed = Math.max(0, speed - (viscosity * CURVATURE[shape]) / width);
  return (
    (speed * mode.rise * (1 - shallowness) + slidingSpeed * mode.slide * (1 + shallowness)) / width
  );
}

/** The gentlest shaking that sustains any of a finite dish's own modes. */
export function dishThreshold(dish: FilledDish, frequency: number, onset: Onset): DishThreshold {
  const { layer } = dish;
  let best: { amplitude: number; mode?: Mode } = { amplitude: HIGHEST_AMPLITUDE };
  const tried: Mode[] = [];
  let leastFriction = Infinity;
  /** The neutral amplitude in g, or Infinity if that is above the lowest found so far. */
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

  // A large dish has many thousands of modes, so the search spreads out from each tongue's tip, one shell
  // at a time. It stops where even the mode with the least friction could not have the lowest threshold.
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
  return { amplitude: best.amplitude, mode, rivals: rivals.slice(0, MAX_RIVALS) };
}
