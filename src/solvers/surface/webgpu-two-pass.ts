import shader from '../../../shaders/surface/two-pass.wgsl';
import type { WebGpu } from '../../gpu/webgpu.ts';
import { STEP_BYTES } from '../../physics/liquid/schedule.ts';
import { STEP_BINDINGS, type Kernel } from './gpu-state.ts';

export const TWO_PASS = 'two-pass';

/** The kernel that every device starts with. */
export async function twoPassKernel(gpu: WebGpu): Promise<Kernel> {
  const label = 'surface two-pass';
  const layout = gpu.computeLayout(label, [
    ...STEP_BINDINGS,
    { type: 'storage' },
    { type: 'storage' },
  ]);
  const [slope, update] = await Promise.all(
    ['slopePass', 'updatePass'].map((entry) => gpu.computePipeline(label, shader, layout, entry)),
  );
  const offset = new Uint32Array(1);
  return {
    name: TWO_PASS,
    attach({ grid, resources, buffers: { state } }) {
      const between = gpu.buffer('surface between', GPUBufferUsage.STORAGE, 2 * state.size);
      const group = gpu.bindGroup(slope, [...resources, state, between]);
      return {
        buffers: [between],
        encode(pass, first, last) {
          for (let step = first; step < last; step++) {
            offset[0] = step * STEP_BYTES;
            pass.setBindGroup(0, group, offset, 0, 1);
            gpu.dispatchPerCell(pass, slope, grid);
            gpu.dispatchPerCell(pass, update, grid);
          }
        },
      };
    },
  };
}
