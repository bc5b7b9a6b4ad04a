import { OnGpu } from '../../../gpu/on-gpu.ts';
import type { WebGl2 } from '../../../gpu/webgl2.ts';
import type { Schedule } from '../../../physics/liquid/schedule.ts';
import type { WebGl2Renderer } from '../../../render/liquid/backends/webgl2.ts';
import type { PictureGrid } from '../../../render/liquid/looks/picture-grid.ts';
import type { ViewUniforms } from '../../../render/liquid/looks/view.ts';
import { NO_KEYFRAME } from '../../../runtime/strobe.ts';
import type { WebGl2Solver } from '../../../solvers/liquid.ts';
import type { RenderingMemory, RenderingSolver } from '../contract.ts';

/** Steps and draws on one WebGL2 context. */
export class WebGl2RenderingSolver<Grid extends PictureGrid, Rules, State>
  extends OnGpu<WebGl2>
  implements RenderingSolver<Grid, Rules, State>
{
  constructor(
    private readonly solver: WebGl2Solver<Grid, Rules, State>,
    private readonly renderer: WebGl2Renderer,
  ) {
    super(renderer.gpu);
  }

  load(grid: Grid, rules: Rules, state: State): void {
    this.solver.load(grid, rules, state);
    this.renderer.load(grid, this.solver.fields);
    this.renderer.saveKeyframe();
  }

  setRules(rules: Rules, grid: Grid): void {
    this.solver.setRules(rules, grid);
  }

  run(schedule: Schedule, keyframeAfter: number, view?: ViewUniforms, shown?: () => void): void {
    const { solver, renderer } = this;
    solver.setSchedule(schedule);
    if (keyframeAfter !== NO_KEYFRAME) {
      solver.step(schedule, 0, keyframeAfter);
      renderer.saveKeyframe();
    }
    solver.step(schedule, Math.max(0, keyframeAfter), schedule.count);
    if (view) renderer.paint(view);
    this.gpu.submit();
    shown?.();
  }

  read(): Promise<State> {
    return this.solver.read();
  }

  async memory(): Promise<RenderingMemory> {
    return { ...this.solver.memory(), drawing: await this.renderer.memory() };
  }
}
