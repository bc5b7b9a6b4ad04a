/** The ring light's colours for a small picture of one mode, which swings as a sine. */
import {
  develop,
  fullSlopeFor,
  gainFor,
  ringLight,
  RING_WIDTH,
  RINGS,
  type LampName,
} from './lamps.ts';

/** Entries in the table, and the peak slope ÷ the rms at its end. */
const TABLE = { length: 256, most: 3 };
/** Moments in a quarter of a cycle. */
const MOMENTS = 96;
/** The rms slope of the figure that is shown. */
const SLOPE = 0.14;
/** A small picture needs wider rings, or its lines would break into dots. */
const WIDTH = 2.5 * RING_WIDTH;

/**
 * Gives the RGBA of a point from its slope at the top of the swing ÷ the rms of that over the dish. The table takes
 * a few milliseconds to make, so keep the function.
 */
export function swingColours(lamp: LampName): (relativeSlope: number) => Uint8ClampedArray {
  const scale = (TABLE.most * SLOPE) / fullSlopeFor(SLOPE) / TABLE.length;
  const light = Float32Array.from({ length: RINGS.length * TABLE.length }, (_, at) => {
    let sum = 0;
    for (let moment = 0.5; moment < MOMENTS; moment++) {
      const swing = Math.sin((Math.PI * moment) / (2 * MOMENTS));
      sum += ringLight(at & 3, scale * (at >> 2) * swing, WIDTH);
    }
    return sum / MOMENTS;
  });
  const pixels = develop(light, lamp, gainFor(WIDTH));
  const colours = Array.from({ length: TABLE.length }, (_, i) => pixels.subarray(4 * i, 4 * i + 4));
  return (relativeSlope) =>
    colours[Math.min(TABLE.length - 1, Math.round((TABLE.length * relativeSlope) / TABLE.most))];
}
