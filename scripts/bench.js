/**
 * Runs the app's benchmark page in Chromium, then times a drag and the small experiments, and prints all as Markdown. It
 * fails if a kernel gives a wrong answer, and never for being slow.
 *
 *     node scripts/bench.js [--only PART] [--software]
 *
 * PART is `app`, `drag`, `tank-drag`, `tasks`, `scenes`, `class` or the id of a case on the benchmark page. An unknown one gives the list.
 */
import { cpus } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { classTable } from './bench/class.js';
import { dishTables } from './bench/dish.js';
import { dragTable } from './bench/drag.js';
import { runPage } from './bench/page.js';
import { scenesTable } from './bench/scenes.js';
import { tankDragTable } from './bench/tank-drag.js';
import { tasksTable } from './bench/tasks.js';
import { withBuiltApp } from './built-app.js';
import { findChromium, NO_GPU, QUIET, REAL_GPU, SOFTWARE_WEBGPU } from './chromium.js';

/** The parts that this script measures itself. */
const OWN_PARTS = ['app', 'drag', 'tank-drag', 'tasks', 'scenes', 'class'];
/** ms for the app to start on the machine's GPU. */
const GPU_TIMEOUT = 15_000;

const { values } = parseArgs({
  options: { only: { type: 'string' }, software: { type: 'boolean' } },
});
const { only } = values;

const browsers = new Map();

/** One browser for each set of flags. */
async function browserWith(flags) {
  const options = { executablePath: findChromium(), args: [...QUIET, ...flags] };
  if (!browsers.has(flags)) browsers.set(flags, await chromium.launch(options));
  return browsers.get(flags);
}

/**
 * Whether the app finds a GPU that it would use. If Chromium cannot draw with the machine's Vulkan driver,
 * it tries again without end: it gives no frames, and never answers a request for an adapter.
 */
async function hasGpu(site) {
  const browser = await browserWith(REAL_GPU);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(site);
  const found = await Promise.race([
    page.evaluate(() => minamo.ready.then(() => minamo.backend !== 'cpu')),
    wait(GPU_TIMEOUT, false, { ref: false }),
  ]);
  // A browser that went on trying would take processor time from the measurements.
  await (found ? page : browser).close();
  return found;
}

await withBuiltApp(async (site) => {
  try {
    const real = !values.software && (await hasGpu(site));
    if (!real) console.error('WebGPU and WebGL2 run in software.');
    const browser = await browserWith(real ? REAL_GPU : SOFTWARE_WEBGPU);
    if (!OWN_PARTS.includes(only)) {
      const { report, failure } = await runPage(browser, site, only ?? 'all', OWN_PARTS);
      console.log(`${report}\n`);
      if (failure) {
        console.error(failure);
        process.exitCode = 1;
      }
    }
    // A software GPU would slow the screen's ticks, and so flatter the CPU back end.
    const browserFor = (backend) => (real || backend !== 'cpu' ? browser : browserWith(NO_GPU));
    if (only === undefined || only === 'app')
      console.log(`${await dishTables(await browserWith(NO_GPU), site)}\n`);
    if (only === undefined || only === 'drag')
      console.log(`${await dragTable(browserFor, site)}\n`);
    if (only === undefined || only === 'tank-drag')
      console.log(`${await tankDragTable(await browserFor('cpu'), site)}\n`);
    if (only === undefined || only === 'tasks')
      console.log(`${await tasksTable(await browserFor('cpu'), site)}\n`);
    if (only === undefined || only === 'scenes')
      console.log(`${await scenesTable(await browserFor('cpu'), site)}\n`);
    if (only === undefined || only === 'class')
      console.log(`${await classTable(await browserWith(NO_GPU), site)}\n`);
    console.log(`Processor: ${cpus()[0].model}. Chromium ${browser.version()}.`);
  } finally {
    for (const browser of browsers.values()) await browser.close();
  }
});
