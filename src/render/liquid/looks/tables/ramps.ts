/** The colour scales that a legend shows. They are apart from the tables, which the page itself never needs. */
import type { Colour } from './table.ts';

/**
 * Trough to crest, in sRGB bytes: blue through grey to amber, which colour-blind readers can tell
 * apart. It brightens all the way. A pale middle would flash twice in every cycle.
 */
export const HEIGHT_RAMP: readonly Colour[] = [
  [8, 26, 84],
  [20, 66, 150],
  [66, 112, 182],
  [142, 144, 146],
  [222, 158, 78],
  [252, 198, 84],
  [255, 240, 176],
];

/** From calm water to the largest amplitude. It brightens early, so that faint fringes show beside strong waves. */
export const INTENSITY_RAMP: readonly Colour[] = [
  [6, 8, 24],
  [112, 40, 132],
  [208, 76, 104],
  [248, 142, 72],
  [254, 202, 104],
  [255, 248, 208],
];
