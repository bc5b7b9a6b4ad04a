/** The worker's side of a liquid's CPU solver. */
import { Schedule } from '../physics/liquid/schedule.ts';
import type { Surface } from '../physics/liquid/surface.ts';
import { NO_KEYFRAME } from '../runtime/strobe.ts';
import { serve } from '../runtime/worker-link.ts';
import type { CpuSolver } from './liquid.ts';

/** The buffers of one run. They pass to the worker and back, and are then used again. */
export interface RunBuffers {
  readonly schedule: ArrayBuffer;
  /** For the strobe's keyframe: all its heights, and then all its velocities. */
  readonly keyframe: ArrayBuffer;
}

export type SolverApi<Grid, Rules, State> = Pick<
  CpuSolver<Grid, Rules, State>,
  'load' | 'setRules' | 'read' | 'memory'
> & {
  run(
    schedule: ArrayBuffer,
    keyframe: ArrayBuffer,
    count: number,
    keyframeAfter: number,
  ): RunBuffers;
};

export function keyframeBytesFor({ columns, rows }: { columns: number; rows: number }): number {
  return 8 * columns * rows;
}

export function surfaceIn(keyframe: ArrayBuffer): Surface {
  const cells = keyframe.byteLength / 8;
  return {
    height: new Float32Array(keyframe, 0, cells),
    velocity: new Float32Array(keyframe, 4 * cells),
  };
}

export function serveSolver<Grid, Rules, State>(solver: CpuSolver<Grid, Rules, State>): void {
  serve<SolverApi<Grid, Rules, State>>({
    load: (grid, rules, state) => solver.load(grid, rules, state),
    setRules: (rules) => solver.setRules(rules),
    read: () => solver.read(),
    memory: () => solver.memory(),
    run(buffer, keyframe, count, keyframeAfter) {
      const schedule = new Schedule(buffer);
      if (keyframeAfter !== NO_KEYFRAME) {
        solver.step(schedule, 0, keyframeAfter);
        solver.writeSurface(surfaceIn(keyframe));
      }
      solver.step(schedule, Math.max(0, keyframeAfter), count);
      return { schedule: buffer, keyframe };
    },
  });
}
