/** Times the main thread while a finger drags an object round the ripple tank, from Chromium's own trace. */
import { setTimeout as wait } from 'node:timers/promises';
import { markdownTable } from '../markdown.js';
import { LONG_TASK, traceMainThread } from './trace.js';

/** ms */
const FRAME = 1000 / 60;
const DRAG = 4000;
/** The finger goes round a circle of this share of the stage's width. */
const RADIUS = 0.15;
const CROWD = Array.from({ length: 62 }, (_, i) => {
  const [x, y] = [-100 + 6.5 * (i % 31), i < 31 ? -100 : 100];
  return i % 2 ? `dipper~${x}~${y}~0` : `wall~${x}~${y - 8}~${x}~${y + 8}`;
});
/** In each tank, the object that is dragged lies at the centre. */
const TANKS = {
  'a dipper': 'dipper~0~0~0',
  'a barrier': 'bar~-108~0~0_wall~0~-50~0~50',
  'a lens': 'bar~-108~0~0_lens~2~0~0~0~130~100',
  'a barrier among 64 objects': ['bar~-108~0~0_wall~0~-50~0~50', ...CROWD].join('_'),
};

async function dragRow(browser, site, name) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({
    locale: 'en',
    hasTouch: true,
    serviceWorkers: 'block',
    viewport,
  });
  await page.goto(`${site}#/tank?objects=${TANKS[name]}`);
  await page.evaluate(() => minamo.ready);
  const stage = await page.locator('[data-stage]').boundingBox();
  // Playwright's own mouse runs scripts in the page, which would count as the app's work.
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, angle) => {
    const x = stage.x + stage.width * (0.5 + RADIUS * (1 - Math.cos(angle)));
    const y = stage.y + stage.height * (0.5 + RADIUS * Math.sin(angle));
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  };
  await wait(1000);
  const { tasks } = await traceMainThread(browser, page, async () => {
    await touch('touchStart', 0);
    const began = performance.now();
    // The moves are not awaited, since a real finger does not wait for the page.
    const moves = [];
    for (let share = 0; share < 1; share = (performance.now() - began) / DRAG) {
      moves.push(touch('touchMove', 3 * Math.PI * share));
      await wait(FRAME);
    }
    await Promise.all(moves);
    await touch('touchEnd', 3 * Math.PI);
  });
  const [backend, objects] = await page.evaluate(() => [minamo.backend, minamo.settings().objects]);
  await page.close();
  if (objects === TANKS[name]) throw new Error(`The finger did not move ${name}`);

  const longest = (kind) => Math.max(...tasks.map((task) => task[kind])).toFixed(1);
  return [
    `${backend}, ${name}`,
    `${Math.round((100 * tasks.reduce((sum, { worked }) => sum + worked, 0)) / DRAG)} %`,
    longest('worked'),
    longest('took'),
    tasks.filter(({ worked }) => worked > LONG_TASK).length,
  ];
}

export async function tankDragTable(browser, site) {
  const columns = [
    'Back end and object',
    'Share of the time at work',
    'Most work in a task, ms',
    'Longest task, ms',
    `Tasks with over ${LONG_TASK} ms of work`,
  ];
  const rows = [];
  for (const name of Object.keys(TANKS)) {
    console.error(`Dragging ${name} in the ripple tank`);
    rows.push(await dragRow(browser, site, name));
  }
  return `## The main thread, while an object is dragged in the ripple tank\n\n${markdownTable(columns, rows)}`;
}
