/** Opens every back end that this device has, with every kernel of each. */
import type { Backend } from '../../../core/solver.ts';
import { cpuFloors, webGl2Floors, webGpuFloors, type FloorJobs } from '../../../gpu/floors.ts';
import type { Grid } from '../../../physics/surface/grid.ts';
import type { DishModel } from '../../../physics/faraday/model.ts';
import * as cpu from '../../../solvers/surface/cpu.ts';
import type { DishSolver } from '../../../solvers/surface/solver.ts';
import * as webgl2 from '../../../solvers/surface/webgl2.ts';
import { TWO_PASS } from '../../../solvers/surface/webgpu-two-pass.ts';
import * as webgpu from '../../../solvers/surface/webgpu.ts';
import { variantName, variantsWithin } from '../../../solvers/surface/kernels/catalogue.ts';
import { KernelChooser } from '../../../solvers/surface/kernels/chooser.ts';
import {
  fusedTraffic,
  plainTraffic,
  rowTraffic,
  twoPassTraffic,
  webGl2Traffic,
  type Traffic,
} from './traffic.ts';

/** The CPU's two steppers, by the names that the tables give them. */
export const [ROWS, PLAIN] = ['rows', 'plain'];

/** One kernel of one back end. */
export interface Contender {
  readonly kernel: string;
  readonly solver: DishSolver;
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

async function webGpuRig(keep: (solver: DishSolver) => void): Promise<Rig> {
  const solver = await webgpu.open(true);
  keep(solver);
  const { gpu, twoPass } = solver;
  const chooser = new KernelChooser(gpu, twoPass);
  const variants = variantsWithin(gpu.device.limits);
  const fused = (await chooser.build()).map((kernel): Contender => {
    const variant = variants.find((one) => variantName(one) === kernel.name)!;
    return {
      kernel: kernel.name,
      solver,
      batch: 2 * variant.depth,
      traffic: (grid) => fusedTraffic(grid, variant),
      select: () => solver.basin.use(kernel),
    };
  });
  const select = (): void => solver.basin.use(twoPass);
  return {
    backend: 'webgpu',
    contenders: [{ kernel: TWO_PASS, solver, traffic: twoPassTraffic, select }, ...fused],
    floors: await webGpuFloors(gpu),
    picks: async ({ grid, rules }) =>
      gpu.software ? TWO_PASS : (await chooser.choose(grid, rules, true)).name,
  };
}

async function webGl2Rig(keep: (solver: DishSolver) => void): Promise<Rig> {
  const solver = await webgl2.open(true);
  keep(solver);
  return {
    backend: 'webgl2',
    contenders: [{ kernel: TWO_PASS, solver, traffic: webGl2Traffic }],
    floors: webGl2Floors(solver.gpu),
    picks: async () => TWO_PASS,
  };
}

/** Listeners run in the order they were added, so these two clock the solver's own. */
function inWorker(worker: Worker): Pick<Contender, 'solver' | 'replyTime'> {
  let spent = 0;
  worker.addEventListener('message', () => (spent -= performance.now()));
  const solver = cpu.open(worker);
  worker.addEventListener('message', () => (spent += performance.now()));
  return { solver, replyTime: () => spent };
}

async function cpuRig(keep: (solver: DishSolver) => void): Promise<Rig> {
  const plainWorker = new Worker(new URL('plain-worker.ts', import.meta.url), { type: 'module' });
  const contenders = [
    { kernel: ROWS, traffic: rowTraffic, ...inWorker(cpu.startWorker()) },
    { kernel: PLAIN, traffic: plainTraffic, ...inWorker(plainWorker) },
  ];
  for (const { solver } of contenders) keep(solver);
  return { backend: 'cpu', contenders, floors: cpuFloors(), picks: async () => ROWS };
}

/** Best first, and software adapters too. `keep` is given each solver, to dispose of. */
export async function openRigs(
  without: readonly Backend[],
  keep: (solver: DishSolver) => void,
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
