import type { Benchmark } from '../../../core/benchmark.ts';
import type { DishSolver } from '../backends/solver.ts';
import { CASE_IDS } from './cases.ts';
import { Measurer, STAGES } from './measure.ts';
import type { BackendResult, CaseResult } from './results.ts';
import { openRigs } from './rigs.ts';
import { text } from './strings.ts';
import { caseName, sectionsOf } from './tables.ts';

export const benchmark: Benchmark = {
  parts: () => Object.fromEntries(CASE_IDS.map((id) => [id, caseName(id)])),

  async run(parts, signal, report) {
    const ids = CASE_IDS.filter((id) => parts.includes(id));
    const results = { backends: [] as BackendResult[], cases: [] as CaseResult[] };
    const solvers: DishSolver[] = [];
    let begun = 0;
    const begin = (doing: () => string): void =>
      report({
        share: begun++ / (1 + STAGES.length * ids.length),
        doing,
        sections: () => sectionsOf(results),
      });
    try {
      begin(() => text().warmingUp);
      const measurer = new Measurer(await openRigs((solver) => solvers.push(solver)), signal);
      await measurer.warmUp();
      results.backends = await measurer.floors();
      for (const id of ids) {
        const result = await measurer.measure(id, (stage) =>
          begin(() => text().stages[stage](caseName(id))),
        );
        results.cases.push(result);
      }
    } finally {
      for (const solver of solvers) solver.dispose();
    }
  },
};
