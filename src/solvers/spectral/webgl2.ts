/** WebGL2 has no memory that threads can share, so the CPU steps and the GPU only draws. */
import { builtOn, OnGpu } from '../../gpu/on-gpu.ts';
import { WebGl2, type Target } from '../../gpu/webgl2.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { packSurface } from '../../render/liquid/backends/packing.ts';
import { UNIT } from '../../render/liquid/backends/webgl2-bindings.ts';
import { WebGl2Picture } from '../../render/liquid/backends/webgl2-picture.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { Renderer } from './easel.ts';
import { PoolInWorker } from './in-worker.ts';
import type { PoolSolver } from './solver.ts';

class WebGl2Easel extends OnGpu<WebGl2> implements Renderer {
  readonly backend = 'webgl2';

  private readonly picture = new WebGl2Picture(this.gpu);
  /** `cells` is all zeros: there is no wall. */
  private targets: Record<'cells' | 'surface', Target> | undefined;
  private packed = new Float32Array();

  get bytes(): number {
    const { cells, surface } = this.targets!;
    return this.picture.bytes + cells.bytes + surface.bytes + this.packed.byteLength;
  }

  setGrid(grid: SpectralGrid): void {
    const { gpu } = this;
    const { columns, rows } = grid;
    if (this.targets?.cells.width === columns) return;
    for (const target of Object.values(this.targets ?? {})) gpu.deleteTarget(target);
    this.targets = { cells: gpu.target(1, columns, rows), surface: gpu.target(2, columns, rows) };
    this.packed = new Float32Array(2 * columns * rows);
    this.picture.load(grid);
  }

  draw(key: Surface | undefined, view: View | undefined): void {
    const { gpu, picture } = this;
    const { gl } = gpu;
    const { cells, surface } = this.targets!;
    gpu.bindTexture(UNIT.cells, cells.texture);
    gpu.bindTexture(UNIT.wall, cells.texture);
    if (key) {
      packSurface(key, 2, this.packed);
      gpu.bindTexture(UNIT.previous, surface.texture);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        0,
        surface.width,
        surface.height,
        gl.RG,
        gl.FLOAT,
        this.packed,
      );
      picture.keepKey(surface);
    }
    if (view) picture.draw(view);
    gpu.submit();
  }
}

export function open(allowSoftware: boolean): Promise<PoolSolver> {
  return builtOn(new WebGl2(allowSoftware, true), (gpu) => new PoolInWorker(new WebGl2Easel(gpu)));
}
