import type { WebGpu } from '../../../gpu/webgpu.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import type { PictureGrid } from '../../../kits/liquid/contract.ts';
import { floor } from '../looks/tables/room.ts';
import { TABLE_LEVELS, TABLE_SIZE, type Table } from '../looks/tables/table.ts';
import { tableFor } from '../looks/tables/tables.ts';
import { CAUSTIC_SIZE, showsFloor, VIEW, VIEW_LENGTH, type View } from '../looks/view.ts';
import { packSurface } from './packing.ts';
import { CAUSTIC_FORMAT, coverGrid, type Pipelines } from './webgpu-pipelines.ts';

/** Four half floats. */
const RELIEF_BYTES = 8;

type Pass = GPURenderPassDescriptor & { colorAttachments: [GPURenderPassColorAttachment] };

function passInto(label: string, view: GPUTextureView): Pass {
  return { label, colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] };
}

/** All of a WebGPU frame but the steps: from the strobe's key to the picture. */
export class WebGpuPicture {
  /** Of the fields that grow with the grid. */
  bytes = 0;

  private readonly gpu: WebGpu;
  private readonly pipelines: Pipelines;
  private readonly view: GPUBuffer;
  private readonly tables: Record<'look' | 'floor', GPUTexture>;
  private readonly samplers: Record<'smoothly' | 'tiled', GPUSampler>;
  private readonly caustics: GPUTextureView;
  /** Kept and filled again, so that a frame makes no descriptors. */
  private readonly passes: Record<'caustics' | 'picture', Pass>;
  private groups!: Record<keyof Pipelines, GPUBindGroup>;
  private grid!: PictureGrid;
  private fields: (GPUBuffer | GPUTexture)[] = [];
  private table: Table | undefined;

  constructor(gpu: WebGpu, pipelines: Pipelines) {
    const { device } = gpu;
    this.gpu = gpu;
    this.pipelines = pipelines;
    this.view = gpu.buffer('waves view', GPUBufferUsage.UNIFORM, 4 * VIEW_LENGTH);
    const table = (name: string): GPUTexture =>
      device.createTexture({
        label: `waves ${name} table`,
        size: [TABLE_SIZE, TABLE_SIZE],
        mipLevelCount: TABLE_LEVELS,
        format: 'rgba8unorm-srgb',
        usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
      });
    const sampler = (mode: GPUAddressMode): GPUSampler =>
      device.createSampler({
        label: `waves ${mode}`,
        addressModeU: mode,
        addressModeV: mode,
        magFilter: 'linear',
        minFilter: 'linear',
        mipmapFilter: 'linear',
      });
    this.tables = { look: table('look'), floor: table('floor') };
    this.samplers = { smoothly: sampler('clamp-to-edge'), tiled: sampler('repeat') };
    this.caustics = device
      .createTexture({
        label: 'waves caustics',
        size: [CAUSTIC_SIZE, CAUSTIC_SIZE],
        format: CAUSTIC_FORMAT,
        usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.RENDER_ATTACHMENT,
      })
      .createView();
    this.passes = {
      caustics: passInto('waves caustics', this.caustics),
      picture: passInto('waves picture', this.caustics),
    };
    this.writeTable(this.tables.floor, floor());
  }

  /** `state` holds each cell's height and velocity whenever a key is kept. `surface` is the first key. */
  load(
    grid: PictureGrid,
    { size, cells, wall, state }: Record<'size' | 'cells' | 'wall' | 'state', GPUBuffer>,
    surface?: Surface,
  ): void {
    const { gpu, pipelines, samplers, tables, view } = this;
    for (const field of this.fields) field.destroy();
    const keys = gpu.buffer(
      'waves keys',
      GPUBufferUsage.STORAGE,
      surface ? packSurface(surface, 4) : 2 * state.size,
    );
    const shown = gpu.buffer('waves shown', GPUBufferUsage.STORAGE, state.size);
    const texture = gpu.device.createTexture({
      label: 'waves relief',
      size: [grid.columns, grid.rows],
      format: 'rgba16float',
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.STORAGE_BINDING,
    });
    const relief = texture.createView();
    this.grid = grid;
    this.fields = [keys, shown, texture];
    this.bytes = keys.size + shown.size + RELIEF_BYTES * texture.width * texture.height;
    this.groups = {
      key: gpu.bindGroup(pipelines.key, [size, state, shown, keys]),
      blend: gpu.bindGroup(pipelines.blend, [size, view, cells, wall, keys, shown]),
      relief: gpu.bindGroup(pipelines.relief, [size, view, shown, relief]),
      caustics: gpu.bindGroup(pipelines.caustics, [view, relief, samplers.smoothly]),
      picture: gpu.bindGroup(pipelines.picture, [
        view,
        relief,
        samplers.smoothly,
        shown,
        tables.look.createView(),
        tables.floor.createView(),
        samplers.tiled,
        this.caustics,
      ]),
    };
  }

  keepKey(pass: GPUComputePassEncoder): void {
    this.compute(pass, 'key');
  }

  /** Works out the heights and slopes for the `draw` that follows. */
  shape(pass: GPUComputePassEncoder): void {
    this.compute(pass, 'blend');
    this.compute(pass, 'relief');
  }

  draw(encoder: GPUCommandEncoder, view: View): void {
    this.gpu.device.queue.writeBuffer(this.view, 0, view);
    if (this.table !== tableFor(view))
      this.writeTable(this.tables.look, (this.table = tableFor(view)));
    if (showsFloor(view)) {
      const rays = view[VIEW.rays];
      this.render(
        encoder,
        'caustics',
        view[VIEW.causticSize],
        2 * rays + 2,
        rays * view[VIEW.lampPoints],
      );
    }
    this.passes.picture.colorAttachments[0].view = this.gpu.target(view[VIEW.size]);
    this.render(encoder, 'picture', view[VIEW.size], 3, 1);
  }

  private compute(pass: GPUComputePassEncoder, name: 'key' | 'blend' | 'relief'): void {
    pass.setBindGroup(0, this.groups[name]);
    coverGrid(pass, this.pipelines[name], this.grid);
  }

  private render(
    encoder: GPUCommandEncoder,
    name: 'caustics' | 'picture',
    size: number,
    corners: number,
    strips: number,
  ): void {
    const pass = encoder.beginRenderPass(this.passes[name]);
    pass.setViewport(0, 0, size, size, 0, 1);
    pass.setPipeline(this.pipelines[name]);
    pass.setBindGroup(0, this.groups[name]);
    pass.draw(corners, strips);
    pass.end();
  }

  private writeTable(texture: GPUTexture, table: Table): void {
    table.forEach((bytes, mipLevel) => {
      const side = TABLE_SIZE >> mipLevel;
      this.gpu.device.queue.writeTexture({ texture, mipLevel }, bytes, { bytesPerRow: 4 * side }, [
        side,
        side,
      ]);
    });
  }
}
