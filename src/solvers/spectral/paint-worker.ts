/** Paints the pool, and answers every request once, in order. */
import type { Surface } from '../../physics/liquid/surface.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { Painter } from '../../render/liquid/looks/cpu/painter.ts';
import { Relief } from '../../render/liquid/looks/cpu/relief.ts';
import type { View } from '../../render/liquid/looks/view.ts';

export interface PaintRequest {
  readonly grid: SpectralGrid;
  readonly key?: Surface;
  /** The pixels come back as the reply. */
  readonly picture?: { readonly view: View; readonly pixels: ArrayBuffer };
}

const painter = new Painter();
let relief: Relief | undefined;

addEventListener('message', ({ data: { grid, key, picture } }: MessageEvent<PaintRequest>) => {
  if (relief?.grid.columns !== grid.columns) relief = new Relief(grid);
  relief.grid = grid;
  if (key) relief.keepKey(key);
  if (!picture) return postMessage({});
  const { view, pixels } = picture;
  relief.update(view);
  painter.paint(relief, view, new Int32Array(pixels));
  postMessage({ pixels }, { transfer: [pixels] });
});
