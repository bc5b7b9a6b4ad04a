import type { Benchmark, Progress } from '../../../core/benchmark.ts';
import type { Backend } from '../../../core/solver.ts';
import { CASE_IDS, type CaseId } from './cases.ts';
import { Measurer, STAGES } from './measure.ts';
import type { BackendResult, CaseResult } from './results.ts';
import { openRigs } from './rigs.ts';
import { text } from './strings.ts';
import { caseName, sectionsOf } from './tables.ts';
import type { DishBackend } from './workload.ts';

/** If a GPU back end stops working, it starts again without that one. */
async function run(
  ids: readonly CaseId[],
  lost: readonly Backend[],
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<void> {
  const results = { lost, backends: [] as BackendResult[], cases: [] as CaseResult[] };
  const solvers: DishBackend[] = [];
  let begun = 0;
  const begin = (doing: () => string): void =>
    report({
      share: begun++ / (1 + STAGES.length * ids.length),
      doing,
      sections: () => sectionsOf(results),
    });
  let stopped: DishBackend | undefined;
  try {
    begin(() => text().warmingUp);
    const measurer = new Measurer(await openRigs(lost, (solver) => solvers.push(solver)), signal);
    await measurer.warmUp();
    results.backends = await measurer.floors();
    for (const id of ids) {
      const result = await measurer.measure(id, (stage) =>
        begin(() => text().stages[stage](caseName(id))),
      );
      results.cases.push(result);
    }
  } catch (error) {
    stopped = solvers.find((solver) => solver.stopped && solver.backend !== 'cpu');
    if (!stopped || signal.aborted) throw error;
  } finally {
    for (const solver of solvers) solver.dispose();
  }
  if (stopped) await run(ids, [...lost, stopped.backend], signal, report);
}

export const benchmark: Benchmark = {
  parts: () => Object.fromEntries(CASE_IDS.map((id) => [id, caseName(id)])),
  run: (parts, signal, report) =>
    run(
      CASE_IDS.filter((id) => parts.includes(id)),
      [],
      signal,
      report,
    ),
};
