/** The looks that need only a row at a time. `looks.wgsl` does the same, and explains each term. */
import { smoothstep } from '../../../../physics/numerics/scalar.ts';
import { VIEW, type ViewUniforms } from '../view.ts';
import { LINEAR, mixPixels, pixelOf, fastClamp } from './pixels.ts';
import { HEIGHTS, LATER_SLOPES, SLOPES } from './relief.ts';
import { TABLE_SPAN, type Sampler } from './sampler.ts';
import type { Scanline } from './scanline.ts';

const MIDDLE = TABLE_SPAN / 2;
const WHITE = pixelOf(255, 255, 255);

export function ringLight(scan: Scanline, view: ViewUniforms, table: Sampler): void {
  const { start, end, texCoords } = scan;
  const slopes = scan.sample(SLOPES);
  const laterSlopes = scan.sample(LATER_SLOPES);
  const scale = TABLE_SPAN / view[VIEW.fullSlope];
  for (let i = start; i < end; i++) {
    const nowX = slopes[2 * i];
    const nowY = slopes[2 * i + 1];
    const laterX = laterSlopes[2 * i];
    const laterY = laterSlopes[2 * i + 1];
    const now = nowX ** 2 + nowY ** 2;
    const mean = (now + laterX ** 2 + laterY ** 2) / 2;
    const swing = Math.sqrt((now - mean) ** 2 + (nowX * laterX + nowY * laterY) ** 2);
    texCoords[2 * i] = scale * Math.sqrt(mean + swing);
    // Only rounding can make this difference negative.
    texCoords[2 * i + 1] = scale * Math.sqrt(Math.abs(mean - swing));
  }
  table.read(scan);
}

function nodalLines(scan: Scanline, view: ViewUniforms): void {
  const { start, end, size, colours } = scan;
  const heights = scan.sample(HEIGHTS);
  const slopes = scan.sample(SLOPES);
  const laterSlopes = scan.sample(LATER_SLOPES);
  const k2 = view[VIEW.nodalWavenumber] ** 2;
  const pixelsPerMm = size / (2 * scan.halfSpan);
  const halfWidth = 0.5 + size / 640;
  for (let i = start; i < end; i++) {
    const now = heights[2 * i];
    const later = heights[2 * i + 1];
    const nowX = slopes[2 * i];
    const nowY = slopes[2 * i + 1];
    const laterX = laterSlopes[2 * i];
    const laterY = laterSlopes[2 * i + 1];
    const twice = 2 * (nowX * laterX + nowY * laterY + k2 * now * later);
    const gap = nowX ** 2 + nowY ** 2 - laterX ** 2 - laterY ** 2 + k2 * (now ** 2 - later ** 2);
    // The cosine and the sine of half the angle that these two make, both times one factor.
    const larger = Math.sqrt(gap * gap + twice * twice) + Math.abs(gap);
    const cos = gap > 0 ? larger : twice;
    const sin = gap > 0 ? twice : larger;
    const steepness = (cos * nowX + sin * laterX) ** 2 + (cos * nowY + sin * laterY) ** 2;
    const rise = (pixelsPerMm * (cos * now + sin * later)) ** 2;
    // Most pixels lie on no line, and these squares tell so without a division.
    if (!(rise < halfWidth * halfWidth * steepness)) continue;
    const slope = Math.sqrt(steepness / (cos * cos + sin * sin)) / view[VIEW.fullSlope];
    const cover = Math.min(1, halfWidth - Math.sqrt(rise / steepness));
    colours[i] = mixPixels(colours[i], WHITE, (256 * cover * smoothstep(0.004, 0.02, slope)) | 0);
  }
}

export function height(scan: Scanline, view: ViewUniforms, table: Sampler): void {
  const { start, end, texCoords } = scan;
  const heights = scan.sample(HEIGHTS);
  const scale = MIDDLE / view[VIEW.fullHeight];
  for (let i = start; i < end; i++) {
    texCoords[2 * i] = MIDDLE + scale * heights[2 * i];
    texCoords[2 * i + 1] = MIDDLE;
  }
  table.read(scan);
  if (view[VIEW.nodalWavenumber] > 0) nodalLines(scan, view);
}

export function halftone(scan: Scanline, view: ViewUniforms, table: Sampler): void {
  const { start, end, texCoords, colours } = scan;
  const slopes = scan.sample(SLOPES);
  const cos = (MIDDLE * view[VIEW.turn]) / view[VIEW.fullSlope];
  const sin = (MIDDLE * view[VIEW.turn + 1]) / view[VIEW.fullSlope];
  for (let i = start; i < end; i++) {
    const x = slopes[2 * i];
    const y = slopes[2 * i + 1];
    texCoords[2 * i] = MIDDLE + cos * x - sin * y;
    texCoords[2 * i + 1] = MIDDLE + sin * x + cos * y;
  }
  table.read(scan);

  const perPixel = (2 * Math.PI * view[VIEW.dots]) / scan.size;
  const contrast = 255 / (0.4 * perPixel);
  const depth = 0.5 * Math.cos(perPixel * (scan.row + 0.5));
  // The screen is a cosine along the row, so each value follows from the two before.
  const step = 2 * Math.cos(perPixel);
  let before = depth * Math.cos(perPixel * (start - 0.5));
  let screen = depth * Math.cos(perPixel * (start + 0.5));
  for (let i = start; i < end; i++) {
    const white = LINEAR[colours[i] & 255];
    const grey = fastClamp(127.5 + contrast * (1.2 * white - 0.6 - screen), 0, 255) | 0;
    colours[i] = pixelOf(grey, grey, grey);
    const next = step * screen - before;
    before = screen;
    screen = next;
  }
}
