/** Which frequencies, and which of a dish's modes, one stability chart covers. */
import { inertia, inviscidAngularFrequency, type Layer } from '../liquid/layer.ts';
import { exactOnset } from '../liquid/onset.ts';
import { clamp } from '../numerics/scalar.ts';
import { modesInShell, shellThickness, type Mode } from './modes.ts';
import { AREA, type Outline } from './shapes.ts';

/** Hz, lowest and highest. */
export type Band = readonly [number, number];

/** About as many tongues as a finger can pick from on a phone. */
const TONGUES_IN_VIEW = 14;
/** However crowded the tongues are, a window spans this many of their half-widths. */
const HALF_WIDTHS = 3;
/** The largest ratio of a window's highest frequency to its lowest. */
const MAX_RATIO = 2;

/** A window round `frequency` in which the tongues can be told apart, if they ever can. */
export function windowRound(layer: Layer, outline: Outline, frequency: number, limits: Band): Band {
  const k = exactOnset(layer, frequency).wavenumber;
  // Weyl's law gives area × k²/4π modes below k, and most come in pairs of one frequency but for a stadium's.
  const area = AREA[outline.shape] * outline.width ** 2;
  const perLogK = (area * k ** 2) / ((outline.shape === 'stadium' ? 2 : 4) * Math.PI);
  const dispersion = Math.log(
    inviscidAngularFrequency(layer, 1.01 * k) / inviscidAngularFrequency(layer, k),
  );
  const spacing = dispersion / Math.log(1.01) / perLogK;
  // γ/ω, the share of its frequency by which a wave can differ from the forcing and still resonate.
  const response = inertia(layer, k, Math.PI * frequency);
  const halfWidth = response.im / (2 * response.abs());

  const span = Math.max(TONGUES_IN_VIEW * spacing, HALF_WIDTHS * halfWidth);
  const ratio = Math.min(Math.exp(span), MAX_RATIO);
  const low = clamp(frequency / Math.sqrt(ratio), limits[0], limits[1] / ratio);
  return [low, frequency * Math.sqrt(ratio) < limits[1] ? low * ratio : limits[1]];
}

/** The modes of a dish between two wavenumbers, in 1/mm. */
export function modesBetween(outline: Outline, from: number, to: number): Mode[] {
  const thickness = shellThickness(outline);
  const modes = [];
  for (let shell = Math.floor(from / thickness); shell * thickness < to; shell++) {
    modes.push(...modesInShell(outline, shell));
  }
  return modes.filter(({ wavenumber }) => wavenumber >= from && wavenumber < to);
}

/**
 * At most `maxCount` of `modes`, spread evenly in wavenumber. Among close neighbours it keeps the one
 * with the least friction, whose tongue holds the others inside it.
 */
export function thinOut(
  modes: Mode[],
  maxCount: number,
  frictionOf: (mode: Mode) => number,
): Mode[] {
  if (modes.length <= maxCount) return modes;
  const wavenumbers = modes.map((mode) => mode.wavenumber);
  const [from, to] = [Math.min(...wavenumbers), Math.max(...wavenumbers)];
  const kept = new Map<number, { mode: Mode; friction: number }>();
  for (const mode of modes) {
    const bin = Math.min(
      maxCount - 1,
      Math.floor((maxCount * (mode.wavenumber - from)) / (to - from)),
    );
    const friction = frictionOf(mode);
    if (friction < (kept.get(bin)?.friction ?? Infinity)) kept.set(bin, { mode, friction });
  }
  return [...kept.values()].map(({ mode }) => mode);
}
