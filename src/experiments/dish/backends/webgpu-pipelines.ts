import blendShader from '../../../../shaders/dish/blend.wgsl';
import causticsShader from '../../../../shaders/dish/caustics.wgsl';
import keyShader from '../../../../shaders/dish/key.wgsl';
import pictureShader from '../../../../shaders/dish/picture.wgsl';
import reliefShader from '../../../../shaders/dish/relief.wgsl';
import slopeShader from '../../../../shaders/dish/slope.wgsl';
import updateShader from '../../../../shaders/dish/update.wgsl';
import type { WebGpu } from '../../../gpu/webgpu.ts';

/** Cells along each side of a workgroup, as the shaders declare. */
export const WORKGROUP_SIDE = 8;

export type Pipelines = Record<
  'slope' | 'update' | 'key' | 'blend' | 'relief',
  GPUComputePipeline
> &
  Record<'caustics' | 'picture', GPURenderPipeline>;

export const CAUSTIC_FORMAT = 'r16float';
const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };

/** The bindings of step.wgsl. Each step finds its own record through a dynamic offset. */
const STEP_BINDINGS: readonly GPUBufferBindingLayout[] = [
  { type: 'uniform', hasDynamicOffset: true },
  { type: 'uniform' },
  { type: 'uniform' },
  { type: 'read-only-storage' },
  { type: 'read-only-storage' },
  { type: 'storage' },
  { type: 'storage' },
];

export async function buildPipelines(gpu: WebGpu): Promise<Pipelines> {
  const { device } = gpu;
  const stepGroup = device.createBindGroupLayout({
    label: 'dish step',
    entries: STEP_BINDINGS.map((buffer, binding) => ({
      binding,
      buffer,
      visibility: GPUShaderStage.COMPUTE,
    })),
  });
  const stepLayout = device.createPipelineLayout({
    label: 'dish step',
    bindGroupLayouts: [stepGroup],
  });
  const [slope, update, key, blend, relief, caustics, picture] = await Promise.all([
    gpu.computePipeline('dish slope', slopeShader, stepLayout),
    gpu.computePipeline('dish update', updateShader, stepLayout),
    gpu.computePipeline('dish key', keyShader),
    gpu.computePipeline('dish blend', blendShader),
    gpu.computePipeline('dish relief', reliefShader),
    gpu.renderPipeline('dish caustics', causticsShader, {
      format: CAUSTIC_FORMAT,
      blend: { color: ADD, alpha: ADD },
    }),
    gpu.renderPipeline('dish picture', pictureShader, { format: gpu.format }),
  ]);
  return { slope, update, key, blend, relief, caustics, picture };
}
