/** All that decides by a clock, on make-believe devices. */
import { afterEach, describe, expect, test, vi } from 'vitest';
import { autotune } from '../../src/gpu/autotune.ts';
import { unitTimes } from '../../src/runtime/benchmark/measure.ts';
import { runInBatches } from '../../src/runtime/batches.ts';

afterEach(() => vi.restoreAllMocks());

describe('the autotuner', () => {
  /** `costs` are ms a unit, and the first is the baseline's. */
  async function tune(costs, { lag = 1, wrong = [], stall = () => 0 } = {}) {
    const [baseline, ...alternatives] = Object.keys(costs);
    const timings = [];
    const winner = await autotune(baseline, async () => alternatives, {
      async time(name, count) {
        timings.push(lag + count * costs[name] + stall(name, timings.length));
        return timings.at(-1);
      },
      isRight: async (name) => !wrong.includes(name),
    });
    return { winner, timings };
  }
  const COSTS = { baseline: 0.011, a: 0.02, b: 0.003, c: 0.005, d: 0.004, e: 0.009 };

  test('chooses the fastest, in timings of about a frame', async () => {
    const { winner, timings } = await tune(COSTS);
    expect(winner).toBe('b');
    expect(Math.max(...timings)).toBeLessThan(35);
    expect(timings.length).toBeLessThan(30);
  });

  test('passes over any that is wrong, however fast', async () => {
    expect((await tune(COSTS, { wrong: ['b', 'c', 'd'] })).winner).toBe('e');
    expect((await tune(COSTS, { wrong: ['b', 'c', 'd', 'e'] })).winner).toBe('baseline');
  });

  test('stays with the baseline unless it is clearly beaten', async () => {
    expect((await tune({ baseline: 1, a: 0.95, b: 40 })).winner).toBe('baseline');
    expect((await tune({ baseline: 1 })).winner).toBe('baseline');
  });

  test('survives a stall in any one timing', async () => {
    const { timings } = await tune(COSTS);
    for (const spoilt of timings.keys()) {
      const { winner } = await tune(COSTS, { stall: (_, at) => (at === spoilt ? 50 : 0) });
      expect(COSTS[winner]).toBeLessThanOrEqual(COSTS.d);
    }
  });

  test('has no result where the news of finished work comes late', async () => {
    expect((await tune(COSTS, { lag: 100 })).winner).toBeUndefined();
  });

  test('ends even if the clock stands still', async () => {
    expect((await tune({ baseline: 0, a: 0 }, { lag: 0 })).winner).toBe('baseline');
  });
});

describe('the benchmark’s timing', () => {
  test.each([0.5, 100])('finds each cost to a tenth with a lag of %d ms', async (lag) => {
    const costs = [0.002, 0.7, 400];
    const found = await unitTimes(
      costs.map((cost) => ({ time: async (count) => lag + count * cost })),
    );
    found.forEach((each, i) => expect(Math.abs(each / costs[i] - 1)).toBeLessThan(0.125));
  });

  test('takes turns, in whole batches, and ignores a cold start and a stall', async () => {
    const calls = [];
    const job = (name, batch) => ({
      batch,
      async time(count) {
        calls.push({ name, count });
        const turn = calls.filter((call) => call.name === name).length;
        return count + (turn === 3 || turn === 8 ? 900 : 0);
      },
    });
    expect(await unitTimes([job('a', 1), job('b', 6)])).toEqual([1, 1]);
    const last = calls.slice(-10);
    expect(last.map(({ name }) => name).join('')).toBe('ababababab');
    expect(Math.min(...last.map(({ count }) => count))).toBeGreaterThanOrEqual(100);
    expect(calls.filter(({ name, count }) => name === 'b' && count % 6 !== 0)).toEqual([]);
  });
});

describe('a run in batches', () => {
  /** On a GPU that takes `cost` ms a step, and whose news takes 3 ms to arrive. */
  async function run(steps, cost) {
    let [now, busyUntil] = [0, 0];
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const runs = [];
    const idle = () => {
      const heard = busyUntil + 3;
      // oxlint-disable-next-line unicorn/no-thenable -- The clock must move only when it is awaited.
      return { then: (resolve) => resolve((now = Math.max(now, heard))) };
    };
    await runInBatches({ software: false, stopped: false, idle }, 86_000, steps, (count) => {
      runs.push(count);
      busyUntil = Math.max(busyUntil, now) + count * cost;
    });
    return { runs, busy: (steps * cost) / busyUntil };
  }

  test('keeps even a very fast GPU busy', async () => {
    expect((await run(300_000, 0.001)).busy).toBeGreaterThan(0.95);
  });

  test('takes just the steps asked for, in the same runs at any speed', async () => {
    const { runs } = await run(30_001, 0.001);
    expect(runs.reduce((sum, count) => sum + count)).toBe(30_001);
    expect((await run(30_001, 0.3)).runs).toEqual(runs);
  });
});
