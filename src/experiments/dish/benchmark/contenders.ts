/** Opens a back end for the dish's benchmark, with every kernel that it has. */
import type { Backend } from '../../../core/solver.ts';
import type { Grid } from '../../../physics/surface/grid.ts';
import type { DishModel } from '../../../physics/faraday/model.ts';
import { openBackend } from '../../../runtime/open-solver.ts';
import { surfaceMethod } from '../../../solvers/surface/method.ts';
import * as cpu from '../../../solvers/surface/cpu.ts';
import { TWO_PASS } from '../../../solvers/surface/webgpu-two-pass.ts';
import * as webgpu from '../../../solvers/surface/webgpu.ts';
import { variantName, variantsWithin } from '../../../solvers/surface/kernels/catalogue.ts';
import { KernelChooser } from '../../../solvers/surface/kernels/chooser.ts';
import { CpuRenderer, startPainter } from '../../../render/liquid/backends/cpu.ts';
import { WorkerRenderingSolver } from '../../../kits/liquid/backends/cpu-steps.ts';
import { loadersOf } from '../../../kits/liquid/backends/open.ts';
import {
  fusedTraffic,
  plainTraffic,
  simdTraffic,
  twoPassTraffic,
  webGl2Traffic,
  type Traffic,
} from './traffic.ts';
import type { DishSolver } from './workload.ts';

/** The CPU's two steppers, by the names that the tables give them. */
export const [SIMD, PLAIN] = ['SIMD', 'plain'];

/** One kernel of one back end. */
export interface Contender {
  readonly kernel: string;
  readonly solver: DishSolver;
  /** The number of steps that it takes most efficiently together. */
  readonly batch?: number;
  traffic(grid: Grid): Traffic;
  /** Call it before each use, since kernels may share their solver. */
  readonly select?: () => void;
  /** ms so far that the main thread has spent on the solver's replies. */
  readonly replyTime?: () => number;
  /** Whether the app would choose this kernel for the dish. The choice is stored for the app to use. */
  isPicked(model: DishModel): Promise<boolean>;
  /** ms a cell-step on the last grid, which predicts its time on the next. */
  cost?: number;
}

type Keep = (solver: DishSolver) => void;

async function openWebGpu(keep: Keep): Promise<Contender[]> {
  // The kernels are set on the solver itself, which the back end would otherwise hide.
  let inner!: webgpu.WebGpuSurfaceSolver;
  const loaders = loadersOf({
    ...surfaceMethod,
    webgpu: async () => ({ create: async (device) => (inner = await webgpu.create(device)) }),
  });
  const solver = await openBackend(loaders, 'webgpu', true);
  keep(solver);
  const { gpu, twoPass } = inner;
  const chooser = new KernelChooser(gpu, twoPass);
  const variants = variantsWithin(gpu.device.limits);
  const picks =
    (name: string) =>
    async ({ grid, rules }: DishModel) =>
      name === (gpu.software ? TWO_PASS : (await chooser.choose(grid, rules, true)).name);
  const fused = (await chooser.build()).map((kernel): Contender => {
    const variant = variants.find((one) => variantName(one) === kernel.name)!;
    return {
      kernel: kernel.name,
      solver,
      batch: 2 * variant.depth,
      traffic: (grid) => fusedTraffic(grid, variant),
      select: () => inner.gpuState.use(kernel),
      isPicked: picks(kernel.name),
    };
  });
  const select = (): void => inner.gpuState.use(twoPass);
  const isPicked = picks(TWO_PASS);
  return [{ kernel: TWO_PASS, solver, traffic: twoPassTraffic, select, isPicked }, ...fused];
}

async function openWebGl2(keep: Keep): Promise<Contender[]> {
  const solver = await openBackend(loadersOf(surfaceMethod), 'webgl2', true);
  keep(solver);
  return [{ kernel: TWO_PASS, solver, traffic: webGl2Traffic, isPicked: async () => true }];
}

/** Times the back end's message listeners, by adding one listener before them and one after. */
function inWorker(worker: Worker): Pick<Contender, 'solver' | 'replyTime'> {
  let spent = 0;
  const painter = startPainter();
  const addClock = (sign: number): void => {
    for (const each of [worker, painter])
      each.addEventListener('message', () => (spent += sign * performance.now()));
  };
  addClock(-1);
  const solver: DishSolver = new WorkerRenderingSolver(worker, new CpuRenderer(painter));
  addClock(1);
  return { solver, replyTime: () => spent };
}

async function openCpu(keep: Keep): Promise<Contender[]> {
  const plainWorker = new Worker(new URL('plain-worker.ts', import.meta.url), { type: 'module' });
  const contenders = [
    { kernel: SIMD, traffic: simdTraffic, isPicked: async () => true, ...inWorker(cpu.create()) },
    { kernel: PLAIN, traffic: plainTraffic, isPicked: async () => false, ...inWorker(plainWorker) },
  ];
  for (const { solver } of contenders) keep(solver);
  return contenders;
}

/** The first contender is the kernel that the back end starts with. */
export function openContenders(backend: Backend, keep: Keep): Promise<Contender[]> {
  return { webgpu: openWebGpu, webgl2: openWebGl2, cpu: openCpu }[backend](keep);
}
