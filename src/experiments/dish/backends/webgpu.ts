import { WebGpu } from '../../../gpu/webgpu.ts';
import { COEFFICIENT_NAMES } from '../../../physics/dish/coefficients.ts';
import type { Grid } from '../../../physics/dish/grid.ts';
import type { StepRules } from '../../../physics/dish/model.ts';
import {
  MOST_STEPS,
  PROBE_SLOTS,
  STEP_RECORD,
  type Schedule,
} from '../../../physics/dish/schedule.ts';
import type { Surface } from '../../../physics/dish/surface.ts';
import { VIEW_LENGTH, type View } from '../looks/view.ts';
import {
  firstChannel,
  packCells,
  packCoefficients,
  packSurface,
  STEP_BYTES,
  unpackSurface,
} from './packing.ts';
import type { DishSolver, Readback } from './solver.ts';
import { WebGpuPicture } from './webgpu-picture.ts';
import { buildPipelines, WORKGROUP_SIDE, type Pipelines } from './webgpu-pipelines.ts';

const STEP_OFFSETS = Uint32Array.from({ length: MOST_STEPS }, (_, step) => step * STEP_BYTES);
const FRAME = { label: 'dish frame' };

/** All that depends on the grid. */
interface Loaded {
  readonly grid: Grid;
  readonly buffers: Record<'cells' | 'wall' | 'state' | 'between' | 'keys' | 'shown', GPUBuffer>;
  readonly groups: Record<'step' | 'key' | 'blend' | 'relief', GPUBindGroup>;
}

class WebGpuDish implements DishSolver {
  readonly backend = 'webgpu';
  readonly adapter: string;
  readonly software: boolean;
  readonly canvas: HTMLCanvasElement;
  readonly lost: Promise<void>;

  private readonly gpu: WebGpu;
  private readonly pipelines: Pipelines;
  private readonly uniforms: Record<'schedule' | 'coefficients' | 'grid' | 'view', GPUBuffer>;
  private readonly picture: WebGpuPicture;
  private loaded!: Loaded;

  constructor(gpu: WebGpu, pipelines: Pipelines) {
    this.gpu = gpu;
    this.pipelines = pipelines;
    this.adapter = gpu.adapter;
    this.software = gpu.software;
    this.canvas = gpu.canvas;
    this.lost = gpu.lost;
    const uniform = (name: string, bytes: number): GPUBuffer =>
      gpu.buffer(`dish ${name}`, GPUBufferUsage.UNIFORM, bytes);
    this.uniforms = {
      schedule: uniform('schedule', MOST_STEPS * STEP_BYTES),
      coefficients: uniform('coefficients', 4 * COEFFICIENT_NAMES.length),
      grid: uniform('grid', 16),
      view: uniform('view', 4 * VIEW_LENGTH),
    };
    this.picture = new WebGpuPicture(gpu, pipelines, this.uniforms.view);
  }

  get stopped(): boolean {
    return this.gpu.stopped;
  }

  get pending(): number {
    return this.gpu.pending;
  }

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    const { gpu, pipelines, uniforms } = this;
    for (const buffer of Object.values(this.loaded?.buffers ?? {})) buffer.destroy();
    const storage = (name: string, content: number | Float32Array<ArrayBuffer>): GPUBuffer =>
      gpu.buffer(`dish ${name}`, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC, content);
    const count = grid.record.length;
    const buffers = {
      cells: storage('cells', 8 * count),
      wall: storage('wall', grid.wall),
      // The probe's samples follow the cells, so that one read fetches both.
      state: storage('state', 8 * (count + PROBE_SLOTS)),
      between: storage('between passes', 16 * count),
      keys: storage('keys', packSurface(surface, 2)),
      shown: storage('shown', 8 * count),
    };
    const { cells, wall, state, between, keys, shown } = buffers;
    const relief = this.picture.load(grid, shown);
    const step = { buffer: uniforms.schedule, size: STEP_BYTES };
    const groups = {
      step: gpu.bindGroup(pipelines.slope, [
        step,
        uniforms.coefficients,
        uniforms.grid,
        cells,
        wall,
        state,
        between,
      ]),
      key: gpu.bindGroup(pipelines.key, [uniforms.grid, state, shown, keys]),
      blend: gpu.bindGroup(pipelines.blend, [
        uniforms.grid,
        uniforms.view,
        cells,
        wall,
        keys,
        shown,
      ]),
      relief: gpu.bindGroup(pipelines.relief, [uniforms.grid, uniforms.view, shown, relief]),
    };
    this.loaded = { grid, buffers, groups };
    gpu.device.queue.writeBuffer(state, 0, packSurface(surface));
    gpu.device.queue.writeBuffer(uniforms.grid, 0, Int32Array.of(grid.columns, grid.rows));
    this.setRules(rules);
  }

  setRules(rules: StepRules): void {
    const { queue } = this.gpu.device;
    queue.writeBuffer(this.uniforms.coefficients, 0, packCoefficients(rules.coefficients));
    queue.writeBuffer(this.loaded.buffers.cells, 0, packCells(this.loaded.grid, rules));
  }

  run(schedule: Schedule, keyAfter: number, view?: View): void {
    const { device } = this.gpu;
    const { pipelines } = this;
    const { groups } = this.loaded;
    device.queue.writeBuffer(
      this.uniforms.schedule,
      0,
      schedule.floats,
      0,
      schedule.count * STEP_RECORD.length,
    );
    const encoder = device.createCommandEncoder(FRAME);
    const pass = encoder.beginComputePass(FRAME);
    for (let step = 0; step <= schedule.count; step++) {
      if (step === keyAfter) this.dispatch(pass, pipelines.key, groups.key);
      if (step === schedule.count) break;
      pass.setBindGroup(0, groups.step, STEP_OFFSETS, step, 1);
      this.dispatch(pass, pipelines.slope);
      this.dispatch(pass, pipelines.update);
    }
    if (view) {
      this.dispatch(pass, pipelines.blend, groups.blend);
      this.dispatch(pass, pipelines.relief, groups.relief);
    }
    pass.end();
    if (view) this.picture.draw(encoder, view);
    this.gpu.submit(encoder);
  }

  private dispatch(
    pass: GPUComputePassEncoder,
    pipeline: GPUComputePipeline,
    group?: GPUBindGroup,
  ): void {
    const { columns, rows } = this.loaded.grid;
    pass.setPipeline(pipeline);
    if (group) pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(Math.ceil(columns / WORKGROUP_SIDE), Math.ceil(rows / WORKGROUP_SIDE));
  }

  read(): Promise<Readback> {
    return this.gpu.read(this.loaded.buffers.state, (floats) => ({
      ...unpackSurface(floats.subarray(0, -2 * PROBE_SLOTS), 2),
      samples: firstChannel(floats.subarray(-2 * PROBE_SLOTS), 2),
    }));
  }

  idle(): Promise<void> {
    return this.gpu.idle();
  }

  dispose(): void {
    this.gpu.dispose();
  }
}

export async function open(allowSoftware: boolean): Promise<DishSolver> {
  const gpu = await WebGpu.open(allowSoftware);
  try {
    return new WebGpuDish(gpu, await buildPipelines(gpu));
  } catch (error) {
    gpu.dispose();
    throw error;
  }
}
