import blendShader from '../../../../shaders/render/blend.wgsl';
import causticsShader from '../../../../shaders/render/caustics.wgsl';
import keyShader from '../../../../shaders/render/key.wgsl';
import pictureShader from '../../../../shaders/render/picture.wgsl';
import reliefShader from '../../../../shaders/render/relief.wgsl';
import type { WebGpu } from '../../../gpu/webgpu.ts';

export type Pipelines = Record<'key' | 'blend' | 'relief', GPUComputePipeline> &
  Record<'caustics' | 'picture', GPURenderPipeline>;

export const CAUSTIC_FORMAT = 'r16float';
const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };

/** Those that make the picture. */
export async function buildPipelines(gpu: WebGpu): Promise<Pipelines> {
  const [key, blend, relief, caustics, picture] = await Promise.all([
    gpu.computePipeline('waves key', keyShader),
    gpu.computePipeline('waves blend', blendShader),
    gpu.computePipeline('waves relief', reliefShader),
    gpu.renderPipeline('waves caustics', causticsShader, {
      format: CAUSTIC_FORMAT,
      blend: { color: ADD, alpha: ADD },
    }),
    gpu.renderPipeline('waves picture', pictureShader, { format: gpu.format }),
  ]);
  return { key, blend, relief, caustics, picture };
}
