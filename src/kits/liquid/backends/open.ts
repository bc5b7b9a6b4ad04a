/** Pairs a method's solver with a renderer, on each back end. */
import { BackendChoice } from '../../../core/backend-choice.ts';
import type { Notify } from '../../../core/text.ts';
import type { Renderer } from '../../../render/liquid/backends/renderer.ts';
import { AutoExposure } from '../../../render/liquid/looks/auto-exposure.ts';
import type { PictureGrid } from '../../../render/liquid/looks/picture-grid.ts';
import { DEFAULT_VIEW_SETTINGS } from '../../../render/liquid/looks/view.ts';
import { openSolver, type SolverModule, type SolverLoaders } from '../../../runtime/open-solver.ts';
import { Strobe } from '../../../runtime/strobe.ts';
import type { KnownAnswer, LiquidMethod } from '../../../solvers/liquid.ts';
import type { RenderingSolver } from '../contract.ts';

/** Pixels across the picture that a check draws. */
const CHECK_PICTURE = 8;

/** How far a back end ends from a known answer. It also draws, since some devices fail only then. */
export async function errorOf<Grid extends PictureGrid, Rules, State>(
  solver: RenderingSolver<Grid, Rules, State>,
  known: KnownAnswer<Grid, Rules, State>,
): Promise<number> {
  const { grid } = known;
  const exposure = new AutoExposure();
  exposure.configure(
    { grid, setup: { liquid: 'water' }, wavelength: grid.width },
    DEFAULT_VIEW_SETTINGS,
  );
  solver.load(grid, known.rules, known.start);
  solver.run(known.schedule, 1, exposure.updateView(new Strobe(), CHECK_PICTURE, 0));
  const found = await solver.read();
  if (solver.stopped) throw new Error('The renderer has stopped');
  return known.errorOf(found);
}

/** The loader of each back end downloads its solver, its renderer and the class that joins them, in parallel. */
export function loadersOf<Grid extends PictureGrid, Rules, State>(
  method: LiquidMethod<Grid, Rules, State>,
): SolverLoaders<RenderingSolver<Grid, Rules, State>> {
  async function stepInWorker<Device>(
    rendererCode: Promise<SolverModule<Device, Renderer>>,
  ): Promise<SolverModule<Device, RenderingSolver<Grid, Rules, State>>> {
    const code = [method.cpu(), rendererCode, import('./cpu-steps.ts')] as const;
    const [worker, renderer, { WorkerRenderingSolver }] = await Promise.all(code);
    return {
      async create(device) {
        // The renderer comes first, so that no worker is left running if that fails.
        const drawing = await renderer.create(device);
        return new WorkerRenderingSolver(await worker.create(), drawing);
      },
    };
  }

  return {
    async webgpu() {
      const rendererCode = import('../../../render/liquid/backends/webgpu.ts');
      if (!method.webgpu) return stepInWorker(rendererCode);
      const code = [method.webgpu(), rendererCode, import('./webgpu.ts')] as const;
      const [solver, renderer, { WebGpuRenderingSolver }] = await Promise.all(code);
      return {
        create: async (gpu) =>
          new WebGpuRenderingSolver(
            ...(await Promise.all([solver.create(gpu), renderer.create(gpu)])),
          ),
      };
    },
    async webgl2() {
      const rendererCode = import('../../../render/liquid/backends/webgl2.ts');
      if (!method.webgl2) return stepInWorker(rendererCode);
      const code = [method.webgl2(), rendererCode, import('./webgl2.ts')] as const;
      const [solver, renderer, { WebGl2RenderingSolver }] = await Promise.all(code);
      return {
        create: async (gpu) =>
          new WebGl2RenderingSolver(await solver.create(gpu), renderer.create(gpu)),
      };
    },
    cpu: () => stepInWorker<void>(import('../../../render/liquid/backends/cpu.ts')),
    // A picture of a worker's steps is drawn in a later task than the one that asks for it.
    keepsPicture: !method.webgl2,
    errorOf: (solver) => errorOf(solver, method.knownAnswer()),
  };
}

/** The best back end that gives the method's known answer. */
export async function openRenderingSolver<Grid extends PictureGrid, Rules, State>(
  method: LiquidMethod<Grid, Rules, State>,
  choice: BackendChoice,
  notify: Notify,
): Promise<RenderingSolver<Grid, Rules, State>> {
  const loaders = loadersOf(method);
  const opened = await openSolver(loaders, choice, notify);
  opened.enableAutotuning?.();
  if (!method.chooseFaster || choice.wanted || opened.backend !== 'webgpu') return opened;
  return method.chooseFaster(opened, () =>
    openSolver(loaders, new BackendChoice('webgl2'), () => undefined),
  );
}
