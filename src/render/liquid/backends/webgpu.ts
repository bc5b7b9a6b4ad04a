import blendShader from '../../../../shaders/render/blend.wgsl';
import causticsShader from '../../../../shaders/render/caustics.wgsl';
import keyframeShader from '../../../../shaders/render/keyframe.wgsl';
import pictureShader from '../../../../shaders/render/picture.wgsl';
import reliefShader from '../../../../shaders/render/relief.wgsl';
import { OnGpu } from '../../../gpu/on-gpu.ts';
import { packCells, packSurface, type SharedFields } from '../../../gpu/surface-layout.ts';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import { WALL_RECORD } from '../../../physics/surface/grid.ts';
import { hasWall, NO_WALL, type PictureGrid } from '../looks/picture-grid.ts';
import { floor } from '../looks/tables/room.ts';
import { TABLE_LEVELS, TABLE_SIZE, type LookupTexture } from '../looks/tables/table.ts';
import { tableFor } from '../looks/tables/tables.ts';
import {
  acrossFloor,
  CAUSTIC_SIZE,
  causticWidth,
  showsFloor,
  VIEW,
  VIEW_LENGTH,
  widthOf,
  type ViewUniforms,
} from '../looks/view.ts';
import type { Renderer } from './renderer.ts';

type ComputeStage = 'keyframe' | 'blend' | 'relief';
type RenderStage = 'caustics' | 'picture';
type Pipelines = Record<ComputeStage, GPUComputePipeline> & Record<RenderStage, GPURenderPipeline>;

const CAUSTIC_FORMAT = 'r16float';
const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };

const FRAME = { label: 'waves frame' };

type Pass = GPURenderPassDescriptor & { colorAttachments: [GPURenderPassColorAttachment] };

function passInto(label: string, view: GPUTextureView): Pass {
  return { label, colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] };
}

/** Converts to half floats, which every device can filter. No value may be over 65,504. */
function toHalfFloats(values: Float32Array): Uint16Array<ArrayBuffer> {
  // This scale turns a float's exponent into a half float's, and the shifts then round its fraction.
  const bits = new Uint32Array(values.map((value) => value * 2 ** -112).buffer);
  return new Uint16Array(bits.map((word) => ((word >>> 16) & 0x8000) | ((word + 0x1000) >>> 13)));
}

/** A solver on the same device shares its fields, and takes its steps between `begin` and `finish`. */
export class WebGpuRenderer extends OnGpu<WebGpu> implements Renderer {
  private readonly view = this.gpu.buffer('waves view', GPUBufferUsage.UNIFORM, 4 * VIEW_LENGTH);
  private readonly tables = { look: this.tableTexture('look'), floor: this.tableTexture('floor') };
  private readonly samplers = {
    clamped: this.sampler('clamp-to-edge'),
    tiled: this.sampler('repeat'),
  };
  private caustics = this.causticTexture(CAUSTIC_SIZE);
  /** The descriptors are kept and updated, so that a frame allocates none. */
  private readonly passes = {
    caustics: passInto('waves caustics', this.caustics.createView()),
    picture: passInto('waves picture', this.caustics.createView()),
  };
  private groups!: Record<keyof Pipelines, GPUBindGroup>;
  private grid!: PictureGrid;
  /** The buffers and textures that it made for this grid, and their total size. */
  private owned: (GPUBuffer | GPUTexture)[] = [];
  private bytes = 0;
  private surface!: GPUBuffer;
  private packedKeyframe: Float32Array<ArrayBuffer> | undefined;
  /** The encoder of the present frame. */
  private encoder!: GPUCommandEncoder;
  private table: LookupTexture | undefined;

  constructor(
    gpu: WebGpu,
    private readonly pipelines: Pipelines,
  ) {
    super(gpu);
    this.writeTable(this.tables.floor, floor());
  }

