/**
 * The looks on the CPU. The `picture` shaders do the same, and say what each term stands for; the
 * one difference is that this takes the nearest texel of a table where they blend four.
 */
import type { Relief } from './relief.ts';
import { Scanline } from './scanline.ts';
import { floorTable, fromSrgb, lookTable, TABLE_SIZE, toSrgb, type Table } from './tables.ts';
import { lookOf, VIEW, type Look, type View } from './view.ts';

const SIZE = TABLE_SIZE;
const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => fromSrgb(byte / 255));

/** Light, in steps of 1/TONE_STEPS up to where it is white, to sRGB bytes. */
const TONE_STEPS = 1024;
const TONE = Uint8Array.from({ length: 6 * TONE_STEPS }, (_, step) =>
  Math.round(255 * toSrgb(1 - Math.exp(-(step + 0.5) / TONE_STEPS))),
);

function tone(light: number): number {
  return light < 6 ? TONE[(light * TONE_STEPS) | 0] : 255;
}

/** The texel along one axis for a coordinate from 0 to 1. */
function nearest(coordinate: number): number {
  return coordinate > 0 ? (coordinate < 1 ? (coordinate * SIZE) | 0 : SIZE - 1) : 0;
}

function texelAt(x: number, y: number): number {
  return 4 * (nearest(y) * SIZE + nearest(x));
}

/** An opaque pixel, as the little-endian word that ImageData holds. */
function pixelOf(red: number, green: number, blue: number): number {
  return red | (green << 8) | (blue << 16) | (255 << 24);
}

function pixelAt(table: Table, texel: number): number {
  return pixelOf(table[texel], table[texel + 1], table[texel + 2]);
}

function water(scan: Scanline, view: View, room: Table, pixels: Int32Array): void {
  const [slopeX, slopeY, bendX, bendY, twist] = scan.lines;
  scan.sample(0, slopeX, bendX);
  scan.sample(1, slopeY, twist, bendY);
  const floor = floorTable();
  const [red, green, blue, gloss] = view.subarray(VIEW.tint);
  const power = view[VIEW.lever] / view[VIEW.spacing];
  const shift = view[VIEW.lever] / (2 * view[VIEW.halfSpan]);
  const softness = view[VIEW.softness];
  const { size, end } = scan;
  const y = (scan.row + 0.5) / size;
  for (let i = scan.start; i < end; i++) {
    const x = (i + 0.5) / size;
    const spread = (1 + power * bendX[i]) * (1 + power * bendY[i]) - (power * twist[i]) ** 2;
    const light = 0.22 + 0.78 * Math.sqrt((1 + softness) / (spread * spread + softness));
    const below = texelAt(x + shift * slopeX[i], y + shift * slopeY[i]);
    const above = texelAt(0.465 + 0.07 * x - slopeX[i], 0.465 + 0.07 * y - slopeY[i]);
    const glare = 0.04 * light * light * green;
    pixels[i] = pixelOf(
      tone((red * light + glare) * LINEAR[floor[below]] + gloss * LINEAR[room[above]]),
      tone((green * light + glare) * LINEAR[floor[below + 1]] + gloss * LINEAR[room[above + 1]]),
      tone((blue * light + glare) * LINEAR[floor[below + 2]] + gloss * LINEAR[room[above + 2]]),
    );
  }
}

function ringLight(scan: Scanline, view: View, table: Table, pixels: Int32Array): void {
  const [nowX, nowY, laterX, laterY] = scan.lines;
  for (let channel = 0; channel < 4; channel++) scan.sample(channel, scan.lines[channel]);
  const scale = 1 / view[VIEW.fullSlope];
  for (let i = scan.start; i < scan.end; i++) {
    const now = nowX[i] ** 2 + nowY[i] ** 2;
    const later = laterX[i] ** 2 + laterY[i] ** 2;
    const mean = (now + later) / 2;
    const swing = Math.sqrt((now - mean) ** 2 + (nowX[i] * laterX[i] + nowY[i] * laterY[i]) ** 2);
    const minor = Math.sqrt(Math.max(0, mean - swing));
    pixels[i] = pixelAt(table, texelAt(scale * Math.sqrt(mean + swing), scale * minor));
  }
}

function height(scan: Scanline, view: View, table: Table, pixels: Int32Array): void {
  const [heights] = scan.lines;
  scan.sample(0, heights);
  const scale = 0.5 / view[VIEW.fullHeight];
  for (let i = scan.start; i < scan.end; i++) {
    pixels[i] = pixelAt(table, texelAt(0.5 + scale * heights[i], 0));
  }
}

function halftone(scan: Scanline, view: View, table: Table, pixels: Int32Array): void {
  const [slopeX, slopeY] = scan.lines;
  scan.sample(0, slopeX);
  scan.sample(1, slopeY);
  const scale = 0.5 / view[VIEW.fullSlope];
  const perPixel = (2 * Math.PI * 64) / scan.size;
  const screenY = Math.cos(perPixel * (scan.row + 0.5));
  for (let i = scan.start; i < scan.end; i++) {
    const white = LINEAR[table[texelAt(0.5 + scale * slopeX[i], 0.5 + scale * slopeY[i])]];
    const screen = 0.5 + 0.5 * screenY * Math.cos(perPixel * (i + 0.5));
    const paper = 0.5 + (1.2 * white - 0.1 - screen) / (0.4 * perPixel);
    const grey = (255 * Math.min(1, Math.max(0, paper))) | 0;
    pixels[i] = pixelOf(grey, grey, grey);
  }
}

const PAINT: Record<Look, typeof water> = { water, 'ring-light': ringLight, height, halftone };

export class Painter {
  private scanline: Scanline | undefined;

  /** Fills `pixels`, top row first. Those that the rim hides are left as they are. */
  paint(relief: Relief, view: View, pixels: Int32Array): void {
    const size = view[VIEW.size];
    if (this.scanline?.relief !== relief || this.scanline.size !== size) {
      this.scanline = new Scanline(relief, size, view[VIEW.halfSpan]);
    }
    const look = lookOf(view);
    for (let row = 0; row < size; row++) {
      this.scanline.moveTo(row);
      PAINT[look](this.scanline, view, lookTable[look](), pixels.subarray((size - 1 - row) * size));
    }
  }
}
