import { OnGpu } from '../../../gpu/on-gpu.ts';
import type { WebGpu } from '../../../gpu/webgpu.ts';
import type { Schedule } from '../../../physics/liquid/schedule.ts';
import type { WebGpuRenderer } from '../../../render/liquid/backends/webgpu.ts';
import type { PictureGrid } from '../../../render/liquid/looks/picture-grid.ts';
import type { ViewUniforms } from '../../../render/liquid/looks/view.ts';
import { NO_KEYFRAME } from '../../../runtime/strobe.ts';
import type { WebGpuSolver } from '../../../solvers/liquid.ts';
import type { RenderingMemory, RenderingSolver } from '../contract.ts';

/** Steps and draws on one WebGPU device, with one compute pass and one submit a frame. */
export class WebGpuRenderingSolver<Grid extends PictureGrid, Rules, State>
  extends OnGpu<WebGpu>
  implements RenderingSolver<Grid, Rules, State>
{
  constructor(
    private readonly solver: WebGpuSolver<Grid, Rules, State>,
    private readonly renderer: WebGpuRenderer,
  ) {
    super(renderer.gpu);
  }

  get kernel(): string | undefined {
    return this.solver.kernel;
  }

  enableAutotuning(): void {
    this.solver.enableAutotuning?.();
  }

  load(grid: Grid, rules: Rules, state: State): void {
    this.solver.load(grid, rules, state);
    this.renderer.load(grid, this.solver.fields);
    this.submit(0, 0);
  }

  setRules(rules: Rules, grid: Grid): void {
    this.solver.setRules(rules, grid);
  }

  run(schedule: Schedule, keyframeAfter: number, view?: ViewUniforms, shown?: () => void): void {
    this.solver.setSchedule(schedule);
    this.submit(schedule.count, keyframeAfter, view);
    shown?.();
  }

  read(): Promise<State> {
    return this.solver.read();
  }

  async memory(): Promise<RenderingMemory> {
    return { ...this.solver.memory(), drawing: await this.renderer.memory() };
  }

  private submit(count: number, keyframeAfter: number, view?: ViewUniforms): void {
    const { solver, renderer } = this;
    const pass = renderer.begin();
    if (keyframeAfter !== NO_KEYFRAME) {
      solver.step(pass, 0, keyframeAfter);
      solver.writeSurface?.(pass);
      renderer.saveKeyframe(pass);
    }
    solver.step(pass, Math.max(0, keyframeAfter), count);
    renderer.finish(pass, view);
  }
}
