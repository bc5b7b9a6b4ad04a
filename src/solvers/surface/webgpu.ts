import { NO_KEY } from '../../runtime/strobe.ts';
import { builtOn, OnGpu } from '../../gpu/on-gpu.ts';
import { WebGpu } from '../../gpu/webgpu.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { StepRules } from '../../physics/faraday/model.ts';
import type { Schedule } from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { KernelChooser } from './kernels/chooser.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { DishSolver, Memory, Readback } from './solver.ts';
import { GpuState, type Kernel } from './gpu-state.ts';
import { WebGpuPicture } from '../../render/liquid/backends/webgpu-picture.ts';
import { buildPipelines, type Pipelines } from '../../render/liquid/backends/webgpu-pipelines.ts';
import { twoPassKernel } from './webgpu-two-pass.ts';

const FRAME = { label: 'dish frame' };
/** ms that a grid must last before a kernel is chosen for it. A drag changes grids more often. */
const SETTLED = 400;

export class WebGpuDish extends OnGpu<WebGpu> implements DishSolver {
  readonly backend = 'webgpu';
  readonly drawsLate = false;
  readonly twoPass: Kernel;
  basin!: GpuState;

  private readonly picture: WebGpuPicture;
  private choosesKernel = false;
  private chooser: Promise<KernelChooser> | undefined;
  private choosing: ReturnType<typeof setTimeout> | undefined;

  constructor(gpu: WebGpu, pipelines: Pipelines, twoPass: Kernel) {
    super(gpu);
    this.twoPass = twoPass;
    this.picture = new WebGpuPicture(gpu, pipelines);
  }

  get kernel(): string {
    return this.basin.kernel.name;
  }

  tune(): void {
    // In software, barriers make every fused kernel slower.
    this.choosesKernel = !this.software;
  }

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    this.basin?.dispose();
    this.basin = new GpuState(this.gpu, this.basin?.kernel ?? this.twoPass, grid, rules, surface);
    this.picture.load(grid, this.basin.buffers, surface);
    clearTimeout(this.choosing);
    if (this.choosesKernel) this.choosing = setTimeout(() => this.chooseKernel(rules), SETTLED);
  }

  setRules(rules: StepRules): void {
    this.basin.setRules(rules);
  }

  run(schedule: Schedule, keyAfter: number, view?: View): void {
    const { attached } = this.basin;
    this.basin.setSchedule(schedule);
    const encoder = this.gpu.device.createCommandEncoder(FRAME);
    const pass = encoder.beginComputePass(FRAME);
    if (keyAfter !== NO_KEY) {
      attached.encode(pass, 0, keyAfter);
      this.picture.keepKey(pass);
    }
    attached.encode(pass, Math.max(0, keyAfter), schedule.count);
    if (view) this.picture.shape(pass);
    pass.end();
    if (view) this.picture.draw(encoder, view);
    this.gpu.submit(encoder);
  }

  read(): Promise<Readback> {
    return this.basin.read();
  }

  async memory(): Promise<Memory> {
    const fields = this.basin.allBuffers.filter(({ usage }) => usage & GPUBufferUsage.STORAGE);
    const stepping = fields.reduce((sum, { size }) => sum + size, 0);
    return { stepping, drawing: this.picture.bytes, reading: this.basin.buffers.state.size };
  }

  override dispose(): void {
    clearTimeout(this.choosing);
    super.dispose();
  }

  private chooseKernel(rules: StepRules): void {
    const { basin, gpu, twoPass } = this;
    this.chooser ??= import('./kernels/chooser.ts').then(
      ({ KernelChooser }) => new KernelChooser(gpu, twoPass),
    );
    // After a failed download, the next grid tries again.
    this.chooser.catch(() => (this.chooser = undefined));
    this.chooser
      .then((chooser) => chooser.choose(basin.grid, rules))
      .then((kernel) => basin === this.basin && basin.use(kernel))
      // Only speed is at stake, and a loss is reported in its own way.
      .catch((error: unknown) => console.info(`No kernel was chosen: ${String(error)}`));
  }
}

export async function open(allowSoftware: boolean): Promise<WebGpuDish> {
  return builtOn(
    await WebGpu.open(allowSoftware),
    async (gpu) =>
      new WebGpuDish(gpu, ...(await Promise.all([buildPipelines(gpu), twoPassKernel(gpu)]))),
  );
}
