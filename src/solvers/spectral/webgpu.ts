import { NO_KEY } from '../../runtime/strobe.ts';
import { builtOn, OnGpu } from '../../gpu/on-gpu.ts';
import { WebGpu } from '../../gpu/webgpu.ts';
import type { Schedule } from '../../physics/liquid/schedule.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import type { SpectralRules } from '../../physics/spectral/model.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import { WebGpuPicture } from '../../render/liquid/backends/webgpu-picture.ts';
import { buildPipelines, type Pipelines } from '../../render/liquid/backends/webgpu-pipelines.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import type { PoolSolver } from './solver.ts';
import { WebGpuSteps } from './webgpu-steps.ts';

const FRAME = { label: 'pool frame' };
/** Enough for one of the dish's wall records. None is ever read. */
const NO_WALL_BYTES = 48;

class WebGpuPool extends OnGpu<WebGpu> implements PoolSolver {
  readonly backend = 'webgpu';
  readonly drawsLate = false;

  private readonly steps: WebGpuSteps;
  private readonly picture: WebGpuPicture;
  private forPicture: GPUBuffer[] = [];

  constructor(gpu: WebGpu, pipelines: Pipelines) {
    super(gpu);
    this.steps = new WebGpuSteps(gpu);
    this.picture = new WebGpuPicture(gpu, pipelines);
  }

  load(grid: SpectralGrid, rules: SpectralRules, state: SpectralState): void {
    const { gpu, steps } = this;
    const { UNIFORM, STORAGE } = GPUBufferUsage;
    steps.load(grid, rules, state);
    for (const buffer of this.forPicture) buffer.destroy();
    const buffers = {
      size: gpu.buffer('pool size', UNIFORM, Int32Array.of(grid.columns, grid.rows, 0, 0)),
      cells: gpu.buffer('pool cells', STORAGE, 4 * grid.columns * grid.rows),
      wall: gpu.buffer('pool wall', STORAGE, NO_WALL_BYTES),
    };
    this.forPicture = Object.values(buffers);
    this.picture.load(grid, { ...buffers, state: steps.surface });
    this.encode(0, 0);
  }

  setRules(rules: SpectralRules, grid: SpectralGrid): void {
    this.steps.setRules(rules, grid);
  }

  run(schedule: Schedule, keyAfter: number, view?: View): void {
    this.steps.setSchedule(schedule);
    this.encode(schedule.count, keyAfter, view);
  }

  read(): Promise<SpectralState> {
    return this.steps.read();
  }

  async memory(): Promise<number> {
    return this.forPicture.reduce(
      (sum, { size }) => sum + size,
      this.steps.bytes + this.picture.bytes,
    );
  }

  private encode(count: number, keyAfter: number, view?: View): void {
    const { steps, picture } = this;
    const encoder = this.gpu.device.createCommandEncoder(FRAME);
    const pass = encoder.beginComputePass(FRAME);
    if (keyAfter !== NO_KEY) {
      steps.encode(pass, 0, keyAfter);
      steps.writeKey(pass);
      picture.keepKey(pass);
    }
    steps.encode(pass, Math.max(0, keyAfter), count);
    if (view) picture.shape(pass);
    pass.end();
    if (view) picture.draw(encoder, view);
    this.gpu.submit(encoder);
  }
}

export async function open(allowSoftware: boolean): Promise<PoolSolver> {
  return builtOn(
    await WebGpu.open(allowSoftware),
    async (gpu) => new WebGpuPool(gpu, await buildPipelines(gpu)),
  );
}
