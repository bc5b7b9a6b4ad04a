import { packCells, packSurface } from '../../gpu/surface-layout.ts';
import type { WebGpu } from '../../gpu/webgpu.ts';
import {
  MAX_STEPS,
  PROBE_SLOTS,
  STEP_BYTES,
  STEP_RECORD,
  type Schedule,
} from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { SampledSurface } from '../../physics/surface/probe.ts';
import type { StepRules } from '../../physics/surface/rules.ts';
import { packMedium, packRules, unpackSurface } from './packing.ts';

/** The most steps in one dispatch: the length of `steps` in step.wgsl. */
export const MAX_DEPTH = 8;

/** The bindings of step.wgsl. A dispatch finds its steps' records through a dynamic offset. */
export const STEP_BINDINGS: readonly GPUBufferBindingLayout[] = [
  { type: 'uniform', hasDynamicOffset: true },
  { type: 'uniform' },
  { type: 'uniform' },
  { type: 'read-only-storage' },
  { type: 'read-only-storage' },
  { type: 'storage' },
  { type: 'read-only-storage' },
];

/** One way to take steps. All give the same surface, and the fastest differs by GPU. */
export interface Kernel {
  readonly name: string;
  attach(gpuState: GpuState): AttachedKernel;
}

export interface AttachedKernel {
  /** The buffers that the kernel made for its own use. */
  readonly buffers: readonly GPUBuffer[];
  /** Takes the schedule's steps from `first` up to `last`, and leaves the result in `state`. */
  encode(pass: GPUComputePassEncoder, first: number, last: number): void;
}

/** A surface in GPU memory, and the kernel that steps it. */
export class GpuState {
  readonly grid: Grid;
  readonly buffers: Readonly<
    Record<
      'schedule' | 'rules' | 'size' | 'cells' | 'wall' | 'samples' | 'medium' | 'state',
      GPUBuffer
    >
  >;
  /** For `STEP_BINDINGS`. */
  readonly resources: readonly GPUBindingResource[];
  kernel!: Kernel;
  attached!: AttachedKernel;

  private readonly gpu: WebGpu;

  constructor(gpu: WebGpu, kernel: Kernel, grid: Grid, rules: StepRules, surface: Surface) {
    const { UNIFORM, STORAGE, COPY_SRC } = GPUBufferUsage;
    this.gpu = gpu;
    this.grid = grid;
    this.buffers = {
      // The last dispatch's binding reaches past the last step.
      schedule: gpu.buffer('surface schedule', UNIFORM, (MAX_STEPS + MAX_DEPTH) * STEP_BYTES),
      rules: gpu.buffer('surface rules', UNIFORM, packRules(rules)),
      size: gpu.buffer('surface size', UNIFORM, Int32Array.of(grid.columns, grid.rows, 0, 0)),
      cells: gpu.buffer('surface cells', STORAGE, packCells(grid)),
      wall: gpu.buffer('surface wall', STORAGE, grid.wall),
      samples: gpu.buffer('surface samples', STORAGE | COPY_SRC, 4 * PROBE_SLOTS),
      medium: gpu.buffer('surface medium', STORAGE, packMedium(rules)),
      state: gpu.buffer('surface state', STORAGE | COPY_SRC, packSurface(surface)),
    };
    const { schedule, size, cells, wall, samples, medium } = this.buffers;
    const steps = { buffer: schedule, size: MAX_DEPTH * STEP_BYTES };
    this.resources = [steps, this.buffers.rules, size, cells, wall, samples, medium];
    this.use(kernel);
  }

  get allBuffers(): GPUBuffer[] {
    return [...Object.values(this.buffers), ...this.attached.buffers];
  }

  /** Changes the kernel, and keeps the state. */
  use(kernel: Kernel): void {
    if (kernel === this.kernel) return;
    for (const buffer of this.attached?.buffers ?? []) buffer.destroy();
    this.kernel = kernel;
    this.attached = kernel.attach(this);
  }

  setRules(rules: StepRules): void {
    const { queue } = this.gpu.device;
    queue.writeBuffer(this.buffers.rules, 0, packRules(rules));
    queue.writeBuffer(this.buffers.medium, 0, packMedium(rules));
  }

  setSchedule({ integers, count }: Schedule): void {
    const { queue } = this.gpu.device;
    queue.writeBuffer(this.buffers.schedule, 0, integers, 0, count * STEP_RECORD.length);
  }

  read(): Promise<Required<SampledSurface>> {
    return this.gpu.read([this.buffers.state, this.buffers.samples], (floats) => ({
      ...unpackSurface(floats.subarray(0, -PROBE_SLOTS), 2),
      samples: floats.slice(-PROBE_SLOTS),
    }));
  }

  dispose(): void {
    for (const buffer of this.allBuffers) buffer.destroy();
  }
}
