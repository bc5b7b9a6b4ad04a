import type { SharedFields } from '../../gpu/surface-layout.ts';
import type { WebGpu } from '../../gpu/webgpu.ts';
import type { Schedule } from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { SampledSurface } from '../../physics/surface/probe.ts';
import type { StepRules } from '../../physics/surface/rules.ts';
import type { SolverMemory, WebGpuSolver } from '../liquid.ts';
import { GpuState, type Kernel } from './gpu-state.ts';
import type { KernelChooser } from './kernels/chooser.ts';
import { twoPassKernel } from './webgpu-two-pass.ts';

/** ms that a grid must last before a kernel is chosen for it. A drag changes grids more often. */
const SETTLED = 400;

export class WebGpuSurfaceSolver implements WebGpuSolver<Grid, StepRules, SampledSurface> {
  gpuState!: GpuState;

  private choosesKernel = false;
  private chooser: Promise<KernelChooser> | undefined;
  private choosing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly gpu: WebGpu,
    readonly twoPass: Kernel,
  ) {}

  get kernel(): string {
    return this.gpuState.kernel.name;
  }

  get fields(): SharedFields<GPUBuffer> {
    const { state, cells, wall } = this.gpuState.buffers;
    return { surface: state, cells, wall };
  }

  enableAutotuning(): void {
    // In software, barriers make every fused kernel slower.
    this.choosesKernel = !this.gpu.software;
  }

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    const kernel = this.gpuState?.kernel ?? this.twoPass;
    this.gpuState?.dispose();
    this.gpuState = new GpuState(this.gpu, kernel, grid, rules, surface);
    clearTimeout(this.choosing);
    if (this.choosesKernel) this.choosing = setTimeout(() => this.chooseKernel(rules), SETTLED);
  }

  setRules(rules: StepRules): void {
    this.gpuState.setRules(rules);
  }

  setSchedule(schedule: Schedule): void {
    this.gpuState.setSchedule(schedule);
  }

  step(pass: GPUComputePassEncoder, first: number, last: number): void {
    this.gpuState.attached.encode(pass, first, last);
  }

  read(): Promise<SampledSurface> {
    return this.gpuState.read();
  }

  memory(): SolverMemory {
    const { allBuffers, buffers } = this.gpuState;
    const fields = allBuffers.filter(({ usage }) => usage & GPUBufferUsage.STORAGE);
    return {
      stepping: fields.reduce((sum, { size }) => sum + size, 0),
      reading: buffers.state.size,
    };
  }

  private chooseKernel(rules: StepRules): void {
    const { gpuState, gpu, twoPass } = this;
    if (gpu.stopped) return;
    this.chooser ??= import('./kernels/chooser.ts').then(
      ({ KernelChooser }) => new KernelChooser(gpu, twoPass),
    );
    // After a failed download, the next grid tries again.
    this.chooser.catch(() => (this.chooser = undefined));
    this.chooser
      .then((chooser) => chooser.choose(gpuState.grid, rules))
      .then((kernel) => gpuState === this.gpuState && gpuState.use(kernel))
      // A failure costs only speed, and a lost device is reported separately.
      .catch((error: unknown) => console.info(`No kernel was chosen: ${String(error)}`));
  }
}

export async function create(gpu: WebGpu): Promise<WebGpuSurfaceSolver> {
  return new WebGpuSurfaceSolver(gpu, await twoPassKernel(gpu));
}
