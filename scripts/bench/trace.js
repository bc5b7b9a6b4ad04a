/** Reads the work of the page's main thread from Chromium's own trace. */

/** ms. A browser counts a task as long from here on. */
export const LONG_TASK = 50;

/**
 * Traces `work`, and gives the main thread's tasks and the page's `performance.mark`s, in order and in ms.
 * A task that is kept waiting takes longer than it works.
 */
export async function traceMainThread(browser, page, work) {
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await work();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const [busiest] = events
    .filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain')
    .map(({ pid, tid }) => events.filter((event) => event.pid === pid && event.tid === tid))
    .sort((a, b) => b.length - a.length);
  return {
    tasks: busiest
      .filter(({ name }) => name === 'ThreadControllerImpl::RunTask')
      .map(({ ts, dur = 0, tdur = 0 }) => ({
        start: ts / 1000,
        took: dur / 1000,
        worked: tdur / 1000,
      })),
    marks: busiest
      .filter(({ cat, args }) => cat === 'blink.user_timing' && args.data?.startTime !== undefined)
      .map(({ name, ts }) => ({ name, start: ts / 1000 })),
  };
}
