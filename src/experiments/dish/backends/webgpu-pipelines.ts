import blendShader from '../../../../shaders/dish/blend.wgsl';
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
> & { picture: GPURenderPipeline };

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
  const module = device.createShaderModule({ label: 'dish picture', code: pictureShader });
  const [slope, update, key, blend, relief, picture] = await Promise.all([
    gpu.computePipeline('dish slope', slopeShader, stepLayout),
    gpu.computePipeline('dish update', updateShader, stepLayout),
    gpu.computePipeline('dish key', keyShader),
    gpu.computePipeline('dish blend', blendShader),
    gpu.computePipeline('dish relief', reliefShader),
    device.createRenderPipelineAsync({
      label: 'dish picture',
      layout: 'auto',
      vertex: { module },
      fragment: { module, targets: [{ format: gpu.format }] },
    }),
  ]);
  return { slope, update, key, blend, relief, picture };
}
