import forcesShader from '../../../shaders/lattice/forces.wgsl';
import stepShader from '../../../shaders/lattice/step.wgsl';
import { OnGpu } from '../../gpu/on-gpu.ts';
import type { WebGpu } from '../../gpu/webgpu.ts';
import { WALL } from '../../physics/flow/body.ts';
import type { TunnelGrid } from '../../physics/flow/lattice.ts';
import { FORCE_SLOTS, MAX_STEPS, STEP, type FlowSchedule } from '../../physics/flow/schedule.ts';
import { stressOf, type FlowReading, type FlowState } from '../../physics/flow/state.ts';
import { packRules, RULES_BYTES, type LatticeModel, type LatticeSolver } from './solver.ts';

const RUN = { label: 'lattice steps' };
const STEP_BYTES = 4 * STEP.length;
/** Cells across and up, as the step's shader declares. */
const WORKGROUP = [16, 8];

class WebGpuLatticeSolver extends OnGpu<WebGpu> implements LatticeSolver {
  private readonly fixed: Record<'schedule' | 'rules' | 'forces', GPUBuffer>;
  private readonly offset = new Uint32Array(1);
  /** Two copies of the flow and the stress, and a group that steps from each. The first is the present one. */
  private copies: GPUBuffer[][] = [];
  private groups: GPUBindGroup[] = [];
  private body: GPUBuffer[] = [];
  private grid!: TunnelGrid;

  constructor(
    gpu: WebGpu,
    private readonly step: GPUComputePipeline,
    private readonly forces: GPUComputePipeline,
  ) {
    super(gpu);
    const { UNIFORM, STORAGE, COPY_SRC } = GPUBufferUsage;
    this.fixed = {
      schedule: gpu.buffer('lattice schedule', UNIFORM, MAX_STEPS * STEP_BYTES),
      rules: gpu.buffer('lattice rules', UNIFORM, RULES_BYTES),
      forces: gpu.buffer('lattice forces', STORAGE | COPY_SRC, 8 * FORCE_SLOTS),
    };
  }

  load(model: LatticeModel, state: FlowState): void {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC;
    for (const buffer of this.copies.flat()) buffer.destroy();
    const present = [state.flow, stressOf(state)].map((floats) =>
      this.gpu.buffer('lattice state', usage, floats),
    );
    const next = present.map(({ size }) => this.gpu.buffer('lattice state', usage, size));
    this.copies = [present, next];
    this.setRules(model);
  }

  setRules(model: LatticeModel): void {
    const { gpu, copies } = this;
    const { schedule, rules, forces } = this.fixed;
    const { kinds, records } = model.body;
    this.grid = model.grid;
    gpu.device.queue.writeBuffer(rules, 0, packRules(model));
    for (const buffer of this.body) buffer.destroy();
    // A binding may not be empty.
    this.body = [kinds, records.length > 0 ? records : 4 * WALL.length].map((content) =>
      gpu.buffer('lattice body', GPUBufferUsage.STORAGE, content),
    );
    this.groups = copies.map((from, which) =>
      gpu.bindGroup(this.step, [
        { buffer: schedule, size: STEP_BYTES },
        rules,
        ...this.body,
        ...from,
        ...copies[1 - which],
        forces,
      ]),
    );
  }

  run({ floats, count }: FlowSchedule): void {
    const { gpu, offset, grid, groups } = this;
    gpu.device.queue.writeBuffer(this.fixed.schedule, 0, floats, 0, count * STEP.length);
    const across = Math.ceil(grid.columns / WORKGROUP[0]);
    const up = Math.ceil(grid.rows / WORKGROUP[1]);
    const encoder = gpu.device.createCommandEncoder(RUN);
    const pass = encoder.beginComputePass(RUN);
    for (let step = 0; step < count; step++) {
      offset[0] = step * STEP_BYTES;
      pass.setPipeline(this.step);
      pass.setBindGroup(0, groups[0], offset, 0, 1);
      pass.dispatchWorkgroups(across, up);
      groups.reverse();
      this.copies.reverse();
      if (floats[step * STEP.length + STEP.slot] < 0) continue;
      pass.setPipeline(this.forces);
      pass.setBindGroup(0, groups[0], offset, 0, 1);
      pass.dispatchWorkgroups(1);
    }
    pass.end();
    gpu.submit(encoder);
  }

  read(whole: boolean): Promise<FlowReading> {
    const [flow, stress] = this.copies[0];
    const [first, end] = [2 * FORCE_SLOTS, 2 * FORCE_SLOTS + flow.size / 4];
    return this.gpu.read([this.fixed.forces, flow, ...(whole ? [stress] : [])], (floats) => ({
      forces: floats.slice(0, first),
      flow: floats.slice(first, end),
      stress: whole ? floats.slice(end) : undefined,
    }));
  }

  async memory(): Promise<number> {
    return [...this.copies.flat(), ...this.body].reduce((sum, { size }) => sum + size, 0);
  }
}

export async function create(gpu: WebGpu): Promise<LatticeSolver> {
  const layout = gpu.computeLayout('lattice', [
    { type: 'uniform', hasDynamicOffset: true },
    { type: 'uniform' },
    ...Array<GPUBufferBindingLayout>(4).fill({ type: 'read-only-storage' }),
    ...Array<GPUBufferBindingLayout>(3).fill({ type: 'storage' }),
  ]);
  const [step, forces] = await Promise.all([
    gpu.computePipeline('lattice step', stepShader, layout),
    gpu.computePipeline('lattice forces', forcesShader, layout),
  ]);
  return new WebGpuLatticeSolver(gpu, step, forces);
}