  load(grid: PictureGrid, shared?: SharedFields<GPUBuffer>): void {
    const { gpu, pipelines, samplers, tables, view } = this;
    const { columns, rows } = grid;
    const walled = hasWall(grid);
    for (const field of this.owned.splice(0)) field.destroy();
    if (this.caustics.width !== causticWidth(grid)) {
      this.caustics.destroy();
      this.caustics = this.causticTexture(causticWidth(grid));
      this.passes.caustics.colorAttachments[0].view = this.caustics.createView();
    }
    this.grid = grid;
    this.bytes = 0;
    // With no wall every cell is zero, and the one wall record that a binding needs is never read.
    const cells =
      shared?.cells ?? this.buffer('cells', walled ? packCells(grid) : 4 * columns * rows);
    const wall = shared?.wall ?? this.buffer('wall', walled ? grid.wall : 4 * WALL_RECORD.length);
    this.surface = shared?.surface ?? this.buffer('surface', 8 * columns * rows);
    const size = this.buffer('size', Int32Array.of(columns, rows, 0, 0), GPUBufferUsage.UNIFORM);
    const keyframes = this.buffer('keyframes', 16 * columns * rows);
    const shown = this.buffer('shown', 8 * columns * rows);
    const relief = this.texture('relief', columns, rows);
    const distances = walled
      ? this.texture('distances', columns, rows, grid.distance)
      : this.texture('distances', 1, 1, Float32Array.of(NO_WALL));
    this.groups = {
      keyframe: gpu.bindGroup(pipelines.keyframe, [size, this.surface, shown, keyframes]),
      blend: gpu.bindGroup(pipelines.blend, [size, view, cells, wall, keyframes, shown]),
      relief: gpu.bindGroup(pipelines.relief, [size, view, shown, relief]),
      caustics: gpu.bindGroup(pipelines.caustics, [view, relief, samplers.clamped, distances]),
      picture: gpu.bindGroup(pipelines.picture, [
        view,
        relief,
        samplers.clamped,
        distances,
        shown,
        tables.look.createView(),
        tables.floor.createView(),
        samplers.tiled,
        this.caustics.createView(),
      ]),
    };
  }

  draw(keyframe: Surface | undefined, view: ViewUniforms | undefined, shown?: () => void): void {
    const pass = this.begin();
    if (keyframe) {
      this.packedKeyframe = packSurface(keyframe, this.packedKeyframe);
      this.gpu.device.queue.writeBuffer(this.surface, 0, this.packedKeyframe);
      this.saveKeyframe(pass);
    }
    this.finish(pass, view);
    shown?.();
  }

  async memory(): Promise<number> {
    return this.bytes + (this.packedKeyframe?.byteLength ?? 0);
  }

  /** Starts a frame's one compute pass. */
  begin(): GPUComputePassEncoder {
    this.encoder = this.gpu.device.createCommandEncoder(FRAME);
    return this.encoder.beginComputePass(FRAME);
  }

  /** Saves the present surface as the strobe's keyframe. */
  saveKeyframe(pass: GPUComputePassEncoder): void {
    this.compute(pass, 'keyframe');
  }

  /** Ends the pass, draws any view, and submits the frame. */
  finish(pass: GPUComputePassEncoder, view: ViewUniforms | undefined): void {
    if (view) {
      this.compute(pass, 'blend');
      this.compute(pass, 'relief');
    }
    pass.end();
    if (view) this.paint(view);
    this.gpu.submit(this.encoder);
  }

  private paint(view: ViewUniforms): void {
    this.gpu.device.queue.writeBuffer(this.view, 0, view);
    if (this.table !== tableFor(view))
      this.writeTable(this.tables.look, (this.table = tableFor(view)));
    if (showsFloor(view)) {
      const [rays, texels] = [view[VIEW.rays], view[VIEW.causticSize]];
      this.render(
        'caustics',
        acrossFloor(view, texels),
        texels,
        2 * acrossFloor(view, rays) + 2,
        rays * view[VIEW.lampPoints],
      );
    }
    this.passes.picture.colorAttachments[0].view = this.gpu.target(widthOf(view), view[VIEW.size]);
    this.render('picture', widthOf(view), view[VIEW.size], 3, 1);
  }

