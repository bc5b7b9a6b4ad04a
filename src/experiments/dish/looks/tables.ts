/**
 * The colours of the looks, as square tables that all three renderers share. A table is indexed by
 * what the surface is doing at a point, never by where a pattern ought to be.
 */
import { signedNoise } from '../../../physics/numerics/hash.ts';
import { clamp, smoothstep } from '../../../physics/numerics/scalar.ts';
import type { Look } from './view.ts';

/** Texels across a table. */
export const TABLE_SIZE = 256;

/** RGBA bytes in sRGB, row by row from the bottom. */
export type Table = Uint8Array<ArrayBuffer>;

/** Linear light, from 0 to 1. */
type Colour = readonly [number, number, number];

export function toSrgb(linear: number): number {
  return linear < 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
}

export function fromSrgb(encoded: number): number {
  return encoded < 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
}

/** `colourAt` gets coordinates from 0 to 1. The table is made on first use. */
function tabulate(colourAt: (x: number, y: number) => Colour): () => Table {
  let made: Table | undefined;
  return () => {
    if (made) return made;
    made = new Uint8Array(4 * TABLE_SIZE ** 2).fill(255);
    for (let texel = 0; texel < TABLE_SIZE ** 2; texel++) {
      const [column, row] = [texel % TABLE_SIZE, Math.floor(texel / TABLE_SIZE)];
      const colour = colourAt((column + 0.5) / TABLE_SIZE, (row + 0.5) / TABLE_SIZE);
      for (let channel = 0; channel < 3; channel++) {
        made[4 * texel + channel] = Math.round(255 * toSrgb(clamp(colour[channel], 0, 1)));
      }
    }
    return made;
  };
}

function mix(from: Colour, to: Colour, share: number): Colour {
  return add(add([0, 0, 0], from, 1 - share), to, share);
}

function add(base: Colour, light: Colour, amount: number): Colour {
  return [base[0] + amount * light[0], base[1] + amount * light[1], base[2] + amount * light[2]];
}

/** Smooth noise from −1 to 1, with one bump for each unit of x and y. */
function mottle(key: number, x: number, y: number): number {
  const corner = Math.floor(x) + 4096 * Math.floor(y);
  const right = smoothstep(0, 1, x % 1);
  const up = smoothstep(0, 1, y % 1);
  const along = (from: number): number =>
    (1 - right) * signedNoise(key, from) + right * signedNoise(key, from + 1);
  return (1 - up) * along(corner) + up * along(corner + 4096);
}

/** The glazed floor under the dish, by position on the stage. Its grain makes refraction visible. */
export const floorTable = tabulate((x, y) => {
  const pool = smoothstep(0.7, 0, Math.hypot(x - 0.56, y - 0.44));
  const glaze = mix([0.08, 0.13, 0.26], [0.8, 0.86, 0.8], pool);
  const grain = 0.06 * mottle(1e8, 9 * x, 9 * y) + 0.07 * mottle(2e8, 110 * x, 110 * y);
  return add(glaze, glaze, grain);
});

/** The room, by the direction of the reflected ray: straight up at the centre, 45° at the sides. */
const room = tabulate((u, v) => {
  const [x, y] = [2 * u - 1, 2 * v - 1];
  // Along the diagonal that points to the upper left, and across it.
  const [along, across] = [Math.SQRT1_2 * (y - x), Math.SQRT1_2 * (x + y)];
  const lamp = smoothstep(1.15, 0.8, Math.hypot((along - 0.3) / 0.04, across / 0.055));
  const halo = Math.exp(-Math.hypot(along - 0.3, across) / 0.045);
  // A skylight with a sharp edge, whose reflection draws the contours of the slope.
  const skylight =
    smoothstep(0.155, 0.175, along - 0.5 * across ** 2) *
    Math.exp(-2.2 * Math.hypot(along - 0.17, 1.6 * across));
  const fill = smoothstep(0.2, 0.23, -along) * Math.exp(-3 * Math.hypot(along + 0.2, across));
  let light = add([0.0005, 0.001, 0.0015], [0.03, 0.05, 0.062], skylight);
  light = add(light, [0.002, 0.008, 0.018], fill);
  return add(light, [0.9, 0.8, 0.62], lamp + 0.3 * halo);
});

/** Each ring of the lamp: the slope that reflects it, its width, and its light. */
const RINGS = [
  { slope: 0.17, width: 0.03, light: [0.05, 0.6, 1.5] },
  { slope: 0.4, width: 0.03, light: [2.6, 1.0, 0.22] },
] as const;
const EXPOSURE_PHASES = 48;

/**
 * A ring lamp's reflection, exposed over a whole cycle. Meanwhile the slope at a point goes round an
 * ellipse, and the table is indexed by its two half axes.
 */
const ringLight = tabulate((major, minor) => {
  let colour: Colour = [0, 0, 0];
  if (minor > major + 2 / TABLE_SIZE) return colour;
  for (const { slope, width, light } of RINGS) {
    let lit = 0;
    for (let phase = 0.5; phase < EXPOSURE_PHASES; phase++) {
      const share = Math.sin((Math.PI * phase) / (2 * EXPOSURE_PHASES)) ** 2;
      const miss = (Math.sqrt(share * major ** 2 + (1 - share) * minor ** 2) - slope) / width;
      if (Math.abs(miss) < 4) lit += Math.exp(-miss * miss);
    }
    colour = add(colour, light, (4 * lit) / EXPOSURE_PHASES);
  }
  const film = (light: number): number => 0.002 + (1 - Math.exp(-light)) ** 1.7;
  return [film(colour[0]), film(colour[1]), film(colour[2])];
});

/** Trough to crest in sRGB: blue against orange, which colour-blind readers can tell apart. */
export const HEIGHT_RAMP: readonly Colour[] = [
  [16, 48, 110],
  [72, 146, 206],
  [244, 243, 238],
  [236, 148, 62],
  [128, 44, 14],
];

const height = tabulate((x) => {
  const at = x * (HEIGHT_RAMP.length - 1);
  const [red, green, blue] = mix(
    HEIGHT_RAMP[Math.floor(at)],
    HEIGHT_RAMP[Math.floor(at) + 1],
    at % 1,
  );
  return [fromSrgb(red / 255), fromSrgb(green / 255), fromSrgb(blue / 255)];
});

/** How much of the paper stays white, by slope, under a low light from the upper left. */
const halftone = tabulate((x, y) => {
  const white = 0.5 + 0.5 * Math.tanh(0.3 + 2.6 * (x - y));
  return [white, white, white];
});

export const lookTable: Record<Look, () => Table> = {
  water: room,
  'ring-light': ringLight,
  height,
  halftone,
};
