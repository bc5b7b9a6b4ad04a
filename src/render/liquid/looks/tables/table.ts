import { clamp } from '../../../../physics/numerics/scalar.ts';

/** Texels across a table, and how many times it is halved to smooth it where it shows small. */
export const TABLE_SIZE = 256;
export const TABLE_LEVELS = 5;

/** Each level is RGBA bytes in sRGB, row by row from the bottom, and half as wide as the last. */
export type LookupTexture = readonly Uint8Array<ArrayBuffer>[];

/** Linear light, from 0 to 1. */
export type Colour = readonly [number, number, number];

export function toSrgb(linear: number): number {
  return linear < 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
}

export function fromSrgb(encoded: number): number {
  return encoded < 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
}

/** Light to bytes, in steps finer than the darkest of them. A power for every texel would be slow. */
const ENCODING_STEPS = 8192;
const ENCODED = Uint8Array.from({ length: ENCODING_STEPS + 1 }, (_, step) =>
  Math.round(255 * toSrgb(step / ENCODING_STEPS)),
);

function encode(light: Float32Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(light.length);
  for (let i = 0; i < light.length; i++) {
    bytes[i] = ENCODED[Math.round(ENCODING_STEPS * clamp(light[i], 0, 1))];
  }
  return bytes;
}

function halve(light: Float32Array): Float32Array {
  const row = 2 * Math.sqrt(light.length);
  return new Float32Array(light.length / 4).map((_, i) => {
    const from = 2 * row * Math.floor((2 * i) / row) + 2 * (i % (row / 2)) - (i % 4);
    return (light[from] + light[from + 4] + light[from + row] + light[from + row + 4]) / 4;
  });
}

/** `colourAt` gets coordinates from 0 to 1. The table is made on first use. */
export function tabulate(colourAt: (x: number, y: number) => Colour): () => LookupTexture {
  let made: LookupTexture | undefined;
  return () => {
    if (made) return made;
    const levels: Float32Array[] = [new Float32Array(4 * TABLE_SIZE ** 2).fill(1)];
    for (let row = 0, at = 0; row < TABLE_SIZE; row++) {
      for (let column = 0; column < TABLE_SIZE; column++, at += 4) {
        levels[0].set(colourAt((column + 0.5) / TABLE_SIZE, (row + 0.5) / TABLE_SIZE), at);
      }
    }
    while (levels.length < TABLE_LEVELS) levels.push(halve(levels.at(-1)!));
    return (made = levels.map(encode));
  };
}

export function add(base: Colour, light: Colour, amount: number): Colour {
  return [base[0] + amount * light[0], base[1] + amount * light[1], base[2] + amount * light[2]];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  return add(add(from, from, -share), to, share);
}
