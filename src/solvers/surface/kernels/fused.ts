/** The kernels that take several steps a dispatch. fused.wgsl explains how. */
import shader from '../../../../shaders/surface/fused.wgsl';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import { STEP_BYTES } from '../../../physics/liquid/schedule.ts';
import { STEP_BINDINGS, type AttachedKernel, type GpuState, type Kernel } from '../gpu-state.ts';
import { shapeName, variantName, type TileShape, type Variant } from './catalogue.ts';
import { haloOf, tilesOver } from './tiles.ts';

/** From one `Launch` to the next: the alignment of a dynamic offset. */
const LAUNCH_BYTES = 256;

const BINDINGS: readonly GPUBufferBindingLayout[] = [
  ...STEP_BINDINGS,
  { type: 'read-only-storage' },
  { type: 'storage' },
  { type: 'read-only-storage' },
  { type: 'uniform', hasDynamicOffset: true },
];

const STRIP_LOOP = /for ?\(var k\b[^{]*\{([^{}]*)\}/g;

/** An `override` cannot size a thread's own arrays, so the shape goes into the source. */
export function sourceFor({ width, height, strip }: TileShape): string {
  const unrolled = shader.replace(STRIP_LOOP, (_, body: string) =>
    Array.from({ length: strip }, (_, k) => `{ const k = ${k}u; ${body} }`).join('\n'),
  );
  return `const WIDTH = ${width}; const HEIGHT = ${height}; const STRIP = ${strip};\n${unrolled}`;
}

/** The `Launch` for each count of steps, from none up. */
function launchesOf(variant: Variant): Int32Array<ArrayBuffer> {
  const words = LAUNCH_BYTES / 4;
  const launches = new Int32Array(words * (variant.depth + 1));
  for (let steps = 0; steps <= variant.depth; steps++)
    launches.set([steps, haloOf(variant)], words * steps);
  return launches;
}

function attach(
  gpu: WebGpu,
  pipeline: GPUComputePipeline,
  variant: Variant,
  { grid, resources, buffers: { state } }: GpuState,
): AttachedKernel {
  const { STORAGE, UNIFORM } = GPUBufferUsage;
  const tiles = tilesOver(grid, variant);
  const packed = Int32Array.from(tiles.flatMap(({ column, row, open }) => [column, row, +open, 0]));
  // It starts as zero, like the dry cells of the state, which no tile need cover.
  const other = gpu.buffer('surface other state', STORAGE, state.size);
  const list = gpu.buffer('surface tiles', STORAGE, packed);
  const launches = gpu.buffer('surface launches', UNIFORM, launchesOf(variant));
  const launch = { buffer: launches, size: LAUNCH_BYTES };
  const groups = [
    gpu.bindGroup(pipeline, [...resources, state, other, list, launch]),
    gpu.bindGroup(pipeline, [...resources, other, state, list, launch]),
  ];
  const offsets = new Uint32Array(2);
  return {
    buffers: [other, list, launches],
    encode(pass, first, last) {
      // An even number, so that the result ends up in `state`. The steps are shared out evenly.
      const dispatches = 2 * Math.ceil((last - first) / (2 * variant.depth));
      if (dispatches > 0) pass.setPipeline(pipeline);
      for (let dispatch = 0, step = first; dispatch < dispatches; dispatch++) {
        const steps = Math.floor((last - step) / (dispatches - dispatch));
        offsets[0] = step * STEP_BYTES;
        offsets[1] = steps * LAUNCH_BYTES;
        pass.setBindGroup(0, groups[dispatch % 2], offsets, 0, 2);
        pass.dispatchWorkgroups(tiles.length);
        step += steps;
      }
    },
  };
}

/** Builds kernels for one device. Those of one shape share a pipeline. */
export class FusedKernels {
  private readonly layout: GPUPipelineLayout;
  private readonly pipelines = new Map<string, Promise<GPUComputePipeline>>();

  constructor(private readonly gpu: WebGpu) {
    this.layout = gpu.computeLayout('surface fused', BINDINGS);
  }

  /** Rejects if the driver cannot compile it. */
  async build(variant: Variant): Promise<Kernel> {
    const { gpu, pipelines } = this;
    const label = `surface fused ${shapeName(variant)}`;
    const building = pipelines.get(label) ?? this.compile(label, variant);
    pipelines.set(label, building);
    const pipeline = await building;
    return {
      name: variantName(variant),
      attach: (gpuState) => attach(gpu, pipeline, variant, gpuState),
    };
  }

  /** An error that nothing caught would end the device, which can do without this kernel. */
  private compile(label: string, shape: TileShape): Promise<GPUComputePipeline> {
    const { device } = this.gpu;
    device.pushErrorScope('validation');
    const pipeline = this.gpu.computePipeline(label, sourceFor(shape), this.layout);
    void device.popErrorScope();
    return pipeline;
  }
}
