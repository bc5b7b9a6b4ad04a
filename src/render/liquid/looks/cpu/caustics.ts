/** The lamp's light on the floor. A kernel reads it with `Caustics.lightAt`, in `wasm/picture/caustics.ts`. */
import { smoothstep } from '../../../../physics/numerics/scalar.ts';
import { distanceToRim } from '../picture-grid.ts';
import { showsFloor, VIEW, type ViewUniforms } from '../view.ts';
import { SLOPES } from './relief.ts';
import type { Scanline } from './scanline.ts';

/** As in `surface.wgsl`. */
const SLANT = [0.03, -0.035];

/** Finds how much of each pixel's ray gets past the wall. */
export function castShadow(scan: Scanline): void {
  const {
    size,
    stride,
    halfSpan,
    relief: { grid },
  } = scan;
  const lit = new Uint8Array(scan.arrays.lit.buffer, scan.at.lit);
  const mm = (2 * halfSpan) / size;
  for (let row = 0; row < size; row++) {
    scan.moveTo(row);
    for (let i = 4 * scan.start, end = Math.min(scan.width, 4 * scan.end); i < end; i++) {
      const inside = distanceToRim(grid, mm * (i + 0.5) - halfSpan, mm * (row + 0.5) - halfSpan);
      lit[row * stride + i] = 0.5 + 255 * smoothstep(-0.015, 0.025, (2 * inside) / grid.width);
    }
  }
}

/** Fills `lamp`, which needs `castShadow` once before. It leaves each row's slopes at `scan.keptSlopes`. */
export function castRays(scan: Scanline, view: ViewUniforms): void {
  const { run, at, size, stride, lampWidth, lampHeight } = scan;
  const texelsPerMm = size / (4 * scan.halfSpan);
  const slant = view[VIEW.slant] * texelsPerMm;
  const lever = view[VIEW.lever] * texelsPerMm;
  const cast = showsFloor(view);
  scan.arrays.landed.fill(0);
  for (let row = 0; row < size; row++) {
    scan.moveTo(row);
    const slopes = scan.sample(SLOPES, scan.keptSlopes);
    if (!cast) continue;
    run.castRays(
      at.landed,
      scan.start,
      scan.end,
      lampWidth,
      lampHeight,
      slopes,
      at.lit + row * stride,
      SLANT[0] * slant,
      row / 2 + SLANT[1] * slant,
      lever,
    );
  }
  run.collectRays(at.lamp, at.landed, lampWidth, lampHeight);
}
