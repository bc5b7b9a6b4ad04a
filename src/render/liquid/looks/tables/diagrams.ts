import { fromSrgb, mix, tabulate, type Colour } from './table.ts';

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

export const height = tabulate((x) => {
  const at = x * (HEIGHT_RAMP.length - 1);
  const below = Math.floor(at);
  const [red, green, blue] = mix(HEIGHT_RAMP[below], HEIGHT_RAMP[below + 1], at - below);
  return [fromSrgb(red / 255), fromSrgb(green / 255), fromSrgb(blue / 255)];
});

/** How much of the paper stays white, by slope, under a low light from the upper left. */
export const halftone = tabulate((x, y) => {
  const white = 0.5 + 0.5 * Math.tanh(0.4 + 2.6 * (x - y));
  return [white, white, white];
});
