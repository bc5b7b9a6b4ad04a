import { expect, test, vi } from 'vitest';
import { benchmarkOf } from '../../src/runtime/benchmark/runner.ts';

vi.mock('../../src/gpu/lower-bounds.ts', () => ({ lowerBoundJobs: async () => [() => {}] }));
vi.mock('../../src/gpu/timing.ts', async (original) => ({
  ...(await original()),
  countToFill: async () => 1,
}));

/** Runs one case on made-up solvers. `step` is given each solver that takes a step. */
function start(step, signal = new AbortController().signal) {
  const solvers = [];
  let progress;
  const done = benchmarkOf({
    cases: (parts) => parts,
    async open(backend, keep) {
      const solver = { backend, stopped: false, idle: async () => {}, dispose: vi.fn() };
      solvers.push(solver);
      keep(solver);
      return [{ solver }];
    },
    prepare: async (_, contenders) => ({
      contenders,
      errorOf: async () => 0,
      steps: ({ solver }) => ({ run: () => step(solver) }),
      result: async () => contenders.map(({ solver }) => solver.backend),
    }),
    sections: ({ lost, cases }) => [{ lost, cases }],
  }).run(['only'], signal, (latest) => (progress = latest));
  const freed = () => solvers.map(({ dispose }) => dispose.mock.calls.length);
  return { done, freed, sections: () => progress.sections() };
}

test('a run starts again without a GPU back end that stops, and frees every solver', async () => {
  const run = start((solver) => (solver.stopped = solver.backend === 'webgpu'));
  await run.done;
  expect(run.sections()).toEqual([{ lost: ['webgpu'], cases: [['webgl2', 'cpu']] }]);
  expect(run.freed()).toEqual([1, 1, 1, 1, 1]);
});

test('a run fails if the CPU back end stops', async () => {
  const run = start((solver) => (solver.stopped = solver.backend === 'cpu'));
  await expect(run.done).rejects.toThrow('CPU stopped working');
  expect(run.freed()).toEqual([1, 1, 1]);
});

test('an aborted run rejects with no results, and frees every solver', async () => {
  const stopping = new AbortController();
  const run = start(() => stopping.abort(new Error('Enough')), stopping.signal);
  await expect(run.done).rejects.toThrow('Enough');
  expect([run.sections(), run.freed()]).toEqual([[], [1, 1, 1]]);
});
