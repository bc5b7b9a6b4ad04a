/** Takes the benchmark's measurements. docs/performance.md gives the method. */
import { race, ROUNDS, type Runner } from '../../../runtime/benchmark/race.ts';
import { BACKEND_NAMES } from '../../../core/solver.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import { clamp, median } from '../../../physics/numerics/scalar.ts';
import { surfaceError } from '../../../solvers/surface/known-answer.ts';
import type { BackendMemory } from '../../../kits/liquid/contract.ts';
import { CASES, type CaseId } from './cases.ts';
import type { BackendResult, CaseResult, Measured } from './results.ts';
import { PLAIN, type Contender, type Rig } from './rigs.ts';
import { text } from './strings.ts';
import { wetCells } from './traffic.ts';
import { CHECK_STEPS, VIEWS, Workload, type DishBackend } from './workload.ts';

/** ms: a frame of a 60 Hz screen. */
const FRAME = 1000 / 60;
/** ms. A kernel is left out of a grid on which its check alone would take longer. */
const PATIENCE = 8000;
/** The main thread's time is the mean of up to this many frames, since its clock is coarse. */
const FRAMES = { most: 10, within: 60 };

export const STAGES = ['checking', 'stepping', 'frames', 'drawing'] as const;
export type Stage = (typeof STAGES)[number];

export class Measurer {
  private readonly rigs: readonly Rig[];
  private readonly contenders: readonly Contender[];
  private readonly signal: AbortSignal;
  /** ms a cell-step on the last grid, from which that on the next is foreseen. */
  private readonly costs = new Map<Contender, number>();

  constructor(rigs: readonly Rig[], signal: AbortSignal) {
    this.rigs = rigs;
    this.contenders = rigs.flatMap(({ contenders }) => contenders);
    this.signal = signal;
  }

  async floors(): Promise<BackendResult[]> {
    const results = [];
    for (const { backend, floors, contenders } of this.rigs) {
      const [{ solver }] = contenders;
      const jobs = floors.empty ? [floors.copy, floors.empty] : [floors.copy];
      const [copy, emptyDispatch = 0] = await race(
        jobs.map((job) => ({ time: (count) => this.time(solver, () => job(count)) })),
      );
      const { adapter, software } = solver;
      results.push({ backend, adapter, software, copy, emptyDispatch });
    }
    return results;
  }

  /** Learns roughly how slow each kernel is, so that the first grid need not be a small one. */
  async warmUp(): Promise<void> {
    const work = new Workload(CASES[40]);
    const cellSteps = CHECK_STEPS * wetCells(work.model.grid);
    for (const contender of this.contenders) {
      work.load(contender.solver);
      const stepping = this.stepping(work, contender);
      await stepping.time(1);
      this.costs.set(contender, (await stepping.time(CHECK_STEPS)) / cellSteps);
    }
  }

  async measure(id: CaseId, enter: (stage: Stage) => void): Promise<CaseResult> {
    enter('checking');
    const work = new Workload(CASES[id]);
    const { grid, stepping } = work.model;
    const wet = wetCells(grid);
    const reference = this.contenders.find(({ kernel }) => kernel === PLAIN)!;
    const running = this.contenders.filter(
      (one) => one === reference || this.costs.get(one)! * wet * CHECK_STEPS < PATIENCE,
    );
    const expected = await this.check(work, reference);
    const misses: number[] = [];
    for (const one of running) misses.push(surfaceError(await this.check(work, one), expected));

    enter('stepping');
    const steps = await race(running.map((one) => this.stepping(work, one)));
    running.forEach((one, at) => this.costs.set(one, steps[at] / wet));

    enter('frames');
    const frames: number[][] = running.map(() => []);
    const memories: BackendMemory[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, one] of running.entries()) {
        frames[at].push(await this.mainThreadTime(work, one, steps[at]));
        memories[at] = await one.solver.memory();
      }
    }

    enter('drawing');
    const drawing = await this.drawing(work);

    const measured = (at: number): Measured | undefined =>
      at < 0
        ? undefined
        : { miss: misses[at], step: steps[at], frame: median(frames[at]), memory: memories[at] };
    const kernels = [];
    for (const rig of this.rigs) {
      const picked = await rig.picks(work.model);
      kernels.push(
        ...rig.contenders.map((one) => ({
          backend: rig.backend,
          kernel: one.kernel,
          picked: one.kernel === picked,
          traffic: one.traffic(grid),
          measured: measured(running.indexOf(one)),
        })),
      );
    }
    const { columns, rows } = grid;
    return { id, columns, rows, wetCells: wet, timeStep: stepping.timeStep, kernels, drawing };
  }

  /** ms from handing the work over until the solver has finished it. */
  private async time(solver: DishBackend, work: () => void): Promise<number> {
    await solver.idle();
    this.signal.throwIfAborted();
    const began = performance.now();
    work();
    await solver.idle();
    this.signal.throwIfAborted();
    // A lost device finishes everything at once.
    if (solver.stopped) throw new Error(text().lost(BACKEND_NAMES[solver.backend]));
    return performance.now() - began;
  }

  private check(work: Workload, { solver, select }: Contender): Promise<Surface> {
    this.signal.throwIfAborted();
    work.load(solver);
    select?.();
    return work.check(solver);
  }

  private stepping(work: Workload, { solver, select, batch }: Contender): Runner {
    return {
      batch,
      time: (steps) => {
        select?.();
        return this.time(solver, () => (steps > 0 ? work.step(solver, steps) : work.ping(solver)));
      },
    };
  }

  /** A frame takes real time's steps, or as many as the kernel can in a frame's time. */
  private async mainThreadTime(work: Workload, one: Contender, step: number): Promise<number> {
    const { solver, replyTime = () => 0 } = one;
    const steps = Math.round(clamp(FRAME / step, 1, FRAME / (1000 * work.model.stepping.timeStep)));
    one.select?.();
    await solver.idle();
    let [spent, frames] = [-replyTime(), 0];
    for (let waited = 0; frames < FRAMES.most && waited < FRAMES.within; frames++) {
      waited += await this.time(solver, () => {
        spent -= performance.now();
        work.frame(solver, steps);
        spent += performance.now();
      });
    }
    // The listener that stops the reply's clock comes after the one that ends the wait.
    await new Promise((resolve) => setTimeout(resolve));
    return (spent + replyTime()) / frames;
  }

  private async drawing(work: Workload): Promise<CaseResult['drawing']> {
    const runners = this.rigs.flatMap(({ contenders: [{ solver }] }) => {
      work.load(solver);
      return VIEWS.map((_, view) => ({
        time: async (count: number) => {
          // A change of look loads its table, which is no part of a steady frame.
          work.frame(solver, 0, view);
          return this.time(solver, () => {
            if (count === 0) work.ping(solver);
            for (let picture = 0; picture < count; picture++) work.frame(solver, 0, view);
          });
        },
      }));
    });
    const times = await race(runners);
    return this.rigs.map(({ backend }) => ({ backend, times: times.splice(0, VIEWS.length) }));
  }
}
