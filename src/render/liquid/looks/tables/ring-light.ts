import { add, tabulate, TABLE_SIZE, type Colour } from './table.ts';

/** Each ring of the lamp: the slope that mirrors it as a share of the table's, its width, its light. */
const RINGS: readonly { slope: number; width: number; light: Colour }[] = [
  { slope: 0.012, width: 0.004, light: [0.03, 0.14, 0.26] },
  { slope: 0.07, width: 0.005, light: [0.12, 0.55, 1.0] },
  { slope: 0.17, width: 0.005, light: [0.5, 1.8, 2.7] },
  { slope: 0.29, width: 0.005, light: [1.6, 3.0, 3.4] },
  { slope: 0.42, width: 0.005, light: [7.5, 4.0, 1.2] },
  { slope: 0.57, width: 0.005, light: [7.5, 3.6, 1.0] },
  { slope: 0.73, width: 0.005, light: [8, 7, 5] },
];
/** Each ring's glow has this share of its brightness, and this many times its width. */
const GLOW = { share: 0.008, width: 6 };
const EXPOSURE_PHASES = 96;
const PROFILE_STEPS = 4 * TABLE_SIZE;

/** The lamp's light by slope, and the sine squared at each phase of a quarter cycle. */
let profile: Float32Array | undefined;
const SWING = Float64Array.from(
  { length: EXPOSURE_PHASES },
  (_, phase) => Math.sin((Math.PI * (phase + 0.5)) / (2 * EXPOSURE_PHASES)) ** 2,
);

function lampAt(slope: number): Colour {
  return RINGS.reduce<Colour>(
    (sum, ring) => {
      const gap = ((slope - ring.slope) / ring.width) ** 2;
      return add(sum, ring.light, Math.exp(-gap) + GLOW.share * Math.exp(-gap / GLOW.width ** 2));
    },
    [0, 0, 0],
  );
}

/** A tone curve: dim light stays almost black, and bright light approaches white smoothly. */
function toneMap(exposure: number): number {
  return 0.0015 + (1 - Math.exp((-5.2 * exposure) / EXPOSURE_PHASES)) ** 4.2;
}

/**
 * A ring lamp's reflection, exposed over a whole cycle. Meanwhile the slope at a point goes round an
 * ellipse, and the table is indexed by its two half axes. It lingers at the ends of its swing, so a
 * ring draws a bright line wherever the swing just reaches it.
 */
export const ringLight = tabulate((major, minor) => {
  if (minor > major + 0.07) return [0, 0, 0];
  profile ??= Float32Array.from(
    Array.from({ length: PROFILE_STEPS }, (_, step) => lampAt((step + 0.5) / PROFILE_STEPS)).flat(),
  );
  let [red, green, blue] = [0, 0, 0];
  for (const share of SWING) {
    const slope = Math.sqrt(share * major * major + (1 - share) * minor * minor);
    const at = 3 * Math.floor(slope * PROFILE_STEPS);
    red += profile[at];
    green += profile[at + 1];
    blue += profile[at + 2];
  }
  return [toneMap(red), toneMap(green), toneMap(blue)];
});
