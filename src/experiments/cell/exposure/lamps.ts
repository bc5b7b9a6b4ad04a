/**
 * The lamp: four thin rings of light round the camera, which looks straight down. A point of the liquid is bright
 * while its slope mirrors a ring into the camera. Slopes here are shares of the lamp's full slope.
 */
import type { Colour } from '../../../render/liquid/looks/tables/table.ts';

/** The slope that mirrors each ring, in the middle of the dish. */
export const RINGS = [0.22, 0.38, 0.55, 0.73];
/**
 * The camera is not far away, so it sees the rim as if that sloped by this much more. A crest and a trough then
 * draw different lines. It is less than the smallest ring, so still water is dark.
 */
export const LEAN = 0.14;
/** The standard deviation of a ring's light, in slope. */
export const RING_WIDTH = 0.005;
/** Each ring's glow has this share of its light, and this width. */
const GLOW = { share: 0.05, width: 0.04 };

/** The colour of each ring, from the smallest, in linear light. */
const COLOURS = {
  blue: [
    [0.004, 0.1, 0.85],
    [0.01, 0.25, 1.1],
    [0.04, 0.48, 1.2],
    [0.25, 0.72, 1.3],
  ],
  white: [
    [0.36, 0.45, 0.6],
    [0.58, 0.66, 0.76],
    [0.85, 0.85, 0.85],
    [1, 0.92, 0.8],
  ],
  gold: [
    [0.8, 0.15, 0.008],
    [1, 0.32, 0.02],
    [1, 0.52, 0.07],
    [1, 0.76, 0.3],
  ],
  'two-colour': [
    [0.005, 0.16, 0.9],
    [0.015, 0.55, 1],
    [1.3, 0.33, 0.02],
    [1.3, 0.68, 0.1],
  ],
  rainbow: [
    [0.16, 0.04, 1],
    [0, 0.7, 0.6],
    [1, 0.75, 0.01],
    [1.5, 0.03, 0.12],
  ],
} satisfies Record<string, Colour[]>;
export type LampName = keyof typeof COLOURS;

/** The rms slopes of a typical figure, and of the faintest waves that the lamp is moved for. */
export const SLOPES = { typical: 0.2, faintest: 0.0015 };
/** The lamp follows the waves' slope to this power. It is below 1, so that taller waves reach more rings. */
const FOLLOWING = 0.88;

/** The film's response to a ring's light x is x⁵ ÷ (1 + shoulder x³) + toe x. Bright light also turns white. */
const FILM = { toe: 0.009, shoulder: 0.32, whitening: 0.035 };
/** The film's gain for a single tone, when the rings are this wide. */
const USUAL = { gain: 0.182, width: 0.011 };

/** The lamp and the camera are raised to suit gentler waves. `slope` is the rms, at the top of their swing. */
export function fullSlopeFor(slope: number): number {
  const { typical, faintest } = SLOPES;
  return 2 * typical * (Math.max(slope, faintest) / typical) ** FOLLOWING;
}

/** The light that this slope mirrors from one ring. A larger ring is brighter, since the slope lingers less there. */
export function ringLight(ring: number, slope: number, width: number): number {
  const bell = (spread: number): number =>
    Math.exp(-0.5 * ((slope - RINGS[ring]) / spread) ** 2) / spread;
  return Math.sqrt(RINGS[ring]) * (bell(width) + GLOW.share * bell(GLOW.width));
}

/** Wider rings draw dimmer lines, which the gain partly makes up for. */
export function gainFor(width: number): number {
  return USUAL.gain * (width / USUAL.width) ** 0.2;
}

/**
 * Turns each pixel's mean light from the four rings into RGBA. Each ring has its own layer of a very contrasty
 * film, so the lines where the slope lingers stand out on black.
 */
export function develop(
  light: ArrayLike<number>,
  lamp: LampName,
  gain: number,
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(light.length);
  const [[r0, g0, b0], [r1, g1, b1], [r2, g2, b2], [r3, g3, b3]] = COLOURS[lamp];
  for (let at = 0; at < pixels.length; at += 4) {
    pixels[at + 3] = 255;
    if (light[at] === 0) continue;
    const a = respond(gain * light[at]);
    const b = respond(gain * light[at + 1]);
    const c = respond(gain * light[at + 2]);
    const d = respond(gain * light[at + 3]);
    const total = a + b + c + d;
    const white = FILM.whitening * total * total;
    pixels[at] = encode(white + a * r0 + b * r1 + c * r2 + d * r3);
    pixels[at + 1] = encode(1.5 * white + a * g0 + b * g1 + c * g2 + d * g3);
    pixels[at + 2] = encode(white + a * b0 + b * b1 + c * b2 + d * b3);
  }
  return pixels;
}

function respond(x: number): number {
  const cube = x * x * x;
  return Math.abs((cube * x * x) / (1 + FILM.shoulder * cube) + FILM.toe * x);
}

function encode(value: number): number {
  return 255 * Math.sqrt(value / (1 + value));
}
