import type { WebGpu } from '../../../gpu/webgpu.ts';
import type { Grid } from '../../../physics/dish/grid.ts';
import { floor } from '../looks/tables/room.ts';
import { TABLE_LEVELS, TABLE_SIZE, type Table } from '../looks/tables/table.ts';
import { tableFor } from '../looks/tables/tables.ts';
import { CAUSTIC_SIZE, showsFloor, VIEW, type View } from '../looks/view.ts';
import { CAUSTIC_FORMAT, type Pipelines } from './webgpu-pipelines.ts';

type Pass = GPURenderPassDescriptor & { colorAttachments: [GPURenderPassColorAttachment] };

function passInto(label: string, view: GPUTextureView): Pass {
  return { label, colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] };
}

/** The render passes of a WebGPU frame: the light on the floor, and the picture. */
export class WebGpuPicture {
  private readonly gpu: WebGpu;
  private readonly pipelines: Pipelines;
  private readonly view: GPUBuffer;
  private readonly tables: Record<'look' | 'floor', GPUTexture>;
  private readonly samplers: Record<'smoothly' | 'tiled', GPUSampler>;
  private readonly caustics: GPUTextureView;
  /** Kept and filled again, so that a frame makes no descriptors. */
  private readonly passes: Record<'caustics' | 'picture', Pass>;
  private groups!: Record<'caustics' | 'picture', GPUBindGroup>;
  private relief: GPUTexture | undefined;
  private table: Table | undefined;

  constructor(gpu: WebGpu, pipelines: Pipelines, view: GPUBuffer) {
    const { device } = gpu;
    this.gpu = gpu;
    this.pipelines = pipelines;
    this.view = view;
    const table = (name: string): GPUTexture =>
      device.createTexture({
        label: `dish ${name} table`,
        size: [TABLE_SIZE, TABLE_SIZE],
        mipLevelCount: TABLE_LEVELS,
        format: 'rgba8unorm-srgb',
        usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
      });
    const sampler = (mode: GPUAddressMode): GPUSampler =>
      device.createSampler({
        label: `dish ${mode}`,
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
        label: 'dish caustics',
        size: [CAUSTIC_SIZE, CAUSTIC_SIZE],
        format: CAUSTIC_FORMAT,
        usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.RENDER_ATTACHMENT,
      })
      .createView();
    this.passes = {
      caustics: passInto('dish caustics', this.caustics),
      picture: passInto('dish picture', this.caustics),
    };
    this.writeTable(this.tables.floor, floor());
  }

  /** Returns the texture that the relief pass is to fill. */
  load({ columns, rows }: Grid, shown: GPUBuffer): GPUTextureView {
    const { gpu, pipelines, samplers, tables } = this;
    this.relief?.destroy();
    this.relief = gpu.device.createTexture({
      label: 'dish relief',
      size: [columns, rows],
      format: 'rgba16float',
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.STORAGE_BINDING,
    });
    const relief = this.relief.createView();
    const surface = [this.view, relief, samplers.smoothly];
    this.groups = {
      caustics: gpu.bindGroup(pipelines.caustics, surface),
      picture: gpu.bindGroup(pipelines.picture, [
        ...surface,
        shown,
        tables.look.createView(),
        tables.floor.createView(),
        samplers.tiled,
        this.caustics,
      ]),
    };
    return relief;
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
