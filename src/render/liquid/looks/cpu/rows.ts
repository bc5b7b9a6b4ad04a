/** The looks that need only a row at a time. */
import { VIEW, type ViewUniforms } from '../view.ts';
import { HEIGHTS, LATER_SLOPES, SLOPES } from './relief.ts';
import type { Scanline } from './scanline.ts';

export function ringLight(scan: Scanline, view: ViewUniforms): void {
  const { run, at, start, end } = scan;
  run.ringLight(
    at.positions,
    start,
    end,
    scan.sample(SLOPES),
    scan.sample(LATER_SLOPES),
    1 / view[VIEW.fullSlope],
  );
  scan.readTable();
}

export function height(scan: Scanline, view: ViewUniforms): void {
  const { run, at, start, end, size } = scan;
  const heights = scan.sample(HEIGHTS);
  run.mapPairs(at.positions, start, end, heights, 0.5 / view[VIEW.fullHeight], 0, 0, 0, 0, 0, 0);
  scan.readTable();
  const wavenumber = view[VIEW.nodalWavenumber];
  if (!wavenumber) return;
  const pixelsPerMm = size / (2 * scan.halfSpan);
  const halfWidth = 0.5 + size / 640;
  run.nodalLines(
    scan.colours,
    start,
    end,
    heights,
    scan.sample(SLOPES),
    scan.sample(LATER_SLOPES),
    wavenumber,
    pixelsPerMm,
    halfWidth,
    view[VIEW.fullSlope],
  );
}

export function intensity(scan: Scanline, view: ViewUniforms): void {
  const heights = scan.sample(HEIGHTS);
  // Given one pair twice, this kernel finds √2 times its length. Here that length is the amplitude.
  const scale = Math.SQRT1_2 / view[VIEW.fullHeight];
  scan.run.ringLight(scan.at.positions, scan.start, scan.end, heights, heights, scale);
  scan.readTable();
}

export function halftone(scan: Scanline, view: ViewUniforms): void {
  const { run, at, start, end, row, size } = scan;
  const scale = 0.5 / view[VIEW.fullSlope];
  const [cos, sin] = [scale * view[VIEW.turn], scale * view[VIEW.turn + 1]];
  run.mapPairs(at.positions, start, end, scan.sample(SLOPES), cos, -sin, sin, cos, 0, 0, 0);
  scan.readTable();

  const { screen } = scan.arrays;
  const perPixel = (2 * Math.PI * view[VIEW.dots]) / size;
  if (row === 0) for (let i = 0; i < size; i++) screen[i] = Math.cos(perPixel * (i + 0.5));
  run.halftone(
    scan.colours,
    start,
    end,
    at.linear,
    at.screen,
    screen[row] / 2,
    255 / (0.4 * perPixel),
  );
}
