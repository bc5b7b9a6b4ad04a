import forcesShader from '../../../shaders/lattice/forces.glsl';
import stepShader from '../../../shaders/lattice/step.glsl';
import totalShader from '../../../shaders/lattice/total.glsl';
import { OnGpu } from '../../gpu/on-gpu.ts';
import type { Target, WebGl2 } from '../../gpu/webgl2.ts';
import { FORCE_SLOTS, MAX_STEPS, STEP, type FlowSchedule } from '../../physics/flow/schedule.ts';
import { stressOf, type FlowReading, type FlowState } from '../../physics/flow/state.ts';
import { packRules, RULES_BYTES, type LatticeModel, type LatticeSolver } from './solver.ts';

const UNIT = { flow: 0, stress: 1, kinds: 2, walls: 3 };
const BLOCK = { Step: 0, Rules: 1 };
const BINDINGS = { samplers: Object.keys(UNIT), blocks: Object.keys(BLOCK) };
const STEP_BYTES = 4 * STEP.length;
/** The number of partial sums that `forces.glsl` makes. */
const SUMS = 64;

/** Keeps the first two floats of each texel. Four floats a texel is the only format that every device can read. */
function firstPairs(floats: Float32Array): Float32Array<ArrayBuffer> {
  return new Float32Array(floats.length / 2).map((_, at) => floats[2 * at - (at & 1)]);
}

class WebGl2LatticeSolver extends OnGpu<WebGl2> implements LatticeSolver {
  private readonly programs = {
    step: this.gpu.program(stepShader, BINDINGS),
    forces: this.gpu.program(forcesShader, BINDINGS),
    total: this.gpu.program(totalShader, { samplers: ['sums'], blocks: [] }),
  };
  private readonly schedule = this.gpu.uniformBuffer(BLOCK.Step, MAX_STEPS * STEP_BYTES);
  private readonly rules = this.gpu.uniformBuffer(BLOCK.Rules, RULES_BYTES);
  private readonly sums = this.gpu.target(2, SUMS, 1);
  private readonly forces = this.gpu.target(2, FORCE_SLOTS, 1);
  /** Two copies of the flow and the stress. The first is the present one. */
  private copies: Target[][] = [];
  private body: Target[] = [];

  load(model: LatticeModel, state: FlowState): void {
    const { gpu } = this;
    const { gl } = gpu;
    const { columns, rows } = model.grid;
    for (const target of this.copies.flat()) gpu.deleteTarget(target);
    this.copies = [state, undefined].map((content) => {
      const stress = gpu.target(2, columns, rows, content && stressOf(content));
      const flow = gpu.target(4, columns, rows, content?.flow);
      // A pass into the flow then writes the stress too.
      const { FRAMEBUFFER, COLOR_ATTACHMENT0, COLOR_ATTACHMENT1, TEXTURE_2D } = gl;
      gl.framebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT1, TEXTURE_2D, stress.texture, 0);
      gl.drawBuffers([COLOR_ATTACHMENT0, COLOR_ATTACHMENT1]);
      return [flow, stress];
    });
    this.setRules(model);
  }

  setRules(model: LatticeModel): void {
    const { gpu } = this;
    const { grid, body } = model;
    for (const target of this.body) gpu.deleteTarget(target);
    this.body = [gpu.target(1, grid.columns, grid.rows, body.kinds), gpu.table(body.records)];
    gpu.writeUniforms(this.rules, packRules(model));
  }

  run({ floats, count }: FlowSchedule): void {
    const { gpu, programs, copies, schedule } = this;
    const { gl } = gpu;
    if (count > 0) gpu.writeUniforms(schedule, floats, count * STEP.length);
    gpu.bindTexture(UNIT.kinds, this.body[0].texture);
    gpu.bindTexture(UNIT.walls, this.body[1].texture);
    gpu.bindTexture(UNIT.stress, copies[0][1].texture);
    for (let step = 0; step < count; step++) {
      gl.bindBufferRange(gl.UNIFORM_BUFFER, BLOCK.Step, schedule, step * STEP_BYTES, STEP_BYTES);
      gpu.pass(programs.step, copies[0][0], copies[1][0]);
      copies.reverse();
      gpu.bindTexture(UNIT.stress, copies[0][1].texture);
      const slot = floats[step * STEP.length + STEP.slot];
      if (slot < 0) continue;
      gpu.pass(programs.forces, copies[0][0], this.sums);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(slot, 0, 1, 1);
      gpu.pass(programs.total, this.sums, this.forces);
      gl.disable(gl.SCISSOR_TEST);
    }
    gpu.submit();
  }

  async read(whole: boolean): Promise<FlowReading> {
    const targets = [this.forces, ...this.copies[0].slice(0, whole ? 2 : 1)];
    const [forces, flow, stress] = await Promise.all(
      targets.map((target) => this.gpu.read(target)),
    );
    return { forces: firstPairs(forces), flow, stress: whole ? firstPairs(stress) : undefined };
  }

  async memory(): Promise<number> {
    return [...this.copies.flat(), ...this.body].reduce((sum, { bytes }) => sum + bytes, 0);
  }
}

export function create(gpu: WebGl2): LatticeSolver {
  return new WebGl2LatticeSolver(gpu);
}
