/**
 * Nine directions on a square lattice, in units of a cell and a step.
 *
 * A cell keeps six moments, and no populations. They are p, the density minus one, which is three
 * times the pressure; the velocity; and the flux of momentum, as half its trace, half the difference
 * of its diagonal, and its shear. The population that leaves along c, minus its share w of still fluid, is
 *
 *   f = w [p + 3c·u + 4.5((c² − ⅔) trace + (cx² − cy²) stretch + 2 cx cy shear)
 *          + 13.5((cx² − ⅓) cy a + (cy² − ⅓) cx b)]
 *
 * The third moments, a and b, follow from the six, as in Malaspinas's recursive regularisation. Without
 * them a plain stream is unstable from about Re 1000.
 *
 *   a = 2 ux shear + uy (trace + stretch − 2ux²)      b = 2 uy shear + ux (trace − stretch − 2uy²)
 */

export interface TunnelGrid {
  readonly columns: number;
  readonly rows: number;
  readonly cellsPerChord: number;
  /** The tunnel's corner. Cell (0, 0) is half a cell in from it. */
  readonly left: number;
  readonly bottom: number;
}

/** The opposite of direction i is direction i ^ 1. The last entry is the zero velocity. */
export const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [0, 0],
] as const;
export const LINKS = 8;

export const MOMENT = { density: 0, across: 1, up: 2, trace: 3, stretch: 4, shear: 5 } as const;
/** The CPU steppers store eight moments a cell: the six, and then a and b. */
export const MOMENTS = 8;

export const WEIGHTS = DIRECTIONS.map(([x, y]) => (4 / 9) * 0.25 ** (x * x + y * y));

/** For each direction, what each moment gives to its population. */
export const SHARES = DIRECTIONS.map(([x, y], direction) =>
  [
    1,
    3 * x,
    3 * y,
    4.5 * (x * x + y * y - 2 / 3),
    4.5 * (x * x - y * y),
    9 * x * y,
    13.5 * (x * x - 1 / 3) * y,
    13.5 * (y * y - 1 / 3) * x,
  ].map((share) => WEIGHTS[direction] * share),
);
