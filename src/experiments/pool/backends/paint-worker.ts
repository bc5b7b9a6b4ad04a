/** Paints the pool, and answers every request once, in order. */
import type { Surface } from '../../../physics/liquid/surface.ts';
import type { PoolGrid } from '../../../physics/pool/grid.ts';
import { Painter } from '../../../waves/looks/cpu/painter.ts';
import { Relief } from '../../../waves/looks/cpu/relief.ts';
import type { View } from '../../../waves/looks/view.ts';

export interface Sitting {
  readonly grid: PoolGrid;
  readonly key?: Surface;
  /** The pixels come back as the reply. */
  readonly picture?: { readonly view: View; readonly pixels: ArrayBuffer };
}

const painter = new Painter();
let relief: Relief | undefined;

addEventListener('message', ({ data: { grid, key, picture } }: MessageEvent<Sitting>) => {
  if (relief?.grid.columns !== grid.columns) relief = new Relief(grid);
  relief.grid = grid;
  if (key) relief.keepKey(key);
  if (!picture) return postMessage({});
  const { view, pixels } = picture;
  relief.update(view);
  painter.paint(relief, view, new Int32Array(pixels));
  postMessage({ pixels }, { transfer: [pixels] });
});
