import blendShader from '../../../../shaders/dish/blend.wgsl';
import causticsShader from '../../../../shaders/dish/caustics.wgsl';
import keyShader from '../../../../shaders/dish/key.wgsl';
import pictureShader from '../../../../shaders/dish/picture.wgsl';
import reliefShader from '../../../../shaders/dish/relief.wgsl';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import type { Grid } from '../../../physics/dish/grid.ts';

/** Cells along each side of a workgroup, as the shaders declare. */
const WORKGROUP_SIDE = 8;

export type Pipelines = Record<'key' | 'blend' | 'relief', GPUComputePipeline> &
  Record<'caustics' | 'picture', GPURenderPipeline>;

export const CAUSTIC_FORMAT = 'r16float';
const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };

/** Runs a pipeline with a thread for each cell. */
export function coverGrid(
  pass: GPUComputePassEncoder,
  pipeline: GPUComputePipeline,
  { columns, rows }: Grid,
): void {
  pass.setPipeline(pipeline);
  pass.dispatchWorkgroups(Math.ceil(columns / WORKGROUP_SIDE), Math.ceil(rows / WORKGROUP_SIDE));
}

/** Those that make the picture. */
export async function buildPipelines(gpu: WebGpu): Promise<Pipelines> {
  const [key, blend, relief, caustics, picture] = await Promise.all([
    gpu.computePipeline('dish key', keyShader),
    gpu.computePipeline('dish blend', blendShader),
    gpu.computePipeline('dish relief', reliefShader),
    gpu.renderPipeline('dish caustics', causticsShader, {
      format: CAUSTIC_FORMAT,
      blend: { color: ADD, alpha: ADD },
    }),
    gpu.renderPipeline('dish picture', pictureShader, { format: gpu.format }),
  ]);
  return { key, blend, relief, caustics, picture };
}
