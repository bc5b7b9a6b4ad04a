import slopeShader from '../../../shaders/surface/slope.glsl';
import updateShader from '../../../shaders/surface/update.glsl';
import { builtOn, OnGpu } from '../../gpu/on-gpu.ts';
import { WebGl2, type Target } from '../../gpu/webgl2.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { StepRules } from '../../physics/faraday/model.ts';
import {
  MOST_STEPS,
  NO_PROBE,
  PROBE_SLOTS,
  STEP_BYTES,
  STEP_RECORD,
  type Schedule,
} from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { packSurface } from '../../render/liquid/backends/packing.ts';
import type { View } from '../../render/liquid/looks/view.ts';
import { packCells, packRules, RULES_BYTES, unpackSurface } from './packing.ts';
import type { DishSolver, Memory, Readback } from './solver.ts';
import { BINDINGS, BLOCK, UNIT } from '../../render/liquid/backends/webgl2-bindings.ts';
import { WebGl2Picture } from '../../render/liquid/backends/webgl2-picture.ts';

type Targets = Record<'cells' | 'wall' | 'state' | 'between' | 'samples', Target>;

class WebGl2Dish extends OnGpu<WebGl2> implements DishSolver {
  readonly backend = 'webgl2';
  readonly drawsLate = false;

  private readonly programs: Record<'slope' | 'update', WebGLProgram>;
  private readonly uniforms: Record<'schedule' | 'coefficients', WebGLBuffer>;
  private readonly picture: WebGl2Picture;
  private grid!: Grid;
  private targets!: Targets;

  constructor(gpu: WebGl2) {
    super(gpu);
    this.programs = {
      slope: gpu.program(slopeShader, BINDINGS),
      update: gpu.program(updateShader, BINDINGS),
    };
    this.uniforms = {
      schedule: gpu.uniformBuffer(BLOCK.Step, MOST_STEPS * STEP_BYTES),
      coefficients: gpu.uniformBuffer(BLOCK.Coefficients, RULES_BYTES),
    };
    this.picture = new WebGl2Picture(gpu);
  }

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    const { gpu } = this;
    for (const target of Object.values(this.targets ?? {})) gpu.deleteTarget(target);
    const field = (channels: 1 | 2 | 4, content?: Float32Array): Target =>
      gpu.target(channels, grid.columns, grid.rows, content);
    const state = packSurface(surface);
    this.grid = grid;
    this.targets = {
      cells: field(1, packCells(grid)),
      wall: gpu.table(grid.wall),
      state: field(2, state),
      between: field(4),
      samples: gpu.target(2, PROBE_SLOTS, 1),
    };
    this.picture.load(grid, state);
    this.setRules(rules);
  }

  setRules(rules: StepRules): void {
    this.gpu.writeUniforms(this.uniforms.coefficients, packRules(rules));
  }

  run(schedule: Schedule, keyAfter: number, view?: View): void {
    const { gpu, programs, targets } = this;
    const { gl } = gpu;
    if (schedule.count > 0) {
      gpu.writeUniforms(
        this.uniforms.schedule,
        schedule.floats,
        schedule.count * STEP_RECORD.length,
      );
    }
    gpu.bindTexture(UNIT.cells, targets.cells.texture);
    gpu.bindTexture(UNIT.wall, targets.wall.texture);
    for (let step = 0; step <= schedule.count; step++) {
      if (step === keyAfter) this.picture.keepKey(targets.state);
      if (step === schedule.count) break;
      gl.bindBufferRange(
        gl.UNIFORM_BUFFER,
        BLOCK.Step,
        this.uniforms.schedule,
        step * STEP_BYTES,
        STEP_BYTES,
      );
      gpu.pass(programs.slope, targets.state, targets.between);
      gpu.pass(programs.update, targets.between, targets.state);
      this.sample(schedule.integers, step * STEP_RECORD.length);
    }
    if (view) this.picture.draw(view);
    gpu.submit();
  }

  /** Copies the probe's cell from the state, which the step has left bound. */
  private sample(schedule: Int32Array, record: number): void {
    const cell = schedule[record + STEP_RECORD.probeCell];
    if (cell === NO_PROBE) return;
    const { gl } = this.gpu;
    const { columns } = this.grid;
    const slot = schedule[record + STEP_RECORD.probeSlot];
    this.gpu.bindTexture(UNIT.previous, this.targets.samples.texture);
    gl.copyTexSubImage2D(
      gl.TEXTURE_2D,
      0,
      slot,
      0,
      cell % columns,
      Math.floor(cell / columns),
      1,
      1,
    );
  }

  async read(): Promise<Readback> {
    const { gpu, targets } = this;
    const [state, samples] = await Promise.all([
      gpu.read(targets.state),
      gpu.read(targets.samples),
    ]);
    return { ...unpackSurface(state, 4), samples: unpackSurface(samples, 4).height };
  }

  async memory(): Promise<Memory> {
    const { cells, wall, state, between } = this.targets;
    return {
      stepping: cells.bytes + wall.bytes + state.bytes + between.bytes,
      drawing: this.picture.bytes,
      // Four floats a texel are the only kind that every device can read.
      reading: 2 * state.bytes,
    };
  }
}

export function open(allowSoftware: boolean): Promise<WebGl2Dish> {
  return builtOn(new WebGl2(allowSoftware), (gpu) => new WebGl2Dish(gpu));
}
