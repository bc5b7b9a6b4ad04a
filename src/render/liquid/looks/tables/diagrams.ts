import { HEIGHT_RAMP, INTENSITY_RAMP } from './ramps.ts';
import { fromSrgb, mix, tabulate, type Colour, type LookupTexture } from './table.ts';

/** A white screen, from no light to three times that under flat water. Its shadows are cool, and the lamp is warm. */
const SCREEN_RAMP: readonly Colour[] = [
  [24, 32, 44],
  [100, 114, 132],
  [182, 190, 196],
  [218, 220, 216],
  [240, 238, 228],
  [252, 250, 240],
  [255, 255, 250],
];

function rampTable(ramp: readonly Colour[]): () => LookupTexture {
  return tabulate((x) => {
    const at = x * (ramp.length - 1);
    const below = Math.floor(at);
    const [red, green, blue] = mix(ramp[below], ramp[below + 1], at - below);
    return [fromSrgb(red / 255), fromSrgb(green / 255), fromSrgb(blue / 255)];
  });
}

export const height = rampTable(HEIGHT_RAMP);
export const intensity = rampTable(INTENSITY_RAMP);
export const shadow = rampTable(SCREEN_RAMP);

/** How much of the paper stays white, by slope, under a low light from the upper left. */
export const halftone = tabulate((x, y) => {
  const white = 0.5 + 0.5 * Math.tanh(0.4 + 2.6 * (x - y));
  return [white, white, white];
});
