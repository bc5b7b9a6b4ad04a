/** The solver host and the supervisor, with a solver that only counts its steps. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BackendSupervisor } from '../../src/runtime/recovery.ts';
import { SolverHost } from '../../src/runtime/solver-host.ts';

class FakeSolver {
  steps = 0;
  stopped = false;
  disposed = false;
  lost = new Promise((resolve) => (this.lose = () => resolve(void (this.stopped = true))));

  constructor(backend) {
    this.backend = backend;
  }

  async read() {
    const { steps } = this;
    await Promise.resolve();
    if (this.stopped) throw new Error('The solver has stopped');
    return steps;
  }

  dispose() {
    this.disposed = true;
  }
}

/** `delays` holds the ms that each back end takes to open, and `broken` those that do not open. */
async function startSession() {
  const session = { opened: [], notices: [], failures: [], delays: {}, broken: [], checkpoint: 0 };
  const end = new AbortController();
  const supervisor = new BackendSupervisor(undefined, {
    enqueue: (task) => task(end.signal.aborted ? undefined : host),
    reportFailure: (work) => void work.catch((error) => session.failures.push(error)),
    notify: (words) => session.notices.push(words()),
  });
  async function open(choice) {
    const found = choice.candidates().find(({ backend }) => !session.broken.includes(backend));
    if (!found) throw new Error('Nothing runs');
    const delay = session.delays[found.backend];
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    session.opened.push(new FakeSolver(found.backend));
    return session.opened.at(-1);
  }
  const host = await SolverHost.open(open, supervisor.choice, end.signal);
  const save = async () => (session.checkpoint = await host.solver.read());
  host.checkpointer = { save, restore: () => void (host.solver.steps = session.checkpoint) };
  const run = (task = () => undefined) => supervisor.run(host, task);
  return Object.assign(session, { host, supervisor, save, run, end: () => end.abort() });
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a chosen back end takes over with the exact state, and the old one is released', async () => {
  const { host, supervisor, opened, notices } = await startSession();
  host.solver.steps = 7;
  await supervisor.use(host, 'cpu');
  expect(host.solver).toMatchObject({ backend: 'cpu', steps: 7, disposed: false });
  expect(opened[0].disposed).toBe(true);
  expect(notices).toEqual([]);
});

test('a lost solver is rebuilt from the latest checkpoint, on the same back end', async () => {
  const { host, save, run, notices } = await startSession();
  host.solver.steps = 3;
  await save();
  host.solver.steps = 5;
  host.solver.lose();
  await run();
  expect(host.solver).toMatchObject({ backend: 'webgpu', steps: 3, stopped: false });
  expect(notices).toEqual([]);
});

test('a task that a loss interrupts runs again, and any other failure is passed on', async () => {
  const { host, run, opened } = await startSession();
  const task = () => {
    host.solver.steps += 10;
    if (opened.length === 1) host.solver.lose();
    return host.solver.read();
  };
  expect(await run(task)).toBe(10);
  await expect(run(() => Promise.reject(new Error('Bad setting')))).rejects.toThrow('Bad setting');
  expect(opened).toHaveLength(2);
});

test('a loss during a hand-over falls back on the checkpoint before it', async () => {
  const { host, supervisor, save } = await startSession();
  host.solver.steps = 2;
  await save();
  const handover = await host.prepareHandover(supervisor.choice);
  host.solver.steps = 9;
  const accepted = handover.accept();
  host.solver.lose();
  await accepted;
  expect(host.solver.steps).toBe(2);
});

test('a second loss within a minute steps down, and the shell hears of every loss', async () => {
  const { host, run, notices } = await startSession();
  const listener = vi.fn();
  host.onLoss(listener);
  const backends = [];
  for (const wait of [0, 61_000, 1000]) {
    await vi.advanceTimersByTimeAsync(wait);
    host.solver.lose();
    await run();
    backends.push(host.solver.backend);
  }
  expect(backends).toEqual(['webgpu', 'webgpu', 'webgl2']);
  expect(listener).toHaveBeenCalledTimes(3);
  expect(notices).toEqual([expect.stringMatching(/WebGPU stopped.*WebGL2/)]);
});

test('the CPU stands in for a GPU that is slow to return, and hands its steps back', async () => {
  const { host, run, delays } = await startSession();
  delays.webgpu = 3000;
  host.solver.lose();
  await Promise.all([run(), vi.advanceTimersByTimeAsync(1000)]);
  expect(host.solver.backend).toBe('cpu');
  host.solver.steps = 4;
  await vi.advanceTimersByTimeAsync(3000);
  expect(host.solver).toMatchObject({ backend: 'webgpu', steps: 4 });
});

test('a GPU that returns after the session has ended is released', async () => {
  const { host, run, delays, end, opened } = await startSession();
  delays.webgpu = 3000;
  host.solver.lose();
  await Promise.all([run(), vi.advanceTimersByTimeAsync(1000)]);
  end();
  await vi.advanceTimersByTimeAsync(3000);
  expect(opened.map(({ disposed }) => disposed)).toEqual([true, true, true]);
});

test('when nothing opens the task fails, and the next one tries every back end again', async () => {
  const { host, run, broken } = await startSession();
  broken.push('webgpu', 'webgl2', 'cpu');
  host.solver.lose();
  await expect(run()).rejects.toThrow('Nothing runs');
  broken.length = 0;
  await run();
  expect(host.solver).toMatchObject({ backend: 'webgpu', stopped: false });
});

test('a read is no longer valid after a load, or once the session has ended', async () => {
  const { host, end } = await startSession();
  const first = host.beginRead();
  host.invalidateReads();
  const second = host.beginRead();
  expect([first(), second()]).toEqual([false, true]);
  end();
  expect(second()).toBe(false);
});
