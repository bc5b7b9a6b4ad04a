import type { Benchmark, Progress } from '../../core/benchmark.ts';
import { manifests } from '../experiments.ts';

const found = import.meta.glob<Benchmark>('../../experiments/*/benchmark/benchmark.ts', {
  import: 'benchmark',
});

/** Every experiment's benchmark as one, in the gallery's order. */
export async function loadBenchmarks(): Promise<Benchmark> {
  const all = await Promise.all(
    [...manifests.keys()].flatMap(
      (id) => found[`../../experiments/${id}/benchmark/benchmark.ts`]?.() ?? [],
    ),
  );
  return {
    parts: () => Object.fromEntries(all.flatMap((each) => Object.entries(each.parts()))),
    async run(parts, signal, report) {
      const latest = new Map<Benchmark, Progress>();
      let done = 0;
      for (const benchmark of all) {
        const own = parts.filter((part) => part in benchmark.parts());
        if (own.length === 0) continue;
        await benchmark.run(own, signal, (progress) => {
          latest.set(benchmark, progress);
          report({
            ...progress,
            share: (done + own.length * progress.share) / parts.length,
            sections: () => [...latest.values()].flatMap((each) => each.sections()),
          });
        });
        done += own.length;
      }
    },
  };
}
