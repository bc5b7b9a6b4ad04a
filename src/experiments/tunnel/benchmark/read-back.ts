/** Measures the copy of the flow that each picture is drawn from. */
import type { ExtraTable } from '../../../runtime/benchmark/grids.ts';
import { jobOf, unitTimes } from '../../../runtime/benchmark/measure.ts';
import type { LatticeSolver } from '../../../solvers/lattice/solver.ts';
import { text } from './strings.ts';

/** ms for which the main thread is watched. The clock is too coarse to time one read. */
const WATCH_TIME = 300;
/** ms, at 60 frames a second. */
const FRAME = 1000 / 60;

export interface ReadCost {
  readonly bytes: number;
  /** ms from asking for the copy to having it. */
  readonly wait: number;
  /** ms of that for which the main thread works. */
  readonly work: number;
}

/**
 * The mean ms for which a read holds the main thread: in the call, and in the task that delivers the
 * copy. A stream of empty messages keeps the thread's idle time filled, so the last one marks the start
 * of that task.
 */
async function mainThreadTime(solver: LatticeSolver): Promise<number> {
  const { port1, port2 } = new MessageChannel();
  let lastFree = 0;
  port1.addEventListener('message', () => {
    lastFree = performance.now();
    port2.postMessage(0);
  });
  port1.start();
  port2.postMessage(0);
  let [total, reads] = [0, 0];
  try {
    for (const end = performance.now() + WATCH_TIME; performance.now() < end; reads++) {
      const asked = performance.now();
      const reading = solver.read(false);
      lastFree = performance.now();
      total += lastFree - asked;
      await reading;
      total += performance.now() - lastFree;
    }
  } finally {
    port1.close();
  }
  return total / reads;
}

export const readBackTable: ExtraTable<LatticeSolver, ReadCost> = {
  words: () => text().readBack,
  async measure(solver, signal) {
    const { flow, forces } = await solver.read(false);
    const run = async (count: number): Promise<void> => {
      for (let i = 0; i < count; i++) await solver.read(false);
    };
    const [wait] = await unitTimes([jobOf(solver, { run }, signal)]);
    return { bytes: flow.byteLength + forces.byteLength, wait, work: await mainThreadTime(solver) };
  },
  columns: () => ({
    [text().readBack.megabytes]: ({ extra }) => extra.bytes / 1e6,
    [text().readBack.wait]: ({ extra }) => extra.wait,
    [text().readBack.work]: ({ extra }) => extra.work,
    [text().readBack.share]: ({ extra }) => (100 * extra.work) / FRAME,
  }),
};
