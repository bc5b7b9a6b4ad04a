/** Times the main thread while a finger drags the frequency, from Chromium's own trace of its tasks. */
import { setTimeout as wait } from 'node:timers/promises';
import { markdownTable } from '../markdown.js';
import { LONG_TASK, traceMainThread } from './trace.js';

const BACKENDS = ['webgpu', 'webgl2', 'cpu'];
/** ms */
const FRAME = 1000 / 60;
const DRAG = 8000;
/** Hz. The drag goes from the first to the second, and back. */
const RANGE = [10, 240];
/** Multiples of the threshold. Waves get head starts, and still water is carried from grid to grid. */
const WATERS = { waves: 2.5, still: 0.5 };

/** Where the slider's thumb is when it shows this frequency. */
async function thumbAt(page, slider, frequency) {
  await page.evaluate((to) => minamo.set({ frequency: to }), frequency);
  return slider.evaluate((input) => {
    const { left, top, width, height } = input.getBoundingClientRect();
    const share = (input.value - input.min) / (input.max - input.min);
    const thumb = height / 2;
    return { x: left + thumb / 2 + share * (width - thumb), y: top + height / 2 };
  });
}

/** Opens the dish at a phone's size, and gives a function that drags it there and back. */
export async function prepareDrag(page, link, water) {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${link}#/dish?quality=medium`);
  await page.evaluate(() => minamo.ready);
  const slider = page.getByRole('slider', { name: 'Frequency' });
  const to = await thumbAt(page, slider, RANGE[1]);
  const from = await thumbAt(page, slider, RANGE[0]);
  await page.evaluate(async (multiple) => {
    const { dishThreshold } = await minamo.readings();
    await minamo.open('dish', { ...minamo.settings(), amplitude: multiple * dishThreshold });
  }, WATERS[water]);
  // Playwright's own mouse runs scripts in the page, which would count as the app's work.
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, x) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: from.y }] });
  await wait(1000);
  return async () => {
    await touch('touchStart', from.x);
    const began = performance.now();
    // The moves are not awaited, since a real finger does not wait for the page.
    const moves = [];
    for (let share = 0; share < 1; share = (performance.now() - began) / DRAG) {
      const x = to.x + Math.abs(2 * share - 1) * (from.x - to.x);
      moves.push(touch('touchMove', x));
      await wait(FRAME - ((performance.now() - began) % FRAME));
    }
    await Promise.all(moves);
    await touch('touchEnd', from.x);
  };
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

async function dragRow(browser, site, backend, water) {
  const page = await browser.newPage({ locale: 'en', hasTouch: true, serviceWorkers: 'block' });
  const drag = await prepareDrag(page, `${site}?backend=${backend}`, water);
  if ((await page.evaluate(() => minamo.backend)) !== backend) return page.close();
  await page.evaluate(() => {
    window.moves = 0;
    addEventListener('input', () => window.moves++);
  });
  const { tasks } = await traceMainThread(browser, page, drag);
  const moves = await page.evaluate(() => window.moves);
  await page.close();

  const frames = workByFrame(tasks);
  const percent = (share) => `${Math.round(100 * share)} %`;
  const longest = (kind) => Math.max(...tasks.map((task) => task[kind])).toFixed(1);
  return [
    `${backend}, ${water}`,
    Math.round((1000 * moves) / DRAG),
    percent(frames.reduce((sum, share) => sum + share) / frames.length),
    percent(frames[Math.floor(0.95 * frames.length)]),
    percent(frames.filter((share) => share > 0.25).length / frames.length),
    longest('worked'),
    longest('took'),
    tasks.filter(({ took }) => took > LONG_TASK).length,
  ];
}

/** `browserFor` gives the browser in which a back end is to run. */
export async function dragTable(browserFor, site) {
  const columns = [
    'Back end',
    'Moves a second',
    'Mean share of a frame',
    '95th percentile',
    'Frames over a quarter',
    'Most work in a task, ms',
    'Longest task, ms',
    'Long tasks',
  ];
  const rows = [];
  for (const backend of BACKENDS) {
    console.error(`Dragging the frequency on ${backend}`);
    for (const water of Object.keys(WATERS)) {
      const row = await dragRow(await browserFor(backend), site, backend, water);
      if (row) rows.push(row);
    }
  }
  const table = markdownTable(columns, rows);
  return `## The main thread, in a drag from ${RANGE.join(' to ')} Hz and back\n\n${table}`;
}
