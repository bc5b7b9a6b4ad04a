import slopeShader from '../../../shaders/surface/slope.glsl';
import updateShader from '../../../shaders/surface/update.glsl';
import { BINDINGS, BLOCK, packCells, packSurface, UNIT } from '../../gpu/surface-layout.ts';
import type { Target, WebGl2 } from '../../gpu/webgl2.ts';
import {
  MAX_STEPS,
  NO_PROBE,
  PROBE_SLOTS,
  STEP_BYTES,
  STEP_RECORD,
  type Schedule,
} from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { SampledSurface } from '../../physics/surface/probe.ts';
import type { StepRules } from '../../physics/surface/rules.ts';
import type { SolverMemory, WebGl2Solver } from '../liquid.ts';
import { packMedium, packRules, RULES_BYTES, unpackSurface } from './packing.ts';

class WebGl2SurfaceSolver implements WebGl2Solver<Grid, StepRules, SampledSurface> {
  fields!: Record<'cells' | 'wall' | 'surface' | 'between' | 'samples' | 'medium', Target>;

  private readonly programs: Record<'slope' | 'update', WebGLProgram>;
  private readonly uniforms: Record<'schedule' | 'coefficients', WebGLBuffer>;

  constructor(private readonly gpu: WebGl2) {
    this.programs = {
      slope: gpu.program(slopeShader, BINDINGS),
      update: gpu.program(updateShader, BINDINGS),
    };
    this.uniforms = {
      schedule: gpu.uniformBuffer(BLOCK.Step, MAX_STEPS * STEP_BYTES),
      coefficients: gpu.uniformBuffer(BLOCK.Coefficients, RULES_BYTES),
    };
  }

  load(grid: Grid, rules: StepRules, surface: Surface): void {
    const { gpu } = this;
    const { columns, rows } = grid;
    for (const target of Object.values(this.fields ?? {})) gpu.deleteTarget(target);
    this.fields = {
      cells: gpu.target(1, columns, rows, packCells(grid)),
      wall: gpu.table(grid.wall),
      surface: gpu.target(2, columns, rows, packSurface(surface)),
      between: gpu.target(4, columns, rows),
      samples: gpu.target(2, PROBE_SLOTS, 1),
      medium: rules.medium ? gpu.target(4, 2 * columns, rows) : gpu.target(4, 2, 1),
    };
    this.setRules(rules);
  }

  setRules(rules: StepRules): void {
    this.gpu.writeUniforms(this.uniforms.coefficients, packRules(rules));
    this.gpu.write(this.fields.medium, 4, packMedium(rules));
  }

  setSchedule({ floats, count }: Schedule): void {
    if (count > 0)
      this.gpu.writeUniforms(this.uniforms.schedule, floats, count * STEP_RECORD.length);
  }

  step({ integers }: Schedule, first: number, last: number): void {
    const { gpu, programs, fields } = this;
    const { gl } = gpu;
    const { schedule } = this.uniforms;
    gpu.bindTexture(UNIT.cells, fields.cells.texture);
    gpu.bindTexture(UNIT.wall, fields.wall.texture);
    gpu.bindTexture(UNIT.medium, fields.medium.texture);
    for (let step = first; step < last; step++) {
      gl.bindBufferRange(gl.UNIFORM_BUFFER, BLOCK.Step, schedule, step * STEP_BYTES, STEP_BYTES);
      gpu.pass(programs.slope, fields.surface, fields.between);
      gpu.pass(programs.update, fields.between, fields.surface);
      this.sample(integers, step * STEP_RECORD.length);
    }
  }

  /** Copies the probe's cell from the state, which the step has left bound. */
  private sample(schedule: Int32Array, record: number): void {
    const cell = schedule[record + STEP_RECORD.probeCell];
    if (cell === NO_PROBE) return;
    const { gl } = this.gpu;
    const { surface, samples } = this.fields;
    const slot = schedule[record + STEP_RECORD.probeSlot];
    const row = Math.floor(cell / surface.width);
    this.gpu.bindTexture(UNIT.previous, samples.texture);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, slot, 0, cell % surface.width, row, 1, 1);
  }

  async read(): Promise<SampledSurface> {
    const { gpu, fields } = this;
    const [state, samples] = await Promise.all([
      gpu.read(fields.surface),
      gpu.read(fields.samples),
    ]);
    return { ...unpackSurface(state, 4), samples: unpackSurface(samples, 4).height };
  }

  memory(): SolverMemory {
    const { cells, wall, surface, between, medium } = this.fields;
    return {
      stepping: cells.bytes + wall.bytes + surface.bytes + between.bytes + medium.bytes,
      // Four floats a texel are the only kind that every device can read.
      reading: 2 * surface.bytes,
    };
  }
}

export function create(gpu: WebGl2): WebGl2SurfaceSolver {
  return new WebGl2SurfaceSolver(gpu);
}
