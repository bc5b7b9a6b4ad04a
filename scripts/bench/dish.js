/** Uses the default dish with no GPU, drawing included, and times what a person would wait for. */
import { setTimeout as wait } from 'node:timers/promises';
import { markdownTable } from '../markdown.js';

/** Each is shaken at about twice its threshold. */
const SHAKINGS = [
  { frequency: 40, amplitude: 0.18 },
  { frequency: 120, amplitude: 0.75 },
  { frequency: 240, amplitude: 2.2 },
];
const SCREENS = { phone: { width: 390, height: 844 }, tablet: { width: 1180, height: 820 } };
/** ms. The first lets the pacer and the picture's size settle. */
const WARM_UP = 6000;
const MEASURE_TIME = 4000;

async function withDish(browser, site, settings, viewport, use) {
  const options = { viewport, deviceScaleFactor: 2, locale: 'en', serviceWorkers: 'block' };
  const page = await browser.newPage(options);
  await page.goto(`${site}#/dish?${new URLSearchParams(settings)}`);
  await page.evaluate(() => minamo.ready);
  const result = await use(page);
  await page.close();
  return result;
}

const clocksOf = (page) =>
  page.evaluate(async () => {
    const { time } = await minamo.readings();
    return { time, wall: performance.now() / 1000 };
  });

async function play(page) {
  await wait(WARM_UP);
  const before = await clocksOf(page);
  await wait(MEASURE_TIME);
  const after = await clocksOf(page);
  const sizes = await page.evaluate(async () => [
    document.querySelector('[data-stage] canvas').width,
    (await minamo.field()).width,
  ]);
  return [((after.time - before.time) / (after.wall - before.wall)).toFixed(2), ...sizes];
}

/** From rest, until the skip ends by itself. */
async function skip(page) {
  await page.evaluate(() => minamo.reset(1));
  const before = await clocksOf(page);
  await page.getByRole('button', { name: 'Skip', exact: true }).dispatchEvent('click');
  await page.locator('progress').waitFor({ state: 'attached' });
  await page.waitForFunction(() => !document.querySelector('progress'), null, { timeout: 0 });
  const after = await clocksOf(page);
  const seconds = after.wall - before.wall;
  return [seconds.toFixed(1), ((after.time - before.time) / seconds).toFixed(2)];
}

async function sweep(page) {
  await page.getByRole('tab', { name: 'Measure', exact: true }).click();
  await page.getByRole('button', { name: 'Threshold', exact: true }).click();
  await page.getByRole('button', { name: 'Sweep', exact: true }).click();
  const start = performance.now();
  await page.waitForFunction(
    () => document.body.textContent.includes('Thresholds found: 5'),
    null,
    {
      polling: 50,
      timeout: 0,
    },
  );
  return [((performance.now() - start) / 1000).toFixed(1), ''];
}

export async function dishTables(browser, site) {
  const [playing, waiting] = [[], []];
  for (const shaking of SHAKINGS) {
    for (const [name, viewport] of Object.entries(SCREENS)) {
      const figures = await withDish(browser, site, shaking, viewport, play);
      playing.push([`${shaking.frequency} Hz, ${name}`, ...figures]);
    }
  }
  for (const shaking of SHAKINGS.slice(0, 2)) {
    const figures = await withDish(browser, site, shaking, SCREENS.phone, skip);
    waiting.push([`Skip ahead at ${shaking.frequency} Hz`, ...figures]);
  }
  waiting.push(['Threshold sweep', ...(await withDish(browser, site, {}, SCREENS.phone, sweep))]);
  return [
    '## The whole app with no GPU',
    markdownTable(['Dish', '× real time', 'Picture, px', 'Cells across'], playing),
    markdownTable(['Wait', 'Seconds', '× real time'], waiting),
  ].join('\n\n');
}
