/** Times the main thread while a pointer drags the frequency, from Chromium's own trace of its tasks. */
import { setTimeout as wait } from 'node:timers/promises';

const BACKENDS = ['webgpu', 'webgl2', 'cpu'];
/** ms */
const FRAME = 1000 / 60;
const LONG_TASK = 50;
const DRAG = 8000;
/** Hz. The drag goes from the first to the second, and back. */
const RANGE = [10, 240];

/** Where the slider's thumb is when it shows this frequency. */
async function thumbAt(page, slider, frequency) {
  await page.evaluate((to) => minamo.set({ frequency: to }), frequency);
  return slider.evaluate((input) => {
    const { left, top, width, height } = input.getBoundingClientRect();
    const share = (input.value - input.min) / (input.max - input.min);
    return { x: left + share * width, y: top + height / 2 };
  });
}

/** Opens the dish at a phone's size, and gives a function that drags it there and back. */
export async function prepareDrag(page, link) {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${link}#/dish?quality=medium`);
  await page.evaluate(() => minamo.ready);
  const slider = page.getByRole('slider', { name: 'Frequency' });
  const to = await thumbAt(page, slider, RANGE[1]);
  const from = await thumbAt(page, slider, RANGE[0]);
  await page.evaluate((frequency) => minamo.set({ frequency, amplitude: 0.1 }), RANGE[0]);
  await page.mouse.move(from.x, from.y);
  await wait(1000);
  return async () => {
    await page.mouse.down();
    const began = performance.now();
    for (let share = 0; share < 1; share = (performance.now() - began) / DRAG) {
      const x = to.x + Math.abs(2 * share - 1) * (from.x - to.x);
      await Promise.all([page.mouse.move(x, from.y), wait(FRAME)]);
    }
    await page.mouse.up();
  };
}

/** The tasks of the page's main thread, in ms. A task that is kept waiting takes longer than it works. */
function tasksIn(trace) {
  const { traceEvents } = JSON.parse(trace);
  const threads = traceEvents
    .filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain')
    .map(({ pid, tid }) =>
      traceEvents.filter(
        (event) =>
          event.pid === pid && event.tid === tid && event.name === 'ThreadControllerImpl::RunTask',
      ),
    );
  const [busiest] = threads.sort((a, b) => b.length - a.length);
  return busiest.map(({ ts, dur = 0, tdur = 0 }) => ({
    start: ts / 1000,
    took: dur / 1000,
    worked: tdur / 1000,
  }));
}

/** The share of each frame's time for which the thread worked, least first. */
function workByFrame(tasks) {
  const first = Math.min(...tasks.map(({ start }) => start));
  const frames = [];
  for (const { start, worked } of tasks) {
    const frame = Math.floor((start - first) / FRAME);
    frames[frame] = (frames[frame] ?? 0) + worked / FRAME;
  }
  return Array.from(frames, (share = 0) => share).sort((a, b) => a - b);
}

async function dragRow(browser, site, backend) {
  const page = await browser.newPage({ locale: 'en', serviceWorkers: 'block' });
  const drag = await prepareDrag(page, `${site}?backend=${backend}`);
  if ((await page.evaluate(() => minamo.backend)) !== backend) return page.close();
  await browser.startTracing(page, { categories: ['toplevel'] });
  await drag();
  const tasks = tasksIn(await browser.stopTracing());
  await page.close();

  const frames = workByFrame(tasks);
  const percent = (share) => `${Math.round(100 * share)} %`;
  const longest = (kind) => Math.max(...tasks.map((task) => task[kind])).toFixed(1);
  return [
    backend,
    percent(frames.reduce((sum, share) => sum + share) / frames.length),
    percent(frames[Math.floor(0.95 * frames.length)]),
    percent(frames.filter((share) => share > 0.25).length / frames.length),
    longest('worked'),
    longest('took'),
    tasks.filter(({ took }) => took > LONG_TASK).length,
  ];
}

export async function dragTable(browser, site) {
  const columns = [
    'Back end',
    'Mean share of a frame',
    '95th percentile',
    'Frames over a quarter',
    'Most work in a task, ms',
    'Longest task, ms',
    'Long tasks',
  ];
  const rows = [columns, columns.map(() => '---')];
  for (const backend of BACKENDS) {
    console.error(`Dragging the frequency on ${backend}`);
    const row = await dragRow(browser, site, backend);
    if (row) rows.push(row);
  }
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return `## The main thread, in a drag from ${RANGE.join(' to ')} Hz and back\n\n${table}`;
}
