/** Opens every back end that this device has, with every kernel of each. */
import type { Backend } from '../../../core/solver.ts';
import { floorsFor, type FloorJobs } from '../../../gpu/floors.ts';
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
import { WorkerBackend } from '../../../kits/liquid/backends/cpu-steps.ts';
import { backendsOf } from '../../../kits/liquid/backends/open.ts';
import {
  fusedTraffic,
  plainTraffic,
  rowTraffic,
  twoPassTraffic,
  webGl2Traffic,
  type Traffic,
} from './traffic.ts';
import type { DishBackend } from './workload.ts';

/** The CPU's two steppers, by the names that the tables give them. */
export const [ROWS, PLAIN] = ['rows', 'plain'];

/** One kernel of one back end. */
export interface Contender {
  readonly kernel: string;
  readonly solver: DishBackend;
  /** Steps that it takes best together. */
  readonly batch?: number;
  traffic(grid: Grid): Traffic;
  /** Call it before each use, since kernels may share their solver. */
  readonly select?: () => void;
  /** ms so far that the main thread has spent on the solver's replies. */
  readonly replyTime?: () => number;
}

export interface Rig {
  readonly backend: Backend;
  /** The first is the one that a start-up takes, and the one that draws. */
  readonly contenders: readonly Contender[];
  readonly floors: FloorJobs;
  /** The kernel that the app would settle on. The app then uses this finding. */
  picks(model: DishModel): Promise<string>;
}

async function webGpuRig(keep: (solver: DishBackend) => void): Promise<Rig> {
  // The kernels are set on the solver itself, which the back end would otherwise hide.
  let inner!: webgpu.WebGpuSurfaceSolver;
  const backends = backendsOf({
    ...surfaceMethod,
    webgpu: async () => ({ create: async (device) => (inner = await webgpu.create(device)) }),
  });
  const solver = await openBackend(backends, 'webgpu', true);
  keep(solver);
  const { gpu, twoPass } = inner;
  const chooser = new KernelChooser(gpu, twoPass);
  const variants = variantsWithin(gpu.device.limits);
  const fused = (await chooser.build()).map((kernel): Contender => {
    const variant = variants.find((one) => variantName(one) === kernel.name)!;
    return {
      kernel: kernel.name,
      solver,
      batch: 2 * variant.depth,
      traffic: (grid) => fusedTraffic(grid, variant),
      select: () => inner.gpuState.use(kernel),
    };
  });
  const select = (): void => inner.gpuState.use(twoPass);
  return {
    backend: 'webgpu',
    contenders: [{ kernel: TWO_PASS, solver, traffic: twoPassTraffic, select }, ...fused],
    floors: await floorsFor(solver),
    picks: async ({ grid, rules }) =>
      gpu.software ? TWO_PASS : (await chooser.choose(grid, rules, true)).name,
  };
}

async function webGl2Rig(keep: (solver: DishBackend) => void): Promise<Rig> {
  const solver = await openBackend(backendsOf(surfaceMethod), 'webgl2', true);
  keep(solver);
  return {
    backend: 'webgl2',
    contenders: [{ kernel: TWO_PASS, solver, traffic: webGl2Traffic }],
    floors: await floorsFor(solver),
    picks: async () => TWO_PASS,
  };
}

/** Listeners run in the order they were added, so one before and one after time the back end's own. */
function inWorker(worker: Worker): Pick<Contender, 'solver' | 'replyTime'> {
  let spent = 0;
  const painter = startPainter();
  const addClock = (sign: number): void => {
    for (const each of [worker, painter])
      each.addEventListener('message', () => (spent += sign * performance.now()));
  };
  addClock(-1);
  const solver: DishBackend = new WorkerBackend(worker, new CpuRenderer(painter));
  addClock(1);
  return { solver, replyTime: () => spent };
}

async function cpuRig(keep: (solver: DishBackend) => void): Promise<Rig> {
  const plainWorker = new Worker(new URL('plain-worker.ts', import.meta.url), { type: 'module' });
  const contenders = [
    { kernel: ROWS, traffic: rowTraffic, ...inWorker(cpu.create()) },
    { kernel: PLAIN, traffic: plainTraffic, ...inWorker(plainWorker) },
  ];
  for (const { solver } of contenders) keep(solver);
  return {
    backend: 'cpu',
    contenders,
    floors: await floorsFor(contenders[0].solver),
    picks: async () => ROWS,
  };
}

/** Best first, and software adapters too. `keep` is given each solver, to dispose of. */
export async function openRigs(
  without: readonly Backend[],
  keep: (solver: DishBackend) => void,
): Promise<Rig[]> {
  const rigs: Rig[] = [];
  for (const [backend, open] of [
    ['webgpu', webGpuRig],
    ['webgl2', webGl2Rig],
  ] as const) {
    if (without.includes(backend)) continue;
    try {
      rigs.push(await open(keep));
    } catch (error) {
      console.info(`A back end was left out: ${String(error)}`);
    }
  }
  return [...rigs, await cpuRig(keep)];
}
