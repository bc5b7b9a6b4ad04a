/** Plays the most expensive scene of each small experiment, and times the main thread's frames. */
import { setTimeout as wait } from 'node:timers/promises';
import { markdownTable } from '../markdown.js';

const LINKS = [
  'swing',
  'spring?scene=wild',
  'integrators?system=pendulum&step=0.001',
  'mobile',
  'orbits?scene=clusters&count=500',
  'orbits?scene=attractor&count=500',
  'trochoid',
  'trochoid?scene=sea',
];
/** ms. The first lets the sea find its size. */
const WARM_UP = 3000;
const MEASURE_TIME = 3000;
/** Chromium's stand-in for a slow phone: its main thread runs this many times slower. */
const SLOWDOWNS = [1, 4];

async function play(browser, link, rate) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, serviceWorkers: 'block' });
  await page.goto(link);
  await page.evaluate(() => minamo.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await page.evaluate(() => {
    window.ticks = 0;
    const tick = () => requestAnimationFrame(() => (window.ticks++, tick()));
    tick();
  });
  const look = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const counts = await page.evaluate(async () => ({
      ticks: window.ticks,
      wall: performance.now() / 1000,
      ...(await minamo.readings()),
    }));
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), ...counts };
  };
  await wait(WARM_UP);
  const before = await look();
  await wait(MEASURE_TIME);
  const after = await look();
  await page.close();
  const gain = (name) => after[name] - before[name];
  const perFrame = (name) => ((1000 * gain(name)) / gain('ticks')).toFixed(1);
  return [
    Math.round(gain('ticks') / gain('wall')),
    (gain('time') / gain('wall')).toFixed(2),
    perFrame('ScriptDuration'),
    perFrame('TaskDuration'),
  ];
}

export async function scenesTable(browser, site) {
  const columns = [
    'Link',
    'Processor',
    'Frames a second',
    '× real time',
    'Script, ms a frame',
    'All, ms a frame',
  ];
  const rows = [];
  for (const link of LINKS) {
    for (const rate of SLOWDOWNS) {
      const figures = await play(browser, `${site}#/${link}`, rate);
      rows.push([`\`${link}\``, rate === 1 ? 'full' : `1/${rate}`, ...figures]);
    }
  }
  return `## The small experiments\n\n${markdownTable(columns, rows)}`;
}
