/** Times the opening of a stored class in a fresh page, from the tap on its name until its graph is painted. */
import { createServer } from 'vite';
import { madeUpHandIn, storeClass } from '../made-up-class.js';
import { markdownTable } from '../markdown.js';

const [SMALL, LARGE] = [40, 400];
const GROUP_SIZE = 2;
/** Each group has a liquid of its own in this lesson, so its class has the most keys to work out. */
const MYSTERY = '2';

async function loadSource() {
  const server = await createServer({
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const source = {};
  for (const path of ['lessons/lessons', 'lessons/tables', 'classes/entries'])
    Object.assign(source, await server.ssrLoadModule(`/src/classroom/${path}.ts`));
  await server.close();
  return source;
}

/** It runs in the page, and gives the ms to the graph, and then from that to the marks. */
async function openClass() {
  const frame = () => new Promise(requestAnimationFrame);
  const found = async (selector) => {
    while (!document.querySelector(selector)) await frame();
    return document.querySelector(selector);
  };
  const timeUntil = async (taps, selector) => {
    const start = performance.now();
    for (const each of taps) (await found(each)).click();
    await found(selector);
    await frame();
    await frame();
    return performance.now() - start;
  };
  await found('.classes .entries button');
  return [
    await timeUntil(['.classes .entries button', '.class-head ~ .primary'], '.class-view canvas'),
    await timeUntil(['#tab-class-marks'], '.markbook td'),
  ];
}

async function timesOf(browser, site, { rowId, keyOf }, lesson, size) {
  console.error(`Opening a class of ${size} for lesson ${lesson.key}`);
  const handIns = Array.from({ length: size }, (_, i) =>
    madeUpHandIn(lesson, rowId, {
      uid: `Student ${i}`,
      group: String(1 + Math.floor(i / GROUP_SIZE)),
      measure: (value, _quantity, trial) => value * (1 + 0.03 * Math.sin(7 * i + 3 * trial)),
    }),
  );
  const viewport = { width: 1920, height: 1080 };
  const page = await browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
  await page.goto(`${site}#/swing`);
  await page.evaluate(() => minamo.ready.then(() => minamo.pause()));
  await storeClass(page, keyOf, 'Class', handIns);
  await page.locator('[data-icon=gallery]').click();
  for (const name of ['For teachers', 'Classes'])
    await page.getByRole('button', { name, exact: true }).click();
  const times = await page.evaluate(openClass);
  await page.close();
  return times;
}

/** Every lesson opens with a small class. The slowest of them and the mystery liquid also open with a large one. */
export async function classTable(browser, site) {
  const source = await loadSource();
  const small = [];
  for (const lesson of source.LESSONS)
    small.push({ lesson, times: await timesOf(browser, site, source, lesson, SMALL) });
  const slowest = small.reduce((a, b) => (b.times[0] > a.times[0] ? b : a));
  const rows = [];
  for (const { lesson, times } of small) {
    const isLarge = lesson === slowest.lesson || lesson.key === MYSTERY;
    const large = isLarge && (await timesOf(browser, site, source, lesson, LARGE));
    const cells = large ? [...large.map(Math.round), (large[0] / times[0]).toFixed(1)] : [];
    rows.push([lesson.key, ...times.map(Math.round), ...(large ? cells : ['', '', ''])]);
  }
  const sizes = [SMALL, LARGE].flatMap((size) => [`Opening ${size}, ms`, 'Then its marks, ms']);
  const columns = ['Lesson', ...sizes, `Opening ${LARGE} ÷ ${SMALL}`];
  return `## A class, from storage to painted\n\n${markdownTable(columns, rows)}`;
}
