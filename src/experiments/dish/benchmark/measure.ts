/** The dish's own measurements: each kernel's error, main-thread time and memory, and the pictures. */
import { medianTimes, timeOn } from '../../../gpu/timing.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { jobOf, ROUNDS, unitTimes, type Work } from '../../../runtime/benchmark/measure.ts';
import type { StepTiming, PreparedCase } from '../../../runtime/benchmark/runner.ts';
import { surfaceError } from '../../../solvers/surface/known-answer.ts';
import { CASES, type CaseId } from './cases.ts';
import { PLAIN, type Contender } from './contenders.ts';
import type { CaseResult, KernelResult } from './results.ts';
import { wetCells } from './traffic.ts';
import { CHECK_STEPS, VIEWS, Workload } from './workload.ts';

/** ms: a frame of a 60 Hz screen. */
const FRAME = 1000 / 60;
/** ms. A kernel is left out of a grid on which its check alone would take longer. */
const MAX_CHECK_TIME = 8000;
/** The main thread's time is the mean of up to this many frames, since its clock is coarse. */
const FRAMES = { max: 10, within: 60 };

function stepsOf(work: Workload, { solver, select, batch }: Contender): Work {
  return {
    batch,
    prepare: select,
    run: (steps) => (steps > 0 ? work.step(solver, steps) : work.ping(solver)),
  };
}

/** Learns roughly how slow each kernel is, so that the first grid need not be a small one. */
async function estimateCosts(contenders: readonly Contender[], signal: AbortSignal): Promise<void> {
  const work = new Workload(CASES[40]);
  for (const one of contenders) {
    work.load(one.solver);
    const { time } = jobOf(one.solver, stepsOf(work, one), signal);
    await time(1);
    one.cost = (await time(CHECK_STEPS)) / (CHECK_STEPS * wetCells(work.model.grid));
  }
}

/** A frame takes the steps for real time, or as many as the kernel can take in one frame. */
async function mainThreadTime(
  work: Workload,
  one: Contender,
  step: number,
  signal: AbortSignal,
): Promise<number> {
  const { solver, replyTime = () => 0 } = one;
  const steps = Math.round(clamp(FRAME / step, 1, FRAME / (1000 * work.model.stepping.timeStep)));
  one.select?.();
  await solver.idle();
  let [spent, frames] = [-replyTime(), 0];
  const frame = (): void => {
    spent -= performance.now();
    work.frame(solver, steps);
    spent += performance.now();
  };
  for (let waited = 0; frames < FRAMES.max && waited < FRAMES.within; frames++)
    waited += await timeOn(solver, frame, signal);
  // The listener that stops the reply's clock comes after the one that ends the wait.
  await new Promise((resolve) => setTimeout(resolve));
  return (spent + replyTime()) / frames;
}

/** The first solver of each back end draws each view. */
async function drawingTimes(
  work: Workload,
  contenders: readonly Contender[],
  signal: AbortSignal,
): Promise<CaseResult['drawing']> {
  const solvers = contenders
    .map(({ solver }) => solver)
    .filter(({ backend }, at, all) => backend !== all[at - 1]?.backend);
  const jobs = solvers.flatMap((solver) => {
    work.load(solver);
    return VIEWS.map((_, view) => {
      const draw = (): void => work.frame(solver, 0, view);
      const run = (count: number): void => {
        if (count === 0) work.ping(solver);
        for (let picture = 0; picture < count; picture++) draw();
      };
      // The first picture of a look loads its table, which a steady frame does not do.
      return jobOf(solver, { prepare: draw, run }, signal);
    });
  });
  const times = await unitTimes(jobs);
  return solvers.map(({ backend }) => ({ backend, times: times.splice(0, VIEWS.length) }));
}

export async function prepareCase(
  id: CaseId,
  all: readonly Contender[],
  signal: AbortSignal,
): Promise<PreparedCase<Contender, CaseResult>> {
  if (all[0].cost === undefined) await estimateCosts(all, signal);
  const work = new Workload(CASES[id]);
  const { grid, stepping } = work.model;
  const wet = wetCells(grid);
  const reference = all.find(({ kernel }) => kernel === PLAIN)!;
  const contenders = all.filter(
    (one) => one === reference || one.cost! * wet * CHECK_STEPS < MAX_CHECK_TIME,
  );
  const check = ({ solver, select }: Contender): Promise<Surface> => {
    work.load(solver);
    select?.();
    return work.check(solver);
  };
  const expected = await check(reference);

  async function result(steps: readonly StepTiming[]): Promise<CaseResult> {
    const frames = await medianTimes([...contenders.entries()], ROUNDS, ([at, one]) =>
      mainThreadTime(work, one, steps[at].step, signal),
    );
    const measured = new Map<Contender, KernelResult['measured']>();
    for (const [at, one] of contenders.entries()) {
      one.cost = steps[at].step / wet;
      one.select?.();
      measured.set(one, { ...steps[at], frame: frames[at], memory: await one.solver.memory() });
    }
    const drawing = await drawingTimes(work, all, signal);
    const kernels = [];
    for (const one of all) {
      kernels.push({
        backend: one.solver.backend,
        kernel: one.kernel,
        picked: await one.isPicked(work.model),
        traffic: one.traffic(grid),
        measured: measured.get(one),
      });
    }
    const { columns, rows } = grid;
    return { id, columns, rows, wetCells: wet, timeStep: stepping.timeStep, kernels, drawing };
  }

  return {
    contenders,
    errorOf: async (one) => surfaceError(await check(one), expected),
    steps: (one) => stepsOf(work, one),
    result,
  };
}
