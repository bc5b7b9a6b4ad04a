/** Names the measured figure, as the present look shows it. */
import type { NormalModes } from '../../../physics/cell/normal-modes.ts';
import type { CellState } from '../../../physics/cell/state.ts';
import { figuresOf, nodalCirclesOf, powersOf } from '../../../physics/cell/wave-stats.ts';
import { listOf } from '../list.ts';
import { text } from './strings.ts';

/** The figures that are named hold this share of the waves' power between them. */
export const MOST = 0.8;
/** A figure's nodal circles are given only if one mode holds this share. */
const PURE = 0.7;

export interface FigureNames {
  readonly short: string;
  /** It ends in a full stop. For a single figure, it also counts its nodal lines. */
  readonly full: string;
}

/** A long exposure shows both the crests and the troughs as petals. Up to `most` figures are named. */
export function nameFigures(
  modes: NormalModes,
  state: CellState,
  isLongExposure: boolean,
  most: number,
): FigureNames {
  const words = text();
  // The lamp shows slopes, so a long, gentle swell must count for less than its height.
  const powers = powersOf(modes, state).map((power, mode) => power * modes.wavenumbers[mode] ** 2);
  const figures = figuresOf(modes, state, powers);
  let total = 0;
  const count = 1 + figures.findIndex(({ share }) => (total += share) >= MOST);
  if (count === 0 || count > most)
    return { short: words.mixture, full: words.alone(words.mixture) };
  const names = figures
    .slice(0, count)
    .map(({ diameters }) => diameters)
    .sort((a, b) => a - b)
    .map((m) => (m === 0 ? words.rings : isLongExposure ? words.petals(2 * m) : words.crests(m)));
  const short = listOf(names);
  if (count > 1) return { short, full: words.several(count, short) };

  const [{ diameters, mode }] = figures;
  const isPure = powers[mode] > PURE * powers.reduce((sum, power) => sum + power);
  const circles = isPure ? nodalCirclesOf(modes, mode) : 0;
  const lines = [
    ...(diameters > 0 ? [words.diameters(diameters)] : []),
    ...(circles > 0 ? [words.circles(circles)] : []),
  ];
  return {
    short,
    full: lines.length > 0 ? words.withLines(short, listOf(lines)) : words.alone(short),
  };
}