  private causticTexture(width: number): GPUTexture {
    return this.gpu.device.createTexture({
      label: 'waves caustics',
      size: [width, CAUSTIC_SIZE],
      format: CAUSTIC_FORMAT,
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.RENDER_ATTACHMENT,
    });
  }

  private tableTexture(name: string): GPUTexture {
    return this.gpu.device.createTexture({
      label: `waves ${name} table`,
      size: [TABLE_SIZE, TABLE_SIZE],
      mipLevelCount: TABLE_LEVELS,
      format: 'rgba8unorm-srgb',
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
    });
  }

  private sampler(mode: GPUAddressMode): GPUSampler {
    return this.gpu.device.createSampler({
      label: `waves ${mode}`,
      addressModeU: mode,
      addressModeV: mode,
      magFilter: 'linear',
      minFilter: 'linear',
      mipmapFilter: 'linear',
    });
  }

  private buffer(
    name: string,
    content: number | ArrayBufferView<ArrayBuffer>,
    usage: GPUBufferUsageFlags = GPUBufferUsage.STORAGE,
  ): GPUBuffer {
    const buffer = this.gpu.buffer(`waves ${name}`, usage, content);
    this.owned.push(buffer);
    this.bytes += buffer.size;
    return buffer;
  }

  /** Makes a texture that holds `content`, or else has four channels for a pass to write. */
  private texture(
    name: string,
    width: number,
    height: number,
    content?: Float32Array,
  ): GPUTextureView {
    const { device } = this.gpu;
    const { TEXTURE_BINDING, STORAGE_BINDING, COPY_DST } = GPUTextureUsage;
    const size = [width, height];
    const texture = device.createTexture({
      label: `waves ${name}`,
      size,
      format: content ? 'r16float' : 'rgba16float',
      usage: TEXTURE_BINDING | (content ? COPY_DST : STORAGE_BINDING),
    });
    const layout = { bytesPerRow: 2 * width };
    if (content) device.queue.writeTexture({ texture }, toHalfFloats(content), layout, size);
    this.owned.push(texture);
    this.bytes += (content ? 2 : 8) * width * height;
    return texture.createView();
  }

  private compute(pass: GPUComputePassEncoder, name: ComputeStage): void {
    pass.setBindGroup(0, this.groups[name]);
    this.gpu.dispatchPerCell(pass, this.pipelines[name], this.grid);
  }

  private render(
    name: RenderStage,
    width: number,
    height: number,
    corners: number,
    strips: number,
  ): void {
    const pass = this.encoder.beginRenderPass(this.passes[name]);
    pass.setViewport(0, 0, width, height, 0, 1);
    pass.setPipeline(this.pipelines[name]);
    pass.setBindGroup(0, this.groups[name]);
    pass.draw(corners, strips);
    pass.end();
  }

  private writeTable(texture: GPUTexture, table: LookupTexture): void {
    const { queue } = this.gpu.device;
    table.forEach((bytes, mipLevel) => {
      const side = TABLE_SIZE >> mipLevel;
      queue.writeTexture({ texture, mipLevel }, bytes, { bytesPerRow: 4 * side }, [side, side]);
    });
  }
}

export async function create(gpu: WebGpu): Promise<WebGpuRenderer> {
  const [keyframe, blend, relief, caustics, picture] = await Promise.all([
    gpu.computePipeline('waves keyframe', keyframeShader),
    gpu.computePipeline('waves blend', blendShader),
    gpu.computePipeline('waves relief', reliefShader),
    gpu.renderPipeline('waves caustics', causticsShader, {
      format: CAUSTIC_FORMAT,
      blend: { color: ADD, alpha: ADD },
    }),
    gpu.renderPipeline('waves picture', pictureShader, { format: gpu.format }),
  ]);
  return new WebGpuRenderer(gpu, { keyframe, blend, relief, caustics, picture });
}
