/** The looks that need only a row at a time. `looks.wgsl` does the same, and explains each term. */
import { clamp, smoothstep } from '../../../../physics/numerics/scalar.ts';
import { VIEW, type View } from '../view.ts';
import { LINEAR, mixPixels, pixelOf, type Sampler } from './pixels.ts';
import { HEIGHT } from './relief.ts';
import type { Scanline } from './scanline.ts';

const WHITE = pixelOf(255, 255, 255);

export function ringLight(scan: Scanline, view: View, table: Sampler, pixels: Int32Array): void {
  const [nowX, nowY, laterX, laterY] = [0, 1, 2, 3].map((channel) => scan.sample(channel));
  const scale = 1 / view[VIEW.fullSlope];
  for (let i = scan.start; i < scan.end; i++) {
    const now = nowX[i] ** 2 + nowY[i] ** 2;
    const mean = (now + laterX[i] ** 2 + laterY[i] ** 2) / 2;
    const swing = Math.sqrt((now - mean) ** 2 + (nowX[i] * laterX[i] + nowY[i] * laterY[i]) ** 2);
    const minor = Math.sqrt(Math.max(0, mean - swing));
    pixels[i] = table.at(scale * Math.sqrt(mean + swing), scale * minor, i);
  }
}

function nodalLines(scan: Scanline, view: View, now: Float64Array, pixels: Int32Array): void {
  const [nowX, nowY, laterX, laterY, later] = [0, 1, 2, 3, HEIGHT + 1].map((channel) =>
    scan.sample(channel),
  );
  const k2 = view[VIEW.nodalWavenumber] ** 2;
  const pixelsPerMm = scan.size / (2 * scan.halfSpan);
  for (let i = scan.start; i < scan.end; i++) {
    const twice = 2 * (nowX[i] * laterX[i] + nowY[i] * laterY[i] + k2 * now[i] * later[i]);
    const gap =
      nowX[i] ** 2 +
      nowY[i] ** 2 -
      laterX[i] ** 2 -
      laterY[i] ** 2 +
      k2 * (now[i] ** 2 - later[i] ** 2);
    // The cosine and the sine of half the angle that these two make.
    const whole = gap / (Math.sqrt(gap * gap + twice * twice) + 1e-30);
    const cos = Math.sqrt(0.5 + 0.5 * whole);
    const sin = Math.sqrt(0.5 - 0.5 * whole) * (twice < 0 ? -1 : 1);
    const slope = Math.sqrt(
      (cos * nowX[i] + sin * laterX[i]) ** 2 + (cos * nowY[i] + sin * laterY[i]) ** 2,
    );
    const line =
      0.5 + scan.size / 640 - (pixelsPerMm * Math.abs(cos * now[i] + sin * later[i])) / slope;
    if (!(line > 0)) continue;
    const share = Math.min(1, line) * smoothstep(0.004, 0.02, slope / view[VIEW.fullSlope]);
    pixels[i] = mixPixels(pixels[i], WHITE, (256 * share) | 0);
  }
}

export function height(scan: Scanline, view: View, table: Sampler, pixels: Int32Array): void {
  const heights = scan.sample(HEIGHT);
  const scale = 0.5 / view[VIEW.fullHeight];
  for (let i = scan.start; i < scan.end; i++)
    pixels[i] = table.at(0.5 + scale * heights[i], 0.5, i);
  if (view[VIEW.nodalWavenumber] > 0) nodalLines(scan, view, heights, pixels);
}

export function halftone(scan: Scanline, view: View, table: Sampler, pixels: Int32Array): void {
  const [slopeX, slopeY] = [scan.sample(0), scan.sample(1)];
  const [cos, sin] = view.subarray(VIEW.turn);
  const scale = 0.5 / view[VIEW.fullSlope];
  const perPixel = (2 * Math.PI * view[VIEW.dots]) / scan.size;
  const screenY = Math.cos(perPixel * (scan.row + 0.5));
  for (let i = scan.start; i < scan.end; i++) {
    const x = 0.5 + scale * (cos * slopeX[i] - sin * slopeY[i]);
    const white = LINEAR[table.at(x, 0.5 + scale * (sin * slopeX[i] + cos * slopeY[i]), i) & 255];
    const screen = 0.5 + 0.5 * screenY * Math.cos(perPixel * (i + 0.5));
    const grey = (255 * clamp(0.5 + (1.2 * white - 0.1 - screen) / (0.4 * perPixel), 0, 1)) | 0;
    pixels[i] = pixelOf(grey, grey, grey);
  }
}
