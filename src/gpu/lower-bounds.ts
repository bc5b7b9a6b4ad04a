/** Two jobs that no kernel can be faster than: a plain copy, and a dispatch that does almost nothing. */
import copyGlsl from '../../shaders/common/copy.glsl';
import copyWgsl from '../../shaders/common/copy.wgsl';
import type { ComputeDevice } from '../core/solver.ts';
import { OnGpu } from './on-gpu.ts';
import type { WebGl2 } from './webgl2.ts';
import type { WebGpu } from './webgpu.ts';

/** What one copy reads, and writes: 8 bytes for each of 1024² cells. */
export const COPY_BYTES = 8 * 1024 ** 2;
/** What one workgroup of copy.wgsl copies. */
const WORKGROUP_BYTES = 16 * 128;

/** Submits a job `count` times, back and forth between two buffers so that each waits for the last. */
type Job = (count: number) => void;

/** The copy and then, on a GPU, the empty dispatch. */
export async function lowerBoundJobs(solver: ComputeDevice): Promise<Job[]> {
  if (!(solver instanceof OnGpu)) return cpuJobs();
  const gpu: WebGpu | WebGl2 = solver.gpu;
  return gpu.backend === 'webgpu' ? webGpuJobs(gpu) : webGl2Jobs(gpu);
}

async function webGpuJobs(gpu: WebGpu): Promise<Job[]> {
  const pipeline = await gpu.computePipeline('copy', copyWgsl);
  const [a, b] = [0, 1].map(() => gpu.buffer('copy', GPUBufferUsage.STORAGE, randomFloats()));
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
  return [COPY_BYTES / WORKGROUP_BYTES, 1].map((size) => (count) => dispatch(count, size));
}

function webGl2Jobs(gpu: WebGl2): Job[] {
  const program = gpu.program(copyGlsl, { samplers: ['before'], blocks: [] });
  const between = (width: number, height: number): Job => {
    const targets = [0, 1].map(() => gpu.target(4, width, height, randomFloats()));
    return (count) => {
      for (let i = 0; i < count; i++) gpu.pass(program, targets[i % 2], targets[1 - (i % 2)]);
      gpu.submit();
    };
  };
  return [between(1024, COPY_BYTES / (16 * 1024)), between(1, 1)];
}

function cpuJobs(): Job[] {
  const arrays = [randomFloats(), randomFloats()];
  const copy: Job = (count) => {
    for (let i = 0; i < count; i++) arrays[1 - (i % 2)].set(arrays[i % 2]);
  };
  return [copy];
}

/** Random values, because some memory compresses zeros and would seem to copy them faster. */
function randomFloats(): Float32Array<ArrayBuffer> {
  return new Float32Array(COPY_BYTES / 4).map(Math.random);
}
