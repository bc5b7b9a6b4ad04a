/** The CPU renderer's worker. */
import type { Surface } from '../../../physics/liquid/surface.ts';
import { bytesIn, serve } from '../../../runtime/worker-link.ts';
import { Painter } from '../looks/cpu/painter.ts';
import { Relief } from '../looks/cpu/relief.ts';
import type { PictureGrid } from '../looks/picture-grid.ts';
import { widthOf, type ViewUniforms } from '../looks/view.ts';

/** Pixels across. Only a saved picture is larger than this. */
const LARGEST_STAGE = 2048;
/** Enough new memory to make the browser collect garbage. It is never written, so it takes no real memory. */
const PRESSURE_BYTES = 2 ** 27;

const painter = new Painter();
let relief: Relief;
/** Holding the buffer for a moment keeps the bundler from removing it as unused. */
const pressure: ArrayBuffer[] = [];
let lastSize = 0;

const api = {
  load: (grid: PictureGrid) => void (relief = new Relief(grid)),
  saveKeyframe(keyframe: Surface, buffer: ArrayBuffer) {
    relief.saveKeyframe(keyframe);
    return { buffer };
  },
  paint(view: ViewUniforms, pixels: ArrayBuffer) {
    relief.update(view);
    painter.paint(relief, view, new Int32Array(pixels));
    // A large picture leaves up to 400 MB of garbage, which an idle worker would otherwise never collect.
    if (lastSize > LARGEST_STAGE) pressure.push(new ArrayBuffer(PRESSURE_BYTES));
    pressure.length = 0;
    lastSize = widthOf(view);
    return { pixels };
  },
  memory: () => bytesIn(relief),
};
export type PainterApi = typeof api;

serve(api);
