/** Runs an experiment's benchmark: opens each back end, then checks and times it on each case. */
import type { Benchmark, Progress, Section } from '../../core/benchmark.ts';
import { BACKEND_NAMES, BACKENDS, type Backend, type ComputeDevice } from '../../core/solver.ts';
import { lowerBoundJobs } from '../../gpu/lower-bounds.ts';
import { jobOf, unitTimes, type Work } from './measure.ts';
import { text } from './strings.ts';

/** One way to take the steps: a back end, or one kernel of a back end. */
export interface Contender {
  readonly solver: ComputeDevice;
}

export interface BackendResult extends Pick<ComputeDevice, 'backend' | 'adapter' | 'software'> {
  /** ms for one copy of `COPY_BYTES`. */
  readonly copy: number;
  /** ms for a dispatch that does almost nothing. */
  readonly emptyDispatch: number;
}

export interface StepTiming {
  /** The relative difference from the right answer. */
  readonly error: number;
  /** ms a step. */
  readonly step: number;
}

export interface Results<Result> {
  /** The back ends that stopped working, and so are left out. */
  readonly lost: readonly Backend[];
  readonly backends: readonly BackendResult[];
  readonly cases: readonly Result[];
}

/** One case, ready to be measured. */
export interface PreparedCase<C extends Contender, Result> {
  /** The contenders that are fast enough for this case. */
  readonly contenders: readonly C[];
  errorOf(contender: C): Promise<number>;
  /** Called once for each contender, after every answer has been checked. */
  steps(contender: C): Work;
  /** Adds the experiment's own measurements. `measured` is in the order of `contenders`. */
  result(measured: readonly StepTiming[]): Promise<Result>;
}

export interface Suite<C extends Contender, Case, Result> {
  readonly parts: Benchmark['parts'];
  cases(parts: readonly string[]): readonly Case[];
  nameOf(id: Case): string;
  /** The contenders of one back end. It gives each solver to `keep`, to be freed after the run. */
  open(backend: Backend, keep: (solver: ComputeDevice) => void): Promise<readonly C[]>;
  prepare(
    id: Case,
    contenders: readonly C[],
    signal: AbortSignal,
  ): Promise<PreparedCase<C, Result>>;
  sections(results: Results<Result>): Section[];
}

const STAGES = ['checking', 'timing', 'finishing'] as const;

async function measureBackend(solver: ComputeDevice, signal: AbortSignal): Promise<BackendResult> {
  const jobs = (await lowerBoundJobs(solver)).map((run) => jobOf(solver, { run }, signal));
  const [copy, emptyDispatch = 0] = await unitTimes(jobs);
  const { backend, adapter, software } = solver;
  return { backend, adapter, software, copy, emptyDispatch };
}

/** If a GPU back end stops working, the run starts again without it. */
async function runSuite<C extends Contender, Case, Result>(
  suite: Suite<C, Case, Result>,
  cases: readonly Case[],
  signal: AbortSignal,
  report: (progress: Progress) => void,
  lost: readonly Backend[] = [],
): Promise<void> {
  const results = { lost, backends: [] as BackendResult[], cases: [] as Result[] };
  const sections = (): Section[] => (results.cases.length > 0 ? suite.sections(results) : []);
  let begun = 0;
  const begin = (doing: () => string): void =>
    report({ share: begun++ / (1 + STAGES.length * cases.length), doing, sections });
  const solvers: ComputeDevice[] = [];
  let stopped: Backend | undefined;
  try {
    begin(() => text().warmingUp);
    const contenders: C[] = [];
    for (const backend of BACKENDS.filter((each) => !lost.includes(each))) {
      try {
        contenders.push(...(await suite.open(backend, (solver) => solvers.push(solver))));
      } catch (error) {
        if (backend === 'cpu') throw error;
        console.info(`A back end was left out: ${String(error)}`);
      }
    }
    for (const backend of BACKENDS) {
      const first = contenders.find(({ solver }) => solver.backend === backend);
      if (first) results.backends.push(await measureBackend(first.solver, signal));
    }
    for (const id of cases) {
      const enter = (stage: (typeof STAGES)[number]): void =>
        begin(() => text()[stage](suite.nameOf(id)));
      enter('checking');
      const prepared = await suite.prepare(id, contenders, signal);
      const errors: number[] = [];
      for (const contender of prepared.contenders) {
        signal.throwIfAborted();
        errors.push(await prepared.errorOf(contender));
      }
      enter('timing');
      const jobs = prepared.contenders.map((one) => jobOf(one.solver, prepared.steps(one), signal));
      const steps = await unitTimes(jobs);
      enter('finishing');
      results.cases.push(
        await prepared.result(steps.map((step, at) => ({ step, error: errors[at] }))),
      );
    }
  } catch (error) {
    stopped = solvers.find((solver) => solver.stopped)?.backend;
    if (!stopped || signal.aborted) throw error;
  } finally {
    for (const solver of solvers) solver.dispose();
  }
  if (stopped === 'cpu') throw new Error(text().stopped(BACKEND_NAMES.cpu));
  if (stopped) await runSuite(suite, cases, signal, report, [...lost, stopped]);
}

export function benchmarkOf<C extends Contender, Case, Result>(
  suite: Suite<C, Case, Result>,
): Benchmark {
  return {
    parts: suite.parts,
    run: (parts, signal, report) => runSuite(suite, suite.cases(parts), signal, report),
  };
}
