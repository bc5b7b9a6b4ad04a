/** What no kernel can beat on a back end: a plain copy, and a dispatch that does next to nothing. */
import copyGlsl from '../../shaders/common/copy.glsl';
import copyWgsl from '../../shaders/common/copy.wgsl';
import type { Solver } from '../core/solver.ts';
import { OnGpu } from './on-gpu.ts';
import type { WebGl2 } from './webgl2.ts';
import type { WebGpu } from './webgpu.ts';

/** What one copy reads, and writes: 8 bytes for each of 1024² cells. */
export const COPY_BYTES = 8 * 1024 ** 2;
/** What one workgroup of copy.wgsl copies. */
const WORKGROUP_BYTES = 16 * 128;

/** Each hands over `count` of its job, back and forth so that each waits on the one before. */
export interface FloorJobs {
  readonly copy: (count: number) => void;
  readonly empty?: (count: number) => void;
}

/** The jobs for whatever a solver runs on. */
export async function floorsFor(solver: Solver): Promise<FloorJobs> {
  if (!(solver instanceof OnGpu)) return cpuFloors();
  const gpu: WebGpu | WebGl2 = solver.gpu;
  return gpu.backend === 'webgpu' ? webGpuFloors(gpu) : webGl2Floors(gpu);
}

async function webGpuFloors(gpu: WebGpu): Promise<FloorJobs> {
  const pipeline = await gpu.computePipeline('copy', copyWgsl);
  const [a, b] = [0, 1].map(() => gpu.buffer('copy', GPUBufferUsage.STORAGE, filler()));
  const groups = [gpu.bindGroup(pipeline, [a, b]), gpu.bindGroup(pipeline, [b, a])];
  const dispatch = (count: number, workgroups: number): void => {
    const encoder = gpu.device.createCommandEncoder({ label: 'copy' });
    const pass = encoder.beginComputePass({ label: 'copy' });
    pass.setPipeline(pipeline);
    for (let i = 0; i < count; i++) {
      pass.setBindGroup(0, groups[i % 2]);
      pass.dispatchWorkgroups(workgroups);
    }
    pass.end();
    gpu.submit(encoder);
  };
  return {
    copy: (count) => dispatch(count, COPY_BYTES / WORKGROUP_BYTES),
    empty: (count) => dispatch(count, 1),
  };
}

function webGl2Floors(gpu: WebGl2): FloorJobs {
  const program = gpu.program(copyGlsl, { samplers: ['before'], blocks: [] });
  const between = (width: number, height: number): ((count: number) => void) => {
    const targets = [0, 1].map(() => gpu.target(4, width, height, filler()));
    return (count) => {
      for (let i = 0; i < count; i++) gpu.pass(program, targets[i % 2], targets[1 - (i % 2)]);
      gpu.submit();
    };
  };
  return { copy: between(1024, COPY_BYTES / (16 * 1024)), empty: between(1, 1) };
}

function cpuFloors(): FloorJobs {
  const arrays = [filler(), filler()];
  return {
    copy(count) {
      for (let i = 0; i < count; i++) arrays[1 - (i % 2)].set(arrays[i % 2]);
    },
  };
}

/** Not zeros, which some memory compresses and would seem to copy faster. */
function filler(): Float32Array<ArrayBuffer> {
  return new Float32Array(COPY_BYTES / 4).map(Math.random);
}
