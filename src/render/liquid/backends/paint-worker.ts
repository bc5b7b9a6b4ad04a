/** The CPU renderer's worker. */
import type { Surface } from '../../../physics/liquid/surface.ts';
import { bytesIn, serve } from '../../../runtime/worker-link.ts';
import { Painter } from '../looks/cpu/painter.ts';
import { Relief } from '../looks/cpu/relief.ts';
import type { PictureGrid } from '../looks/picture-grid.ts';
import type { ViewUniforms } from '../looks/view.ts';

const painter = new Painter();
let relief: Relief;

const api = {
  load: (grid: PictureGrid) => void (relief = new Relief(grid)),
  saveKeyframe(keyframe: Surface, buffer: ArrayBuffer) {
    relief.saveKeyframe(keyframe);
    return { buffer };
  },
  paint(view: ViewUniforms, pixels: ArrayBuffer) {
    relief.update(view);
    painter.paint(relief, view, new Int32Array(pixels));
    return { pixels };
  },
  memory: () => bytesIn(relief),
};
export type PainterApi = typeof api;

serve(api);
